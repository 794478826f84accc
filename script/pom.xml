<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.fxreplay</groupId>
    <artifactId>fxreplay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>script</artifactId>
  <description>Text to content: C4Script compiled to JVM bytecode, packs and match files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fxreplay</groupId>
      <artifactId>sim-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
  </dependencies>
</project>
