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

# The system's own python3 is often older than one that the player has installed beside it.
python=$(command -v python3)
for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        python=$name
        break
    fi
done

if [ -z "$python" ]; then
    echo "Pond Okey needs Python 3.11 or newer: see https://www.python.org/downloads/" >&2
    status=1
elif [ $# -gt 0 ]; then
    exec "$python" "$here/play.py" "$@"
else
    # With no keyboard play.py does not wait after a failure, which leaves that to the lines below.
    "$python" "$here/play.py" </dev/null
    status=$?
fi
if [ "$status" -ne 0 ] && [ -t 0 ]; then
    echo "Press Enter to close." >&2
    read -r _
fi
exit "$status"
