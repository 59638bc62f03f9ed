"""Downloads and slow steps, kept between builds. Any number of builds may share it at once."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from tools.build_site.errors import CannotBuild


def folder() -> Path:
    chosen = os.environ.get("OKEY_SITE_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("pond-okey-site", False)


def find(key: str) -> bytes | None:
    """A key must change whenever its contents would."""
    try:
        return (folder() / key).read_bytes()
    except OSError:
        return None


def keep(key: str, body: bytes) -> None:
    path = folder() / key
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as work:
            whole = Path(work, path.name)
            whole.write_bytes(body)
            whole.replace(path)
    except OSError as error:
        # Windows will not replace a file that another build has just made and is reading.
        if find(key) != body:
            raise CannotBuild(
                f"The cache in {folder()} cannot be written: {error.strerror}. "
                "Set OKEY_SITE_CACHE to another folder."
            ) from error


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    if (body := find(key)) is None:
        keep(key, body := make())
    return body
