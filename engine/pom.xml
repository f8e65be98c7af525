<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>whydoku-engine</artifactId>
  <packaging>pom</packaging>
  <name>Whydoku engine</name>
  <description>The checker, the search kernels, the explaining solver and the plugin test kit.</description>

  <modules>
    <module>checker</module>
    <module>search</module>
    <module>solver</module>
    <module>testkit</module>
  </modules>
</project>
