@echo off
rem Install what is missing, start the game and open it. Takes the options of `cribbage serve`.
setlocal EnableExtensions DisableDelayedExpansion
set "project=%~dp0."
rem Another project's active environment would only draw a warning from uv.
set "VIRTUAL_ENV="
rem The Pythons for which Numba and NumPy have wheels. uv fetches one if none is installed.
if not defined UV_PYTHON set "UV_PYTHON=cpython->=3.11,<3.15-windows-x86_64"

set "uv=uv"
uv --version >nul 2>&1
if %errorlevel% equ 0 goto play
set "uv=%project%\.uv\Scripts\uv.exe"
if exist "%uv%" goto play

set "python="
call :try py
if not defined python call :try python
if not defined python call :try python3
if not defined python goto no_python
echo Installing uv into .uv (first time only)... 1>&2
call %python% -m venv --clear "%project%\.uv"
if %errorlevel% neq 0 goto failed
"%project%\.uv\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check uv
if %errorlevel% neq 0 goto failed

:play
if not exist "%project%\.venv" echo Setting the table. The first time takes about a minute... 1>&2
"%uv%" sync --project "%project%" --quiet --no-dev --inexact
if %errorlevel% neq 0 goto failed
"%uv%" run --project "%project%" --no-sync cribbage serve %*
if %errorlevel% neq 0 goto failed
exit /b 0

:try
rem Run, not just found: the `python` of a new Windows only points to the Store.
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel% equ 0 set "python=%1"
exit /b 0

:no_python
echo Python 3.11 or newer is needed. Get it from python.org, then try again. 1>&2
set "code=1"
goto wait

:failed
set "code=%errorlevel%"

:wait
rem After a double click, the window would close before the reason could be read.
if "%~1"=="" pause
exit /b %code%
