"""The native libraries in a build, which natives.toml describes."""

import ctypes
import re
import tomllib
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from tools.bundle import debian
from tools.bundle.parts import Part
from tools.bundle.registries import Registries

_TABLE = Path(__file__).with_suffix(".toml")
# Python's licence covers these. In python.org's Windows build it has the C runtime's terms too.
_PYTHONS = ("python", "python3*", "vcruntime140*")


def named(file: Path, patterns: Iterable[str]) -> bool:
    """libSDL2-2-50d19f93.0.so.0, libSDL2-2.0.0.dylib and SDL2.dll are all named sdl2."""
    name = re.split(r"[.-]", file.name.lower().removeprefix("lib"))[0]
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def parts(contents: Mapping[Path, str], registries: Registries) -> list[Part]:
    table = tomllib.loads(_TABLE.read_text(encoding="utf-8"))
    libraries = [file for file, kind in contents.items() if kind == "BINARY"]
    extensions = [file for file, kind in contents.items() if kind == "EXTENSION"]
    packaged = debian.parts(libraries)
    others = [file for file in libraries if file not in packaged]
    known = [*_PYTHONS, *(name for entry in table.values() for name in entry["names"])]
    if unknown := [str(file) for file in others if not named(file, known)]:
        raise SystemExit(
            "\n  ".join(["The build has no licence text for:", *unknown])
            + f"\nDescribe each in {_TABLE.name}, or leave it out in recipe.py."
        )
    found = list({part.name: part for part in packaged.values()}.values())
    for name, entry in table.items():
        if files := [file for file in (*others, *extensions) if named(file, entry["names"])]:
            found.append(_part(name, entry, files[0], registries))
    return found


def _part(name: str, entry: dict[str, Any], file: Path, registries: Registries) -> Part:
    part = Part(name, entry["licence"], {})
    for origin in entry["texts"]:
        part.texts |= registries.texts(origin)
    if "version" in entry:
        part.version = _ask_version(file, entry["version"])
    part.upstream = entry.get("source", "").format(version=part.version)
    return part


def _ask_version(library: Path, function: str) -> str:
    """A library's file name gives the version of its interface, not of its source."""
    ask = ctypes.CDLL(str(library))[function]
    ask.restype = ctypes.c_char_p
    # mpg123 takes three places for the version's numbers. The others ignore them.
    return str(ask(None, None, None).decode().rpartition("-")[2])
