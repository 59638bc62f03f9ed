#!/bin/sh
# Starts Pond Okey from a double-click on macOS.
exec sh "$(dirname -- "$0")/play.sh" "$@"
