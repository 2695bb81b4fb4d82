@echo off
rem Runs Firn from this folder. Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo firn: Java was not found; install Java 17 or later, or point JAVA_HOME at it>&2
  exit /b 2
)
"%JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% "-Dfirn.home=%~dp0.." -cp "%~dp0..\lib\*" dev.firn.cli.Firn %*
exit /b %ERRORLEVEL%
