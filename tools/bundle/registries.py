"""Other projects' sources and licence texts, fetched by name with pip and micromamba."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

_BACKENDS = ("mesonpy.py", "maturin.py", "setuptools/build_meta.py", "scikit_build_core/build.py")


class Registries:
    def __init__(self, work: Path) -> None:
        self._work = work

    def sdist(self, name: str) -> Path:
        """The source of the version that is installed."""
        backends = self._work / "backends"
        for backend in map(backends.joinpath, _BACKENDS):
            backend.parent.mkdir(parents=True, exist_ok=True)
            backend.with_name("__init__.py").touch()
            shutil.copy(Path(__file__).with_name("unbuilt.py"), backend)
        return self._download(
            f"{name}=={version(name)}",
            ["--no-binary=:all:", "--no-build-isolation"],
            {"PYTHONPATH": str(backends), "PIP_USE_PEP517": "1"},
        )

    def texts(self, origin: str) -> dict[str, bytes]:
        """`origin` is "sdist", "wheel" or "conda", then a package, then a pattern for its files."""
        kind, package, pattern = origin.split()
        folder = self._work / kind / quote(package, safe="")
        if not folder.exists():
            if kind == "conda":
                _fetch_from_conda(package, folder)
            elif kind == "sdist":
                shutil.unpack_archive(self.sdist(package), folder, filter="data")
            else:
                wheel = self._download(package, ["--only-binary=:all:"], {})
                shutil.unpack_archive(wheel, folder, "zip")
        files = [file for file in sorted(folder.rglob(pattern)) if file.is_file()]
        if not files:
            raise SystemExit(f"There is no licence text at {pattern} in the {kind} of {package}")
        return {file.name: file.read_bytes() for file in files}

    def _download(self, wanted: str, options: list[str], variables: dict[str, str]) -> Path:
        folder = self._work / "downloads" / quote(wanted.lower(), safe="")
        if not folder.exists():
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", f"--dest={folder}"]
            _run(wanted, [*pip, "--disable-pip-version-check", *options, wanted], variables)
        (archive,) = folder.iterdir()
        return archive


def _fetch_from_conda(wanted: str, folder: Path) -> None:
    micromamba = shutil.which("micromamba")
    if not micromamba:
        raise SystemExit(f"A build needs micromamba on PATH, to fetch the licence of {wanted}")
    # One cache serves every package, so that the channel's index is fetched once.
    cache = folder.with_name("cache")
    before = set(cache.rglob("info/index.json"))
    _run(
        wanted,
        [
            *(micromamba, "create", "--yes", f"--prefix={folder / 'unused'}"),
            *("--override-channels", "--channel=conda-forge", "--no-deps", "--download-only"),
            wanted,
        ],
        {"CONDA_PKGS_DIRS": str(cache)},
    )
    (index,) = set(cache.rglob("info/index.json")) - before
    shutil.copytree(index.parent, folder / "info")


def _run(wanted: str, command: list[str], variables: dict[str, str]) -> None:
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, errors="replace", check=False
    )
    if done.returncode:
        raise SystemExit(
            f"{done.stdout}{done.stderr}\nCould not fetch {wanted} (exit status {done.returncode})"
        )
