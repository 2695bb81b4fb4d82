@echo off
rem Runs the firn command from this checkout, building it first if its sources have changed.
rem Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion
for %%D in ("%~dp0.") do set "FIRN_HOME=%%~fD"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" (
  echo firn: JAVA_HOME has no bin\java.exe; point it at a JDK, 17 or later>&2
  exit /b 2
)
if not defined JAVA_HOME where /q java || (
  echo firn: java was not found; install a JDK, 17 or later, or set JAVA_HOME>&2
  exit /b 2
)

rem Only the commands that need native libraries pay for downloading and building them.
set "MODULE=sim/cli"
set "NAME=cli"
set "OPTIONS="
if "%~1"=="play" set "NAME=viewer"
if "%~1"=="view" set "NAME=viewer"
if "%~1"=="capture" set "NAME=viewer"
if "%~1"=="host" set "NAME=viewer"
if "%~1"=="join" set "NAME=viewer"
if "%~1"=="bench" set "NAME=benchmarks"
if not "%NAME%"=="cli" (
  set "MODULE=%NAME%"
  set "OPTIONS=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
)

rem A build is named after the names and contents of its sources, so an edit, a deletion and a switch of branch all
rem show, and a finished build is never written to while a JVM runs from it.
set "KEY="
for /f %%K in ('powershell -NoProfile -Command "Set-Location -LiteralPath $env:FIRN_HOME; $files = Get-Item pom.xml, physics-*/pom.xml, sim/*/pom.xml, $env:MODULE/pom.xml; $files += Get-Item physics-*/src/main, sim/*/src/main, $env:MODULE/src/main | Get-ChildItem -Recurse -File; $text = $files | Sort-Object FullName | ForEach-Object { $_.FullName + [IO.File]::ReadAllText($_.FullName) }; (Get-FileHash -InputStream ([IO.MemoryStream][Text.Encoding]::UTF8.GetBytes(-join $text))).Hash.Substring(0, 16)"') do set "KEY=%%K"
if not defined KEY (
  echo firn: PowerShell is needed to tell whether the build is up to date>&2
  exit /b 2
)
set "BUILDS=%FIRN_HOME%\target\firn"
set "LIB=%BUILDS%\%NAME%-%KEY%"
if exist "%LIB%" goto run

where /q mvn || (
  echo firn: mvn was not found; install Maven, which builds Firn on its first run>&2
  exit /b 2
)
mkdir "%BUILDS%" 2>nul
if not exist "%BUILDS%" (
  echo firn: cannot build, because the checkout cannot be written>&2
  exit /b 2
)
echo firn: building %MODULE%...>&2

rem Only one process at a time can open the lock file, and Windows closes it if that process dies.
:lock
set "LOCKED="
2>nul (9>"%BUILDS%\lock.tmp" call :build)
if not defined LOCKED (
  powershell -NoProfile -Command "Start-Sleep 1"
  goto lock
)
if not exist "%LIB%" (
  type "%BUILDS%\build.log" >&2
  echo firn: the build failed; it needs a JDK, 17 or later>&2
  exit /b 2
)

:run
"%JAVA%" %OPTIONS% %JAVA_OPTS% "-Dfirn.home=%FIRN_HOME%" -cp "%LIB%\*" dev.firn.cli.Firn %*
exit /b %ERRORLEVEL%

:build
set "LOCKED=yes"
if exist "%LIB%" exit /b
pushd "%FIRN_HOME%"
rem From nothing, because Maven goes by dates and would keep what a deleted file left behind.
rmdir /s /q "%BUILDS%\partial"
for /d %%M in (* sim\*) do rmdir /s /q "%%M\target\launcher"
call mvn -B -q -Plauncher "-Dfirn.lib=%BUILDS%\partial" -pl %MODULE% -am process-classes >"%BUILDS%\build.log" 2>&1
if not errorlevel 1 move "%BUILDS%\partial" "%LIB%" >nul
popd
rem The last few stay, as they may still be running.
for /f "skip=4" %%B in ('dir /b /ad /o-d "%BUILDS%\%NAME%-*"') do rmdir /s /q "%BUILDS%\%%B"
exit /b
