"""Stand-ins for the programs and registries that a build uses."""

import os
import sys

import pytest

posix_only = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a script")


def put_on_path(name, source, folder, monkeypatch):
    """Makes a program of some Python, which finds its arguments in `arguments`."""
    folder.mkdir(exist_ok=True)
    script = folder / f"{name}.py"
    script.write_text(f"import sys\narguments = sys.argv[1:]\n{source}", encoding="utf-8")
    program = folder / name
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{script}" "$@"\n', encoding="utf-8")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


class Shelf:
    """Registries that have everything. Each text says where it came from."""

    def __init__(self, folder):
        self.folder = folder

    def sdist(self, name):
        archive = self.folder / f"{name.lower()}.tar.gz"
        archive.write_text(f"source of {name}")
        return archive

    def texts(self, origin):
        _kind, _package, pattern = origin.split()
        return {pattern.split("/")[-1].replace("*", "COPYING"): origin.encode()}
