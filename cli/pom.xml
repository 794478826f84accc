<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.fxreplay</groupId>
    <artifactId>fxreplay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cli</artifactId>
  <description>The fxreplay command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>replayer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>fuzzer</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
    </dependency>
  </dependencies>
</project>
