#!/bin/sh
# Starts Pond Okey from a double-click on Linux. play.command uses it on macOS.
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

# A file manager gives no terminal, so progress and errors would go unseen.
if [ $# -eq 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$OKEY_IN_TERMINAL" ]; then
    export OKEY_IN_TERMINAL=1
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" \
        "x-terminal-emulator -e" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec "${terminal% *}" "${terminal#* }" sh "$here/play.sh"
        fi
    done
fi

# Told when the catalogue is out of reach, and so in every language at once.
# tools/catalogue.py writes from here
no_python='Pond Okey needs Python 3.11 or newer. Install it from this page, then start the game again:
تحتاج Pond Okey إلى Python 3.11 أو أحدث. ثبّته من هذه الصفحة ثم شغّل اللعبة من جديد:
Pond Okey को Python 3.11 या उससे नया चाहिए। उसे इस पेज से इंस्टॉल करें, फिर खेल दोबारा चलाएँ:
Pond Okey için Python 3.11 ya da daha yenisi gerekir. Şu sayfadan kur, sonra oyunu yeniden başlat:'
incomplete='Part of Pond Okey is missing. If it came as a zip file, unpack all of it first. Then start the game again.
جزء من Pond Okey مفقود. إن جاءت في ملف zip ففك ضغطه كله أولًا، ثم شغّل اللعبة من جديد.
Pond Okey का कुछ हिस्सा गायब है। अगर यह zip फ़ाइल में आया था, तो पहले उसे पूरा खोलें। फिर खेल दोबारा चलाएँ।
Pond Okey'"'"'in bir kısmı eksik. Zip dosyası olarak geldiyse önce tamamını çıkar. Sonra oyunu yeniden başlat.'
press_enter='Press Enter to close.
اضغط Enter للإغلاق.
बंद करने के लिए Enter दबाएँ।
Kapatmak için Enter'"'"'a bas.'
# to here.

downloads=https://www.python.org/downloads/
folders=$PATH
stub=
if [ "$(uname)" = Darwin ]; then
    downloads=${downloads}macos/
    # A double-click may come with a PATH that has not yet heard of a new Python.
    folders=$folders:/Library/Frameworks/Python.framework/Versions/Current/bin
    folders=$folders:/opt/homebrew/bin:/usr/local/bin
    # Until Apple's tools are installed, this one only offers them, and they bring too old a Python.
    xcode-select -p >/dev/null 2>&1 || stub=$(dirname -- "$(command -v xcode-select)")/python3
fi

# The system's own python3 is often older than one that the player has installed beside it.
# If all are too old, play.py says so under the first.
find_python() {
    python=
    IFS=:
    for folder in $folders; do
        for found in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
            if [ -x "$found" ] && [ "$found" != "$stub" ]; then
                if "$found" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
                    python=$found
                    return
                fi
                "$found" -c '' 2>/dev/null && python=${python:-$found}
            fi
        done
    done
}
find_python
unset IFS

status=1
if [ ! -f "$here/play.py" ]; then
    echo "$incomplete" >&2
elif [ -z "$python" ]; then
    printf '%s\n' "$no_python" "$downloads" >&2
elif [ $# -gt 0 ]; then
    exec "$python" "$here/play.py" "$@"
else
    # With no keyboard play.py does not wait after a failure, which leaves that to the lines below.
    "$python" "$here/play.py" </dev/null
    status=$?
fi
if [ "$status" -ne 0 ] && [ -t 0 ]; then
    printf '\n%s\n' "$press_enter" >&2
    read -r _
fi
exit "$status"
