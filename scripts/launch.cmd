@echo off
rem Find any Python that can run launch.py, which then picks one that can run Barkeep.
setlocal
set BARKEEP_PYTHON=
for %%P in (py python python3) do if not defined BARKEEP_PYTHON call :try %%P
if not defined BARKEEP_PYTHON goto none
%BARKEEP_PYTHON% "%~dp0launch.py" %*
exit /b %errorlevel%

:none
echo barkeep: This needs 64-bit Python 3.11 to 3.14. Get it from https://www.python.org/downloads/ and run this again. 1>&2
exit /b 2

rem Each is tried out, since Windows has a python.exe that only opens its shop.
:try
call %1 -c "import sys; sys.exit(sys.version_info < (3, 8))" <nul >nul 2>nul
if %errorlevel% == 0 set BARKEEP_PYTHON=%1
exit /b
