<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-api</artifactId>
  <name>Whydoku API</name>
  <description>What plugins are written against.</description>

  <dependencies>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
    </dependency>
  </dependencies>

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
                      <message>Whatever the API depends on is frozen with it.</message>
                      <searchTransitive>false</searchTransitive>
                      <excludes>
                        <exclude>*</exclude>
                      </excludes>
                      <includes>
                        <include>org.pf4j:pf4j</include>
                        <include>org.jspecify:jspecify</include>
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
