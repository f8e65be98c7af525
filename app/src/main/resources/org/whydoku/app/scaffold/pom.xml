<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{{package}}</groupId>
  <artifactId>{{id}}</artifactId>
  <version>0.1.0</version>
  <description>{{title}}, a plugin for Whydoku.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <pf4j.version>{{version:pf4j}}</pf4j.version>
    <!-- Whydoku's own jars lie in the project, so that no repository needs to have them. -->
    <whydoku.sdk>${project.basedir}/sdk</whydoku.sdk>
  </properties>

  <!-- A library that you add in the default scope is shaded into the plugin. -->
  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-api</artifactId>
      <version>{{api}}</version>
      <scope>system</scope>
      <systemPath>${whydoku.sdk}/whydoku-api.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
      <version>${pf4j.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- The test kit, and what it needs. An installed plugin sees none of it. -->
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-testkit</artifactId>
      <version>{{api}}</version>
      <scope>system</scope>
      <systemPath>${whydoku.sdk}/whydoku-testkit.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
      <version>{{version:eclipse-collections}}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>{{version:jackson-core}}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.15.0</version>
        <configuration>
          <!-- PF4J's processor lists the classes marked @Extension. From JDK 23 on it runs only if named here. -->
          <annotationProcessorPaths>
            <path>
              <groupId>org.pf4j</groupId>
              <artifactId>pf4j</artifactId>
              <version>${pf4j.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Requires>&gt;={{api}} &amp; &lt;2.0.0</Plugin-Requires>
              <Plugin-Description>${project.description}</Plugin-Description>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <filters>
            <filter>
              <artifact>*:*</artifact>
              <excludes>
                <exclude>META-INF/*.SF</exclude>
                <exclude>META-INF/*.RSA</exclude>
                <exclude>META-INF/*.DSA</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Link graphs, almost locked sets and fish, if whydoku-toolkit.jar is in the sdk folder. -->
      <id>toolkit</id>
      <activation>
        <file>
          <exists>${basedir}/sdk/whydoku-toolkit.jar</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.whydoku</groupId>
          <artifactId>whydoku-toolkit</artifactId>
          <version>{{api}}</version>
          <scope>system</scope>
          <systemPath>${whydoku.sdk}/whydoku-toolkit.jar</systemPath>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <configuration>
              <extraJars>
                <extraJar>${whydoku.sdk}/whydoku-toolkit.jar</extraJar>
              </extraJars>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
