"""The data folder, and what the player is told when something in it goes wrong."""

import errno
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from okey.errors import printable
from okey.i18n import N_, _

_KEPT_ASIDE = N_("It has been kept aside in {folder}.")
_LEFT = N_("It has been left as it is in {folder}.")
_REASON = N_("The reason: {cause}")

Stamp = tuple[int, int] | None


class Newer(Exception):
    """The file is not damaged: a later version of the game wrote it."""


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._notices: list[tuple[tuple[str, ...], dict[str, object]]] = []
        self._reported: set[Path] = set()
        self._copied: set[tuple[Path, Stamp]] = set()
        self._warned = False

    def take_notices(self) -> list[str]:
        # Translated only now, since the settings are read before the language is chosen.
        notices, self._notices = self._notices, []
        return [
            printable(" ".join(_(sentence).format(**values) for sentence in sentences))
            for sentences, values in notices
        ]

    def add_notice(self, text: str) -> None:
        self._notices.append(((text,), {}))

    def cannot_write(self, error: OSError) -> None:
        if self._warned:
            return
        self._warned = True
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            trouble = N_("The disk is full, so nothing can be saved in {folder} for now.")
        else:
            trouble = N_("The game cannot write to {folder}, so nothing can be saved for now.")
        advice = N_("You can play on, and saving will start again as soon as it can.")
        self._notices.append(((trouble, advice), {"folder": self.folder}))

    def cannot_read(self, trouble: str, error: Exception, path: Path) -> None:
        """Such a file may be undamaged, and readable tomorrow, so it stays where it is."""
        if path not in self._reported:
            self._reported.add(path)
            self._explain(trouble, _LEFT, getattr(error, "strerror", None) or error, path.parent)

    def report(self, error: Exception, damaged: str, newer: str, path: Path, *beside: Path) -> bool:
        """Explain why a file could not be read, and say whether it is now out of the way."""
        if isinstance(error, OSError):
            self.cannot_read(damaged, error, path)
            return False
        return self.keep_aside(newer if isinstance(error, Newer) else damaged, error, path, *beside)

    def keep_aside(
        self, trouble: str, cause: Exception, path: Path, *companions: Path, copy: bool = False
    ) -> bool:
        """Put a file out of harm's way and explain, or say False if it must not be replaced."""
        version = path, stamp(path)
        if copy and version in self._copied:
            return True
        folder = self.folder / "kept-aside" / fresh_name()
        try:
            folder.mkdir(parents=True)
            (shutil.copyfile if copy else os.replace)(path, folder / path.name)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            self.cannot_read(trouble, cause, path)
            return False
        self._copied.add(version)
        for companion in companions:
            with suppress(OSError):
                companion.replace(folder / companion.name)
        self._explain(trouble, _KEPT_ASIDE, cause, folder)
        return True

    def _explain(self, trouble: str, outcome: str, cause: object, folder: Path) -> None:
        sentences = (trouble, outcome, _REASON) if str(cause) else (trouble, outcome)
        self._notices.append((sentences, {"folder": folder, "cause": cause}))


def fresh_name() -> str:
    """A name that sorts by date, and that no other copy of the game will choose."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"


def stamp(path: Path) -> Stamp:
    """Something that changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def replace(path: Path, content: bytes) -> None:
    """Write a file in one step, so that a failure or a kill leaves the old one whole.

    The caller holds the file's lock, so one name for the temporary is enough.
    """
    temporary = path.with_name(path.name + ".tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        temporary.write_bytes(content)
        _move(temporary, path)
    except OSError:
        remove(temporary)
        raise


def _move(temporary: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or another copy is reading either file.
    for pause in (0.002, 0.01):
        try:
            temporary.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    temporary.replace(path)


def remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
