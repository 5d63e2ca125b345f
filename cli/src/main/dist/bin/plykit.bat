@echo off
rem Runs plykit on the Java runtime in JAVA_HOME or on the PATH. JAVA_OPTS reaches the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Standard output carries data, so the JVM may log only to standard error or a file.
"%JAVA%" -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr %JAVA_OPTS% -Xlog:all=off:stdout -jar "%~dp0..\lib\plykit.jar" %*
exit /b %ERRORLEVEL%
