"""The licences of everything that a build bundles."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl\.txt", re.IGNORECASE)


def gather(folder: Path, root: Path, collected: Path) -> None:
    """`collected` is PyInstaller's list of the files that it took."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    _copy(folder / "pond-okey", [root / name for name in project["license-files"]])
    _copy(folder / "python", [_pythons_licence()])
    for package in (*_needed(project["dependencies"]), distribution("pyinstaller")):
        files = [
            Path(str(file.locate()))
            for file in package.files or ()
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        if not files:
            raise SystemExit(f"{package.name} comes with no licence file")
        _copy(folder / f"{package.name}-{package.version}", files)
    shutil.copy(Path(__file__).with_name("native-libraries.txt"), folder)
    if shutil.which("dpkg"):
        (entries,) = ast.literal_eval(collected.read_text(encoding="utf-8"))
        for name in _debian_packages(path for _name, path, kind in entries if kind == "BINARY"):
            _copy(folder / name, [Path("/usr/share/doc", name, "copyright")])


def _needed(requirements: Iterable[str]) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    waiting = list(requirements)
    for wanted in map(Requirement, waiting):
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            package = distribution(wanted.name)
            if found.setdefault(package.name, package) is package:
                waiting += package.requires or ()
    return list(found.values())


def _pythons_licence() -> Path:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for place in places for path in place.glob("LICENSE*.txt"))


def _debian_packages(libraries: Iterable[str]) -> set[str]:
    """Those that own the system's libraries which were bundled."""
    system = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    owners = subprocess.run(["dpkg", "-S", *system], capture_output=True, text=True, check=False)
    return {line.split(":")[0] for line in owners.stdout.splitlines()}


def _copy(folder: Path, files: Iterable[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        taken = (folder / file.name).exists()
        shutil.copy(file, folder / (f"{file.parent.name}-{file.name}" if taken else file.name))
