<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs target/whydoku with a runtime from the JDK that builds it: as an archive, and as this platform's installer. -->
<project name="installer" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="work" location="${project.build.directory}/installer-work"/>
  <property name="results" location="${whydoku.installer}"/>
  <property name="runtime" location="${work}/runtime"/>
  <property name="resources" location="src/build/installer"/>
  <property name="top" value="whydoku-${project.version}"/>

  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="mac">
    <os family="mac"/>
  </condition>
  <property if:set="windows" name="system" value="windows"/>
  <property if:set="windows" name="app" value="Whydoku/app"/>
  <property if:set="windows" name="installer.type" value="msi"/>
  <property if:set="windows" name="menu" value="--win-menu --win-menu-group Whydoku --win-per-user-install"/>
  <property if:set="mac" name="system" value="macos"/>
  <property if:set="mac" name="image" value="Whydoku.app"/>
  <property if:set="mac" name="app" value="Whydoku.app/Contents/app"/>
  <property if:set="mac" name="installer.type" value="dmg"/>
  <property if:set="mac" name="menu" value=""/>
  <!-- A property keeps its first value, so these are for Linux. -->
  <property name="system" value="linux"/>
  <property name="image" value="Whydoku"/>
  <property name="app" value="Whydoku/lib/app"/>
  <property name="installer.type" value="deb"/>
  <property name="menu" value="--linux-shortcut --linux-app-category games"/>

  <macrodef name="tool">
    <attribute name="name"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{name}" failonerror="true">
        <!-- Nearly all is compressed already, and xz would take a minute over it. -->
        <env key="DPKG_DEB_COMPRESSOR_TYPE" value="gzip"/>
        <arguments/>
      </exec>
    </sequential>
  </macrodef>

  <target name="runtime">
    <delete dir="${work}" removeNotFollowedSymlinks="true"/>
    <delete dir="${results}"/>
    <mkdir dir="${results}"/>
    <!-- Java 23 moved the random generators into java.base. -->
    <condition property="random" value="" else=",jdk.random">
      <javaversion atleast="23"/>
    </condition>
    <tool name="jlink">
      <!-- All of Java SE, since a plugin may use any of it, and the providers that it finds at run time. -->
      <arg value="--add-modules"/>
      <arg value="java.se,jdk.unsupported,jdk.management,jdk.net,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.zipfs${random}"/>
      <arg line="--include-locales=en,de --compress=2 --no-header-files --no-man-pages"/>
      <arg value="--output"/>
      <arg file="${runtime}"/>
    </tool>
    <!-- The JDK's own archive of classes, which a fast start builds on. -->
    <exec executable="${runtime}/bin/java" failonerror="true">
      <arg line="-Xshare:dump -Xlog:disable"/>
    </exec>
  </target>

  <target name="archive" depends="runtime">
    <property name="archive" location="${results}/${top}-${system}-${os.arch}"/>
    <zip if:set="windows" destfile="${archive}.zip">
      <zipfileset dir="${whydoku.root}" prefix="${top}"/>
      <zipfileset dir="${runtime}" prefix="${top}/runtime"/>
    </zip>
    <tar unless:set="windows" destfile="${archive}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${whydoku.root}" prefix="${top}" excludes="bin/whydoku"/>
      <tarfileset dir="${whydoku.root}" prefix="${top}" includes="bin/whydoku" filemode="755"/>
      <tarfileset dir="${runtime}" prefix="${top}/runtime" excludes="bin/*,lib/jspawnhelper,lib/jexec"/>
      <tarfileset dir="${runtime}" prefix="${top}/runtime" includes="bin/*,lib/jspawnhelper,lib/jexec" filemode="755"/>
    </tar>
  </target>

  <target name="image" depends="runtime">
    <!-- jpackage puts every jar that it is given on the class path, where plugins must not be. So they come afterwards. -->
    <copy file="${whydoku.root}/lib/whydoku.jar" todir="${work}/input/lib"/>
    <tool name="jpackage">
      <arg line="--type app-image --name Whydoku --app-version ${project.version} --main-jar lib/whydoku.jar"/>
      <arg line="--arguments serve --arguments --quit-button"/>
      <arg line="--java-options -Xss4m --java-options -XX:+UseSerialGC --java-options -XX:-UsePerfData"/>
      <arg line="--input '${work}/input' --runtime-image '${runtime}' --resource-dir '${resources}' --dest '${work}'"/>
    </tool>
    <copy todir="${work}/${app}">
      <fileset dir="${whydoku.root}"/>
    </copy>
    <chmod file="${work}/${app}/bin/whydoku" perm="755"/>
  </target>

  <target name="installer" depends="archive,image">
    <tool name="jpackage">
      <arg line="--type ${installer.type} --name Whydoku --app-version ${project.version} --vendor Whydoku ${menu}"/>
      <arg line="--description 'A Sudoku workbench that shows why'"/>
      <arg line="--app-image '${work}/${image}' --resource-dir '${resources}' --dest '${results}'"/>
    </tool>
  </target>
</project>
