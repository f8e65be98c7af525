<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out target/whydoku as it is installed. Only what has changed is written. -->
<project name="whydoku">
  <property name="lib" location="${whydoku.root}/lib"/>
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

  <target name="layout">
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
            <name name="*eclipse-collections-*.jar"/>
          </not>
        </restrict>
        <flattenmapper/>
      </mappedresources>
      <preserveintarget includes="whydoku.jar,eclipse-collections-*.jar"/>
    </sync>
    <copy file="${project.build.directory}/${project.artifactId}-${project.version}.jar" tofile="${lib}/whydoku.jar" granularity="0"/>
    <unsign artifact="eclipse-collections-api"/>
    <unsign artifact="eclipse-collections"/>

    <!-- The bundle's dependencies are the one list of what ships. -->
    <loadfile property="bundled" srcFile="${checkout}/plugins/bundle/pom.xml">
      <filterchain>
        <tokenfilter delimOutput=",">
          <containsregex pattern=".*whydoku-plugin-([a-z0-9-]+).*" replace="\1/target/plugin/*.jar"/>
        </tokenfilter>
      </filterchain>
    </loadfile>
    <sync todir="${whydoku.root}/plugins" granularity="0">
      <mappedresources>
        <fileset dir="${checkout}/plugins" includes="${bundled}"/>
        <flattenmapper/>
      </mappedresources>
    </sync>
  </target>
</project>
