<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.fxreplay</groupId>
    <artifactId>fxreplay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>replayer</artifactId>
  <description>Replay, seek, diff and reports.</description>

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
      <artifactId>recorder</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
