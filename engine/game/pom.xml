<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku-engine</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-game</artifactId>
  <name>Whydoku games</name>
  <description>A player's games: their history, mistakes and notes, and the folder that keeps them.</description>

  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-host</artifactId>
    </dependency>
  </dependencies>
</project>
