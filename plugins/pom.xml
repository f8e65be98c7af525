<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.whydoku</groupId>
    <artifactId>whydoku</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>whydoku-plugins</artifactId>
  <packaging>pom</packaging>
  <name>Whydoku plugins</name>
  <description>Each plugin is built to target/plugin/ID.jar, with its private libraries shaded in.</description>

  <modules>
    <module>toolkit</module>
    <module>techniques/basics</module>
    <module>techniques/fish</module>
    <module>techniques/one-digit</module>
    <module>techniques/wings</module>
    <module>techniques/coloring</module>
    <module>techniques/uniqueness</module>
    <module>techniques/chains</module>
    <module>techniques/als</module>
    <module>techniques/exotic</module>
    <module>techniques/forcing</module>
    <module>techniques/drawn-rules</module>
    <module>techniques/broken-wing</module>
    <module>constraints/standard</module>
    <module>ratings/se</module>
    <module>ratings/score</module>
    <module>generators</module>
    <module>formats/text</module>
    <module>formats/pictures</module>
    <module>exporters/text</module>
    <module>exporters/visual</module>
    <module>bundle</module>
  </modules>

  <properties>
    <!-- A module that is not a plugin sets this to "none". -->
    <plugin.phase>package</plugin.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.whydoku</groupId>
      <artifactId>whydoku-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>notices</id>
            <phase>${plugin.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="${maven.multiModuleProjectDirectory}/app/src/build/notices.xml" target="gather"
                     inheritRefs="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <id>plugin-jar</id>
            <phase>${plugin.phase}</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/plugin/${plugin.id}.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>**/module-info.class</exclude>
                    <!-- These are gathered into one LICENSE and one NOTICE. -->
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>META-INF/*NOTICE*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/extensions.idx</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${project.build.directory}/notices/LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/NOTICE</resource>
                  <file>${project.build.directory}/notices/NOTICE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Plugin-Id>${plugin.id}</Plugin-Id>
                    <Plugin-Version>${project.version}</Plugin-Version>
                    <Plugin-Requires>&gt;=1.1.0 &amp; &lt;2.0.0</Plugin-Requires>
                    <Plugin-Description>${project.description}</Plugin-Description>
                    <Plugin-Provider>Whydoku</Plugin-Provider>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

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
                <phase>${plugin.phase}</phase>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <bannedDependencies>
                      <message>Of Whydoku, a plugin may use the API (as provided) and the toolkit, and no more.</message>
                      <searchTransitive>false</searchTransitive>
                      <excludes>
                        <exclude>org.whydoku</exclude>
                      </excludes>
                      <includes>
                        <include>org.whydoku:whydoku-api:*:*:provided</include>
                        <include>org.whydoku:whydoku-toolkit</include>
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
