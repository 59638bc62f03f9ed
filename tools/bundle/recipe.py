"""What PyInstaller puts in a build, and what it leaves out."""

import json
import shutil
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from okey.version import VERSION
from tools.bundle import macos
from tools.bundle.natives import named

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets" / "okey_assets"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
NAMES = {"linux": "pond-okey", "windows": "Pond Okey", "macos": "Pond Okey"}
ICONS = {"linux": "pond-okey.png", "windows": "pond-okey.ico", "macos": "pond-okey.icns"}
CONTENTS = "contents.json"

# Imported only if they happen to be installed, and never used by the game.
_UNUSED_MODULES = (
    *("numpy", "PIL", "tkinter", "readline", "setuptools", "pkg_resources", "pytest", "yaml"),
    *("curses", "_curses", "_uuid"),
)
_UNUSED_LIBRARIES = {
    # Every system that can run a manylinux wheel has these, and an old copy breaks its drivers.
    "linux": ("stdc++", "gcc_s"),
    # Windows has its own C runtime, and there SDL loads a codec only for a file that needs it.
    "windows": (
        *("ucrtbase", "api", "portmidi"),
        *("ogg", "opus", "opusfile", "wavpack", "xmp", "tiff", "webp", "webpdemux"),
    ),
    "macos": (),
}
# pygame's default font, which is never drawn.
_UNUSED_FONT = "freesansbold.ttf"
# The LGPL lets a player replace these, so they stay plain files outside the program.
_REPLACEABLE = ("pygame", "pytmx", "bidi", "prism")


def assemble(pyinstaller: Mapping[str, Any], work: Path, system: str) -> None:
    """`pyinstaller` is a spec file's globals. What was taken is listed in `work / CONTENTS`."""
    name, icon = NAMES[system], str(work / ICONS[system])
    unused = shutil.ignore_patterns("__pycache__", "*.py", "*.po", "*.pot")
    data = [(shutil.copytree(ASSETS, work / "assets", ignore=unused), "okey_assets")]
    if system == "macos":
        data += [(file, file.parent.name) for file in macos.write_translations(work)]
    found = pyinstaller["Analysis"](
        [str(ROOT / "scenes" / "okey_scenes" / "__main__.py")],
        pathex=[str(ROOT / source) for source in ("game", "scenes", "assets")],
        datas=[(str(source), place) for source, place in data],
        binaries=_speech_libraries(),
        hiddenimports=["_cffi_backend", *_own_modules()],
        excludes=list(_UNUSED_MODULES),
        module_collection_mode=dict.fromkeys(_REPLACEABLE, "py"),
    )
    taken = [
        (place, source, kind)
        for place, source, kind in (*found.binaries, *found.datas)
        if Path(place).name != _UNUSED_FONT
        and not (kind == "BINARY" and named(Path(place), _UNUSED_LIBRARIES[system]))
    ]
    contents = [(source, kind) for _place, source, kind in (*taken, *found.pure, *found.scripts)]
    (work / CONTENTS).write_text(json.dumps(contents), encoding="utf-8")
    program = pyinstaller["EXE"](
        pyinstaller["PYZ"](found.pure),
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=system == "linux",
        icon=None if system == "linux" else icon,
    )
    folder = pyinstaller["COLLECT"](program, taken, name=name)
    if system == "macos":
        # BUNDLE signs the app, so nothing in it may change afterwards.
        pyinstaller["BUNDLE"](
            folder,
            name=f"{name}.app",
            icon=icon,
            version=VERSION,
            bundle_identifier="game.pond-okey",
            info_plist=macos.info_plist(),
        )


def _own_modules() -> list[str]:
    """The game imports some by their names, as it runs, which PyInstaller cannot follow."""
    return sorted(
        ".".join(file.relative_to(ROOT / source).with_suffix("").parts).removesuffix(".__init__")
        for source in ("game", "scenes")
        for file in (ROOT / source).rglob("*.py")
        if file.stem != "__main__"
    )


def _speech_libraries() -> list[tuple[str, str]]:
    """prismatoid adds their folder to its path as it runs, so PyInstaller does not find them."""
    package = find_spec("prism")
    if package is None or package.origin is None:
        return []
    files = sorted(Path(package.origin).with_name("_native").iterdir())
    return [(str(file), "prism/_native") for file in files if file.suffix != ".lib"]


def contents(work: Path) -> dict[Path, str]:
    """Where each file in the build came from, and PyInstaller's word for its kind."""
    listed = json.loads((work / CONTENTS).read_text(encoding="utf-8"))
    # A link has no source of its own, and neither has a namespace package.
    return {
        Path(source): kind
        for source, kind in listed
        if kind != "SYMLINK" and source not in (None, "-")
    }
