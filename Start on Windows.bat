@echo off
rem Any Python will do to run start.py, which finds or fetches one that suits.
setlocal
title War Companion
pushd "%~dp0"
if not exist start.py (
  echo This is still inside the ZIP file. Right-click the ZIP file, choose Extract All, and start from the new folder. 1>&2
  goto failed
)
set "PYTHON_MANAGER_AUTOMATIC_INSTALL=false"
set "python="
call :try .python\python.exe
call :try py
call :try python
if defined python goto start
call launcher\fetch-python.bat
if errorlevel 1 goto failed
set "python=.python\python.exe"

:start
%python% start.py %*
if errorlevel 1 goto failed
exit /b 0

:try
if defined python exit /b
rem Only a real Python answers 37. Windows has a python.exe that just points to its Store.
%1 -c "import sys; sys.exit(37 if min(sys.version_info[:2], (3, 7)) == (3, 7) else 0)" <nul >nul 2>nul
if "%errorlevel%"=="37" set "python=%1"
exit /b

:failed
set "status=%errorlevel%"
if "%status%"=="0" set "status=1"
rem After a double click the window would close before the reason could be read.
if "%~1"=="" pause
exit /b %status%
