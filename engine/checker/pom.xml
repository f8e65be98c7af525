<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku-engine</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-checker</artifactId>
  <name>Whydoku proof checker</name>
  <description>Checks proofs. It shares no logic with the solver.</description>

  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-api</artifactId>
    </dependency>
  </dependencies>
</project>
