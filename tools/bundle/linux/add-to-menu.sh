#!/bin/sh
# Puts Pond Okey in your applications menu. Run it again after moving this folder.
set -eu
cd "$(dirname "$0")"
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
# The folder goes in Path and not in Exec, where spaces and quotes would need escaping.
{ cat pond-okey.desktop; printf 'Path=%s\nIcon=%s/pond-okey.png\n' "$PWD" "$PWD"; } >"$menu/pond-okey.desktop"
echo "Pond Okey is now in your applications menu."
