"""Packages from npm that only tests need."""

import subprocess

from okey.storage.locks import Lock
from tools.support.programs import lacking, require

_INSTALL = ["install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
_PATIENCE = 120


def installed(folder, name):
    """Installs what the folder's package.json lists, and returns the named package's folder."""
    npm, modules = require("npm"), folder / "node_modules"
    lock = Lock(modules / ".lock")
    assert lock.take(_PATIENCE), f"another test is still installing {name}"
    try:
        done = subprocess.run(
            [npm, *_INSTALL], cwd=folder, capture_output=True, text=True, timeout=_PATIENCE
        )
    finally:
        lock.release()
    if done.returncode:
        lacking(f"{name} from npm ({done.stderr.strip()})")
    return modules / name
