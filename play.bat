@echo off
rem Starts Pond Okey from a double-click on Windows, even where .py files open in an editor.
py -3 -c "" >nul 2>nul
if not errorlevel 1 (
    py -3 "%~dp0play.py" %*
    exit /b
)
python -c "" >nul 2>nul
if not errorlevel 1 (
    python "%~dp0play.py" %*
    exit /b
)
echo Pond Okey needs Python 3.11 or newer: see https://www.python.org/downloads/
pause
exit /b 1
