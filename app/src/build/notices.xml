<?xml version="1.0" encoding="UTF-8"?>
<!-- For every module that ships its libraries: refuses one that is not credited, and gathers what shading would lose. -->
<project name="notices">
  <dirname property="notices.folder" file="${ant.file.notices}"/>
  <property name="credits" location="${notices.folder}/../main/dist/licenses/THIRD-PARTY.txt"/>

  <restrict id="libraries">
    <path refid="maven.runtime.classpath"/>
    <name name="*.jar"/>
    <not>
      <name name="whydoku-*"/>
    </not>
  </restrict>

  <target name="credited">
    <loadfile property="credited" srcFile="${credits}" encoding="UTF-8">
      <filterchain>
        <tokenfilter delimOutput=" ">
          <containsregex pattern="^.*?\| *(.*?) *\|.*" replace="\1"/>
        </tokenfilter>
        <tokenfilter>
          <trim/>
          <replacestring from=" " to="|"/>
        </tokenfilter>
      </filterchain>
    </loadfile>
    <pathconvert property="uncredited" pathsep=", " setonempty="false">
      <restrict>
        <resources refid="libraries"/>
        <not>
          <name regex="^(${credited})"/>
        </not>
      </restrict>
      <flattenmapper/>
    </pathconvert>
    <fail if="uncredited" message="Name ${uncredited} in ${credits}, and put the licence beside it."/>
  </target>

  <macrodef name="gather">
    <attribute name="into"/>
    <attribute name="files"/>
    <sequential>
      <concat destfile="${project.build.directory}/notices/@{into}" append="true" fixlastline="true" encoding="ISO-8859-1">
        <restrict>
          <archives>
            <zips>
              <resources refid="libraries"/>
            </zips>
          </archives>
          <name regex="(?i)(?=.*(@{files})[^/]*$)^(?!.*\.class$)"/>
        </restrict>
      </concat>
    </sequential>
  </macrodef>

  <target name="gather" depends="credited">
    <delete dir="${project.build.directory}/notices"/>
    <pathconvert property="held" pathsep="${line.separator}  " setonempty="false">
      <resources refid="libraries"/>
      <flattenmapper/>
    </pathconvert>
    <sequential xmlns:if="ant:if" if:set="held">
      <echo file="${project.build.directory}/notices/NOTICE"
            message="This jar is made with these libraries, whose notices follow:${line.separator}  ${held}${line.separator}"/>
      <gather into="NOTICE" files="notice"/>
      <gather into="LICENSE" files="licen[cs]e|copying"/>
    </sequential>
  </target>
</project>
