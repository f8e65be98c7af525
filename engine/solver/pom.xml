<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku-engine</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-solver</artifactId>
  <name>Whydoku solver</name>
  <description>The board and its trail, the solve loop, traces and their narration.</description>

  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-checker</artifactId>
    </dependency>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-search</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
