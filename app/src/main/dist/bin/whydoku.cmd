@echo off
rem Runs Whydoku with the Java that came with it, or else that of JAVA_HOME. JAVA_OPTS and WHYDOKU_OPTS add options for it.
rem The program itself finds the console and writes Unicode to it, so the code page is left alone.
setlocal DisableDelayedExpansion

rem An installer puts the runtime beside this folder, and leaves its own settings here.
set "WHYDOKU_JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%~dp0..\Whydoku.cfg" set "WHYDOKU_JAVA=%~dp0..\..\runtime\bin\java.exe"
if exist "%WHYDOKU_JAVA%" goto run
if not defined JAVA_HOME goto search
set "WHYDOKU_JAVA=%JAVA_HOME:"=%"
set "WHYDOKU_JAVA=%WHYDOKU_JAVA%\bin\java.exe"
goto check

:search
set "WHYDOKU_JAVA="
for %%j in (java.exe) do set "WHYDOKU_JAVA=%%~$PATH:j"

:check
if exist "%WHYDOKU_JAVA%" goto run
echo whydoku: Java 17 or later is needed, in JAVA_HOME or on the PATH 1>&2
exit /b 1

:run
"%WHYDOKU_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xss4m %JAVA_OPTS% %WHYDOKU_OPTS% -jar "%~dp0..\lib\whydoku.jar" %*
exit /b %ERRORLEVEL%
