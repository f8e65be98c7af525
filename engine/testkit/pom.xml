<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku-engine</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-testkit</artifactId>
  <name>Whydoku plugin test kit</name>
  <description>Runs strategies over generated positions and checks every step.</description>

  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-solver</artifactId>
    </dependency>
  </dependencies>
</project>
