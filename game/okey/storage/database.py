"""The SQLite file of the profiles, behind a copy in memory that play can always go on from."""

import errno
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Generic, TypeVar

from okey.errors import BadInput
from okey.i18n import N_, _
from okey.storage.disk import Disk, Newer, Stamp, stamp

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]

MOST_BYTES = 32 * 1024 * 1024
_PATIENCE = 0.25
_BROKEN = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

_DAMAGED = N_("The file of profiles and results could not be read.")
_NEWER = N_("The file of profiles and results is from a newer Pond Okey.")


class Database(Generic[T]):
    """The file is open only during a call. Changes that it refuses wait, in order, for the next.

    So each statement must be right whatever another copy of the game has written meanwhile.
    """

    def __init__(
        self, disk: Disk, schema: str, version: int, read: Callable[[sqlite3.Connection], T]
    ) -> None:
        self._disk, self._version, self._read = disk, version, read
        self._path = disk.folder / "profiles.sqlite"
        self._memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._memory.executescript(schema)
        self._waiting: list[Statement] = []
        self._seen: Stamp = None
        self.contents = read(self._memory)
        self.catch_up()

    def __del__(self) -> None:
        self._memory.close()

    def write(self, *statements: Statement) -> bool:
        """Make the changes, all or none, and say whether they have reached the disk."""
        for statement in statements:
            self._memory.execute(*statement)
        self._waiting += statements
        if not self.catch_up():
            self.contents = self._read(self._memory)
        return not self._waiting

    def catch_up(self) -> bool:
        """Write what is waiting, and read what other copies have written."""
        if self._waiting or stamp(self._path) not in (None, self._seen):
            try:
                self._exchange()
            except (BadInput, Newer) as error:
                trouble = _NEWER if isinstance(error, Newer) else _DAMAGED
                journal = self._path.with_name(f"{self._path.name}-journal")
                if self._disk.keep_aside(trouble, error, self._path, journal):
                    return self.catch_up()
            except OSError as error:
                if self._waiting:
                    self._disk.cannot_write(error)
                else:
                    self._disk.cannot_read(_DAMAGED, error, self._path)
        return not self._waiting

    def _exchange(self) -> None:
        if self._waiting:
            self._disk.folder.mkdir(parents=True, exist_ok=True)
        if (found := stamp(self._path)) and not self._path.is_file():
            raise BadInput(_("it is not an ordinary file"))
        if found and found[1] > MOST_BYTES:
            raise BadInput(_("the file is larger than {most} KB").format(most=MOST_BYTES // 1024))
        try:
            with closing(sqlite3.connect(self._path, _PATIENCE, isolation_level=None)) as file:
                self._exchange_with(file)
        except sqlite3.Error as error:
            # With no code it is Python's own complaint, about text that is not UTF-8.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in _BROKEN:
                raise BadInput(str(error)) from None
            number = errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO
            raise OSError(number, str(error)) from None

    def _exchange_with(self, file: sqlite3.Connection) -> None:
        file.execute("BEGIN IMMEDIATE" if self._waiting else "BEGIN")
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > self._version:
            raise Newer
        if file.execute("SELECT 1 FROM sqlite_master").fetchone():
            if version < 1 or file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise BadInput(_("it is not a sound Pond Okey database"))
            for statement in self._waiting:
                file.execute(*statement)
        elif self._waiting:
            # The copy in memory has it all, even if the file was lost while the game was running.
            for line in self._memory.iterdump():
                if line.startswith(("CREATE", "INSERT")):
                    file.execute(line)
            file.execute(f"PRAGMA user_version = {self._version}")
        else:
            return
        contents = self._read(file)
        file.execute("COMMIT")
        self._waiting, self.contents = [], contents
        # SQLite's backup waits for ever on a busy file, so the right to read is taken first.
        file.execute("BEGIN")
        file.execute("SELECT 1 FROM sqlite_master").fetchone()
        self._seen = stamp(self._path)
        file.backup(self._memory)
