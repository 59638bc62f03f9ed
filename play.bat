@echo off
rem Starts Pond Okey from a double-click on Windows, even where .py files open in an editor.
setlocal
rem Opened from inside a zip file, this file is unpacked alone.
if not exist "%~dp0play.py" goto not_unpacked

set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if not errorlevel 1 goto play
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if not errorlevel 1 goto play
chcp 65001 >nul
call :no_python
echo https://www.python.org/downloads/
goto failed

:play
%python% "%~dp0play.py" %*
exit /b

:not_unpacked
chcp 65001 >nul
call :incomplete

:failed
pause
exit /b 1

rem Told when the catalogue is out of reach, and so in every language at once.
rem tools/catalogue.py writes from here
:no_python
echo Pond Okey needs Python 3.11 or newer. Install it from this page, then start the game again:
echo تحتاج Pond Okey إلى Python 3.11 أو أحدث. ثبّته من هذه الصفحة ثم شغّل اللعبة من جديد:
echo Pond Okey को Python 3.11 या उससे नया चाहिए। उसे इस पेज से इंस्टॉल करें, फिर खेल दोबारा चलाएँ:
echo Pond Okey için Python 3.11 ya da daha yenisi gerekir. Şu sayfadan kur, sonra oyunu yeniden başlat:
exit /b
:incomplete
echo Part of Pond Okey is missing. If it came as a zip file, unpack all of it first. Then start the game again.
echo جزء من Pond Okey مفقود. إن جاءت في ملف zip ففك ضغطه كله أولًا، ثم شغّل اللعبة من جديد.
echo Pond Okey का कुछ हिस्सा गायब है। अगर यह zip फ़ाइल में आया था, तो पहले उसे पूरा खोलें। फिर खेल दोबारा चलाएँ।
echo Pond Okey'in bir kısmı eksik. Zip dosyası olarak geldiyse önce tamamını çıkar. Sonra oyunu yeniden başlat.
exit /b
rem to here.
