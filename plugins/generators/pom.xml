<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku-plugins</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-plugin-generators</artifactId>
  <name>Whydoku plugin: Generators</name>
  <description>Makes puzzles with exactly one solution.</description>

  <properties>
    <plugin.id>generators</plugin.id>
  </properties>
</project>
