@echo off
rem Runs an unpacked Marblesmith on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC %MARBLESMITH_OPTS% -jar "%~dp0..\lib\marblesmith.jar" %*
exit /b %ERRORLEVEL%
