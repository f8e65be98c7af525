@echo off
rem Runs Whydoku. JAVA_HOME chooses the Java; JAVA_OPTS and WHYDOKU_OPTS add options for it.
setlocal DisableDelayedExpansion

set "WHYDOKU_JAVA=java.exe"
if defined JAVA_HOME set "WHYDOKU_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%WHYDOKU_JAVA%" goto run
if not defined JAVA_HOME where /q java.exe && goto run
echo whydoku: Java 17 or later is needed, in JAVA_HOME or on the PATH 1>&2
exit /b 1

:run
"%WHYDOKU_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xss4m %JAVA_OPTS% %WHYDOKU_OPTS% -jar "%~dp0..\lib\whydoku.jar" %*
exit /b %ERRORLEVEL%
