@echo off
rem Runs plykit on the Java runtime in JAVA_HOME or on the PATH. JAVA_OPTS reaches the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\plykit.jar" %*
exit /b %ERRORLEVEL%
