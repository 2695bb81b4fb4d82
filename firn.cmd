@echo off
rem Runs the firn command from this checkout, building it first if its sources have changed.
rem Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
for %%D in ("%~dp0.") do set "FIRN_HOME=%%~fD"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo firn: Java was not found; install a JDK, 17 or later, or point JAVA_HOME at one>&2
  exit /b 2
)

rem The build's name comes back as the exit code, since a path that passed through the console would lose its accents.
"%JAVA%" -XX:TieredStopAtLevel=1 "%FIRN_HOME%\.launcher\WindowsBuild.java" "%FIRN_HOME%" "%~1"
set "BUILD=%ERRORLEVEL%"
if not exist "%FIRN_HOME%\target\firn\windows-%BUILD%" exit /b 2
"%JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% "-Dfirn.home=%FIRN_HOME%" -cp "%FIRN_HOME%\target\firn\windows-%BUILD%\*" dev.firn.cli.Firn %*
exit /b %ERRORLEVEL%
