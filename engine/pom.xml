<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-engine</artifactId>
  <packaging>pom</packaging>
  <name>Whydoku engine</name>
  <description>The checker, the search kernels, the explaining solver, the plugin host, games and the plugin test kit.</description>

  <modules>
    <module>checker</module>
    <module>search</module>
    <module>solver</module>
    <module>host</module>
    <module>game</module>
    <module>testkit</module>
  </modules>

  <profiles>
    <profile>
      <id>linted</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <id>boundaries</id>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <bannedDependencies>
                      <message>The engine knows no plugin and no app.</message>
                      <searchTransitive>false</searchTransitive>
                      <excludes>
                        <exclude>org.whydoku:whydoku-plugin-*</exclude>
                        <exclude>org.whydoku:whydoku-toolkit</exclude>
                        <exclude>org.whydoku:whydoku-app</exclude>
                        <exclude>info.picocli</exclude>
                        <exclude>org.apache.logging.log4j:log4j-core</exclude>
                      </excludes>
                      <includes>
                        <include>*:*:*:*:test</include>
                      </includes>
                    </bannedDependencies>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
