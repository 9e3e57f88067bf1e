@echo off
rem Find any Python that can run launch.py, which then picks one that can run Barkeep.
rem Each is tried out, since Windows has a python.exe that only opens its shop.
setlocal
for %%P in (py python python3) do (
    set BARKEEP_PYTHON=%%P
    call %%P -c "import sys; sys.exit(sys.version_info < (3, 8))" <nul >nul 2>nul
    if not errorlevel 1 goto found
)
echo barkeep: This needs 64-bit Python 3.11 to 3.14. Get it from https://www.python.org/downloads/ and run this again. 1>&2
exit /b 2

:found
%BARKEEP_PYTHON% "%~dp0launch.py" %*
exit /b %errorlevel%
