<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.fxreplay</groupId>
    <artifactId>fxreplay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fuzzer</artifactId>
  <description>Finds ordering bugs in spells and shrinks them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>script</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>replayer</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
