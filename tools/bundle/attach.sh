#!/bin/sh
# Attaches archives to a tag's release, making it if there is none: attach.sh TAG ARCHIVE...
set -eu
tag=$1
shift
if gh release view "$tag" >/dev/null; then
    gh release upload "$tag" "$@" --clobber
else
    gh release create "$tag" "$@" --verify-tag --title "Pond Okey ${tag#v}" --generate-notes
fi
