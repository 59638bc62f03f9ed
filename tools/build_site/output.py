"""Writes a site into a folder, and removes only what an earlier build put there."""

import json
from contextlib import suppress
from pathlib import Path

from tools.build_site.errors import CannotBuild
from tools.build_site.files import Files, write

LIST = "built.json"
_FORMAT, _VERSION = "okey-site", 1


def check(folder: Path) -> set[str]:
    """The files of the build that is there. A folder that holds anything else is refused."""
    if folder.exists() and not folder.is_dir():
        raise CannotBuild(f"{folder} is a file. Give --out a new or empty folder.")
    try:
        listed = json.loads((folder / LIST).read_bytes())
        if (listed["format"], listed["version"]) == (_FORMAT, _VERSION):
            return set(listed["files"]) & _contents(folder)
        if listed["format"] == _FORMAT and listed["version"] > _VERSION:
            raise CannotBuild(
                f"{folder} was built by a newer Pond Okey, so it was left as it is. "
                "Give --out a new or empty folder."
            )
    except (OSError, ValueError, LookupError, TypeError):
        pass
    if others := sorted(path.name for path in folder.glob("[!.]*")):
        raise CannotBuild(
            f"{folder} holds {others[0]}, which is not from a build of the site, so it was left "
            "as it is. Give --out a new or empty folder."
        )
    return set()


def publish(folder: Path, files: Files) -> None:
    """index.html is written last, so that it never names a file that is not there yet."""
    before = check(folder)
    if others := sorted((files.keys() & _contents(folder)) - before):
        raise CannotBuild(
            f"{folder / others[0]} is not from a build of the site, and this one would replace "
            "it, so nothing was written. Move it away."
        )
    try:
        # A build that is cut short can then be cleared up by the next.
        _list(folder, before | files.keys())
        write(folder, dict(sorted(files.items(), key=lambda file: "/" not in file[0])))
        for name in before - files.keys():
            _remove(folder, name)
        _list(folder, set(files))
    except OSError as error:
        raise CannotBuild(
            f"Could not write {error.filename or folder}: {error.strerror}"
        ) from error


def _contents(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _list(folder: Path, names: set[str]) -> None:
    fields = {"format": _FORMAT, "version": _VERSION, "files": sorted(names)}
    write(folder, {LIST: json.dumps(fields, indent=0).encode()})


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
