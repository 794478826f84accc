<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.fxreplay</groupId>
    <artifactId>fxreplay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sim-core</artifactId>
  <description>The deterministic simulator: world, effect stacks, events, state hash and snapshots.</description>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
