@echo off
rem Starts fxreplay. In a checkout it first builds the jar, if that is missing or older than the sources.
rem JAVA_HOME chooses the JDK, and FXREPLAY_JAVA_OPTS adds JVM options.
setlocal
set "FXREPLAY_HOME=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "JAR=%FXREPLAY_HOME%\lib\fxreplay.jar"
if exist "%JAR%" goto start
set "JAR=%FXREPLAY_HOME%\cli\target\fxreplay.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:FXREPLAY_HOME; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = Get-Item (-split (Get-Content cli\sources.txt)) | ForEach-Object { $_; if ($_.PSIsContainer) { Get-ChildItem -Recurse -LiteralPath $_.FullName } }; if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }"
if not errorlevel 1 goto start

:build
echo fxreplay: building... 1>&2
pushd "%FXREPLAY_HOME%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl cli -am package 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" (
  echo fxreplay: the build failed 1>&2
  exit /b 3
)

:start
"%JAVA%" "@%FXREPLAY_HOME%\bin\jvm.options" %FXREPLAY_JAVA_OPTS% -cp "%JAR%" dev.fxreplay.cli.Main %*
exit /b %ERRORLEVEL%
