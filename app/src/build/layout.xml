<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out target/whydoku as it is installed, and packs it. In lib and plugins, only what has changed is written. -->
<project name="whydoku">
  <import file="notices.xml"/>

  <property name="lib" location="${whydoku.root}/lib"/>
  <property name="sdk" location="${whydoku.root}/sdk"/>
  <property name="checkout" location=".."/>

  <!-- Checking the signatures of Eclipse Collections would cost over a second at each start. -->
  <macrodef name="unsign">
    <attribute name="artifact"/>
    <sequential>
      <local name="signed"/>
      <local name="name"/>
      <property name="signed" location="${org.eclipse.collections:@{artifact}:jar}"/>
      <basename property="name" file="${signed}"/>
      <zip destfile="${lib}/${name}">
        <zipfileset src="${signed}" excludes="META-INF/MANIFEST.MF,META-INF/*.SF,META-INF/*.RSA"/>
      </zip>
    </sequential>
  </macrodef>

  <!-- picocli is compiled for Java 5, and Java 17 cannot archive such classes. Loading them took a fifth of a start. -->
  <basename property="picocli" file="${info.picocli:picocli:jar}"/>
  <uptodate property="retargeted" srcfile="src/build/Retarget.java" targetfile="${project.build.directory}/${picocli}"/>
  <target name="retarget" unless="retargeted">
    <java sourcefile="src/build/Retarget.java" fork="true" failonerror="true" classpathref="maven.runtime.classpath">
      <arg file="${info.picocli:picocli:jar}"/>
      <arg file="${project.build.directory}/${picocli}"/>
    </java>
  </target>

  <target name="layout" depends="credited,retarget">
    <copy todir="${whydoku.root}" granularity="0">
      <fileset dir="src/main/dist"/>
    </copy>
    <chmod file="${whydoku.root}/bin/whydoku" perm="755"/>

    <sync todir="${lib}" granularity="0">
      <mappedresources>
        <restrict>
          <path refid="maven.runtime.classpath"/>
          <name name="*.jar"/>
          <not>
            <or>
              <name name="*eclipse-collections-*.jar"/>
              <name name="*picocli-*.jar"/>
            </or>
          </not>
        </restrict>
        <flattenmapper/>
      </mappedresources>
      <preserveintarget includes="whydoku.jar,eclipse-collections-*.jar,picocli-*.jar"/>
    </sync>
    <copy file="${project.build.directory}/${project.artifactId}-${project.version}.jar" tofile="${lib}/whydoku.jar" granularity="0"/>
    <copy file="${project.build.directory}/${picocli}" todir="${lib}" granularity="0"/>
    <unsign artifact="eclipse-collections-api"/>
    <unsign artifact="eclipse-collections"/>

    <!-- The bundle's dependencies are the one list of what ships. -->
    <loadfile property="bundled" srcFile="${checkout}/plugins/bundle/pom.xml">
      <filterchain>
        <tokenfilter delimOutput=",">
          <containsregex pattern=".*whydoku-plugin-([a-z0-9-]+).*" replace="*/target/plugin/\1.jar,*/*/target/plugin/\1.jar"/>
        </tokenfilter>
      </filterchain>
    </loadfile>
    <sync todir="${whydoku.root}/plugins" granularity="0">
      <mappedresources>
        <fileset dir="${checkout}/plugins" includes="${bundled}"/>
        <flattenmapper/>
      </mappedresources>
    </sync>

    <!-- What `plugins new` copies into a project. -->
    <copy file="${org.whydoku:whydoku-api:jar}" tofile="${sdk}/whydoku-api.jar" granularity="0"/>
    <copy file="${checkout}/plugins/toolkit/target/whydoku-toolkit-${project.version}.jar"
          tofile="${sdk}/whydoku-toolkit.jar" granularity="0"/>
    <zip destfile="${sdk}/whydoku-api-sources.jar" basedir="${checkout}/api/src/main/java"/>
    <delete file="${sdk}/whydoku-testkit.jar"/>
    <zip destfile="${sdk}/whydoku-testkit.jar">
      <zipfileset src="${org.whydoku:whydoku-testkit:jar}" includes="org/**"/>
      <zipfileset src="${org.whydoku:whydoku-solver:jar}" includes="org/**"/>
      <zipfileset src="${org.whydoku:whydoku-checker:jar}" includes="org/**"/>
      <zipfileset src="${org.whydoku:whydoku-search:jar}" includes="org/**"/>
    </zip>
  </target>

  <!-- The launcher of a checkout builds with -Dquick, and needs no archives. -->
  <condition property="unpacked">
    <and>
      <isset property="quick"/>
      <not>
        <isset property="whydoku.installer"/>
      </not>
    </and>
  </condition>

  <target name="archives" depends="layout" unless="unpacked">
    <property name="top" value="whydoku-${project.version}"/>
    <mkdir dir="${whydoku.root}/completion"/>
    <java jar="${lib}/whydoku.jar" fork="true" failonerror="true" logError="true"
          output="${whydoku.root}/completion/whydoku.bash">
      <env key="WHYDOKU_HOME" file="${project.build.directory}/no-home"/>
      <arg value="completion"/>
    </java>
    <sync todir="${whydoku.root}/docs">
      <fileset dir="${checkout}/docs"/>
    </sync>
    <copy todir="${whydoku.root}">
      <fileset dir="${checkout}" includes="README.md,LICENSE*"/>
    </copy>

    <delete file="${project.build.directory}/${top}.zip"/>
    <zip destfile="${project.build.directory}/${top}.zip">
      <zipfileset dir="${whydoku.root}" prefix="${top}" excludes="bin/whydoku"/>
      <zipfileset dir="${whydoku.root}" prefix="${top}" includes="bin/whydoku" filemode="755"/>
    </zip>
    <delete file="${project.build.directory}/${top}.tar.gz"/>
    <tar destfile="${project.build.directory}/${top}.tar.gz" compression="gzip" longfile="posix">
      <zipfileset src="${project.build.directory}/${top}.zip"/>
    </tar>
  </target>
</project>
