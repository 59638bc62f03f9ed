"""The page that tells a build's recipient what is in it, and how to get the source."""

import os
import platform
import sys
from collections.abc import Iterable
from pathlib import Path

from okey.version import VERSION
from tools.bundle.parts import Part

_SIGNING = '\nAfterwards sign the app again: codesign --force --deep --sign - "Pond Okey.app"'


def compose(parts: list[Part], build: str, system: str) -> str:
    template = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    mac = system == "macos"
    return template.format(
        version=VERSION,
        build=build,
        python="{}.{}".format(*sys.version_info),
        builder=_builder(),
        place=_place(),
        inside="Pond Okey.app/Contents/Frameworks" if mac else "_internal, beside the program",
        signing=_SIGNING if mac else "",
        shipped=_table((part, f"source/{part.archive.name}") for part in parts if part.archive),
        upstream=_table((part, part.upstream) for part in parts if part.upstream),
        parts=_table((part, part.licence) for part in parts),
    )


def _table(rows: Iterable[tuple[Part, str]]) -> str:
    lines = [f"  {f'{part.name} {part.version}':<34} {detail}" for part, detail in rows]
    return "\n".join(lines) or "  (none in this build)"


def _builder() -> str:
    try:
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        return platform.system()


def _place() -> str:
    server, repository = map(os.environ.get, ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY"))
    return f",\nor at {server}/{repository}" if server and repository else ""
