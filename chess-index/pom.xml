<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.plykit</groupId>
    <artifactId>plykit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>chess-index</artifactId>
  <description>The index of an archive: writing it, checking it, and look-ups that give sets of games.</description>

  <dependencies>
    <dependency>
      <groupId>io.plykit</groupId>
      <artifactId>chess-archive</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
