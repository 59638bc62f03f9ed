"""A build's licences folder: every part's texts, and the source that must be offered."""

import platform
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Mapping
from pathlib import Path

from okey.version import VERSION
from tools.bundle import natives, notice, packages
from tools.bundle.parts import Part
from tools.bundle.recipe import ROOT
from tools.bundle.registries import Registries


def gather(build: Path, system: str, contents: Mapping[Path, str], registries: Registries) -> None:
    """`contents` gives the origin and kind of each file in the folder `build`."""
    libraries = [*natives.parts(contents, registries), *packages.parts(contents, registries)]
    parts = [_game(), _python(), *sorted(libraries, key=lambda part: part.name.lower())]
    folder = build / "licences"
    (folder / "source").mkdir(parents=True)
    for part in parts:
        for name, text in part.texts.items():
            (folder / part.folder).mkdir(exist_ok=True)
            (folder / part.folder / name).write_bytes(text)
        if part.archive:
            shutil.copy(part.archive, folder / "source")
    (folder / "README.txt").write_text(notice.compose(parts, build.name, system), encoding="utf-8")


def _game() -> Part:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    files = [ROOT / name for name in project["license-files"]]
    texts = {file.name: file.read_bytes() for file in files}
    return Part(project["name"], project["license"], texts, VERSION)


def _python() -> Part:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(place).glob("LICENSE*.txt"):
            texts = {file.name: file.read_bytes()}
            return Part("Python", "PSF-2.0", texts, platform.python_version())
    raise SystemExit("This Python comes with no licence text")
