"""Pinned packages, fetched once by each registry's own client and checked at every use."""

import hashlib
import io
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.build_site import cache, pins, programs
from tools.build_site.errors import CannotBuild
from tools.build_site.files import Files, unzipped


def from_npm(pin: pins.Pin) -> Files:
    def command() -> list[str]:
        options = ["--ignore-scripts", "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
        return [programs.from_node("npm"), "pack", *options, f"{pin.name}@{pin.version}"]

    body = _fetched(pin, "npm", command)
    with tarfile.open(fileobj=io.BytesIO(body)) as archive:
        return {
            entry.name.partition("/")[2]: archive.extractfile(entry).read()
            for entry in archive
            if entry.isfile()
        }


def from_pypi(pin: pins.Wheel) -> Files:
    command = [
        *(sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--retries=2"),
        *("--no-deps", "--only-binary=:all:", "--dest=."),
        *(f"--python-version={pin.python}", f"--platform={pin.platform}"),
        f"{pin.name}=={pin.version}",
    ]
    return unzipped(_fetched(pin, "pip", lambda: command))


def _fetched(pin: pins.Pin, client: str, command: Callable[[], list[str]]) -> bytes:
    what, sha256 = f"{pin.name} {pin.version}", pin.sha256
    key = f"downloads/{sha256}"
    body = cache.find(key)
    if body is not None and hashlib.sha256(body).hexdigest() == sha256:
        return body
    failure = (
        f"Could not fetch {what}. The first build needs a network; later ones do not. "
        f"{client} said:"
    )
    with tempfile.TemporaryDirectory() as work:
        programs.run(command(), Path(work), failure)
        (archive,) = Path(work).iterdir()
        body = archive.read_bytes()
    if (found := hashlib.sha256(body).hexdigest()) != sha256:
        raise CannotBuild(
            f"The {what} that {client} fetched is not the pinned one, so it was not used. "
            f"Its SHA-256 is {found}, and tools/build_site/pins.py has {sha256}."
        )
    cache.keep(key, body)
    return body
