@echo off
rem Fetches the Python that python.txt names into .python, if its checksum is right. fetch-python.sh is its twin.
setlocal
pushd "%~dp0.."
rem Windows' own curl, certutil and tar, and not those of Git or Cygwin.
set "tools=%SystemRoot%\System32"
rem Windows 11 on Arm runs this build too, and has more wheels for it than for its own.
set "machine=x86_64-pc-windows-msvc"
for /f "eol=# tokens=1,2" %%a in (launcher\python.txt) do (
  if "%%a"=="releases" set "releases=%%b"
  if "%%a"=="build" set "build=%%b"
  if "%%a"=="%machine%" set "checksum=%%b"
)
if defined WAR_COMPANION_PYTHON_MIRROR set "releases=%WAR_COMPANION_PYTHON_MIRROR%"
set "scratch=.python-%RANDOM%%RANDOM%"
set "archive=%scratch%\python.tar.gz"

set "problem=This Windows is too old. War Companion needs 64-bit Windows 10, from 2018 on, or Windows 11."
if not exist "%tools%\curl.exe" goto failed
if "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto failed

set "problem=Can't write in this folder. Move it somewhere that you may write to."
mkdir "%scratch%"
if not exist "%scratch%" goto failed

rem A school's network signs with a certificate that has no revocation list. A curl from before 2022 lacks this flag.
set "revocation=--ssl-revoke-best-effort"
"%tools%\curl.exe" %revocation% --version >nul 2>nul
if errorlevel 1 set "revocation="

echo Fetching Python, for War Companion alone. Nothing else on this computer changes. 1>&2
set "problem=Python could not be fetched, for the reason above. The first start needs the internet."
"%tools%\curl.exe" %revocation% --fail --location --progress-bar --connect-timeout 20 --speed-time 60 --output "%archive%" "%releases%/%build%-%machine%-install_only_stripped.tar.gz"
if errorlevel 1 goto failed

set "problem=The download has the wrong checksum, so it was thrown away. If this Wi-Fi has a sign-in page, sign in and start again."
"%tools%\certutil.exe" -hashfile "%archive%" SHA256 >"%scratch%\sum.txt"
set "sum=none"
for /f "skip=1 delims=" %%a in (%scratch%\sum.txt) do if "%%a"=="%checksum%" set "sum=%%a"
if not "%sum%"=="%checksum%" goto failed

set "problem=Python could not be unpacked, for the reason above."
"%tools%\tar.exe" -xzf "%archive%" -C "%scratch%"
if errorlevel 1 goto failed
if exist .python rmdir /s /q .python
move "%scratch%\python" .python >nul
if not exist .python\python.exe goto failed
rmdir /s /q "%scratch%"
popd
exit /b 0

:failed
if exist "%scratch%" rmdir /s /q "%scratch%"
echo %problem% 1>&2
popd
exit /b 1
