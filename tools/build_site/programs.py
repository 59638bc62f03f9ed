"""Runs Node.js, npm and pip."""

import shutil
import subprocess
from pathlib import Path

from tools.build_site.errors import CannotBuild

_LAST_LINES = 12


def from_node(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CannotBuild(
        f"The program {name} was not found. Install Node.js 18 or newer, with npm: "
        "the build fetches Pyodide with npm, and runs it under Node.js."
    )


def run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        said = (done.stderr or done.stdout).strip().splitlines()[-_LAST_LINES:]
        raise CannotBuild("\n".join([failure, *(f"    {line[:200]}" for line in said)]))
