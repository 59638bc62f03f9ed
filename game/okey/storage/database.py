"""An SQLite file of profiles, behind a copy in memory that play can always go on from."""

import errno
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Generic, TypeVar

from okey.errors import BadInput
from okey.i18n import N_, _
from okey.storage.disk import Disk, Newer, Stamp, remove, stamp
from okey.storage.documents import checked_size
from okey.storage.locks import TIMEOUT, Lock

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]

MOST_BYTES = 32 * 1024 * 1024
_BROKEN = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

_DAMAGED = N_(
    "You can play on, and what you win will be kept, but the file of profiles could not be read."
)
_NEWER = N_(
    "You can play on, and what you win will be kept, but "
    "the file of profiles is from a newer Pond Okey."
)


def _columns_of(database: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(database.execute(f"{query} WHERE t.type = 'table'"))


class Database(Generic[T]):
    """The file is open only during a call. Changes that it refuses wait, in order, for the next.

    So each statement must be right whatever another copy of the game has written meanwhile.
    """

    def __init__(
        self,
        disk: Disk,
        path: Path,
        schema: str,
        version: int,
        read: Callable[[sqlite3.Connection], T],
        extend: Callable[[sqlite3.Connection], None],
    ) -> None:
        """`extend` adds what an older file lacks. `read` does without, for a read-only disk."""
        self.path = path
        self.blank = True
        """Whether `contents` is only the schema's, with nothing read or changed."""
        self.busy = False
        """Whether the file was out of reach at the last try, though it may be undamaged."""
        self.lost = False
        """Whether the file has been found damaged, or too new."""
        self._disk, self._version, self._read, self._extend = disk, version, read, extend
        self._journal = path.with_name(f"{path.name}-journal")
        self._memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._memory.executescript(f"{schema} PRAGMA user_version = {version};")
        self._needed = _columns_of(self._memory)
        extend(self._memory)
        self._pending: list[Statement] = []
        self._seen: Stamp = None
        self._contents: T | None = None

    def __del__(self) -> None:
        self._memory.close()

    @property
    def contents(self) -> T:
        if self._contents is None:
            self._contents = self._read(self._memory)
        return self._contents

    @property
    def saved(self) -> bool:
        return not self._pending

    def change(self, *statements: Statement) -> None:
        """They reach the file, all or none, at the next `catch_up` that it allows."""
        if statements:
            for statement in statements:
                self._memory.execute(*statement)
            self._pending += statements
            self._contents, self.blank = None, False

    def catch_up(self, timeout: float = TIMEOUT) -> None:
        """Write what is waiting, and read what other copies have written."""
        self.busy = False
        if self._pending or stamp(self.path) not in (None, self._seen):
            try:
                self._sync(timeout)
            except (BadInput, Newer) as error:
                self._disk.report(error, _DAMAGED, _NEWER, self.path, self._journal)
                self.lost = True
            except OSError as error:
                self.busy = True
                if self._pending:
                    self._disk.cannot_write(error)
                elif self.blank and timeout:
                    self._disk.cannot_read(_DAMAGED, error, self.path)

    def _sync(self, timeout: float) -> None:
        try:
            if stamp(self.path) is None and self._create(timeout):
                return
            if not checked_size(self.path, MOST_BYTES):
                raise BadInput(_("the file is empty"))
            file = sqlite3.connect(self.path, timeout=timeout, isolation_level=None)
            with closing(file):
                self._sync_with(file)
        except UnicodeDecodeError:
            # SQLite's complaint quotes the damaged bytes, and Python cannot read it.
            raise BadInput(_("it is not a sound Pond Okey database")) from None
        except sqlite3.Error as error:
            # With no code it is Python's own complaint, about text that is not UTF-8.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in _BROKEN:
                raise BadInput(str(error)) from None
            number = errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO
            raise OSError(number, str(error)) from None

    def _create(self, timeout: float) -> bool:
        """The copy in memory has it all, even if the file was lost while the game was running.

        The file appears in one step, so an empty one is always a loss to be reported. False if
        another copy of the game was first.
        """
        lock, temporary = Lock(self.path.with_suffix(".lock")), self.path.with_suffix(".tmp")
        if not lock.take(timeout):
            raise BlockingIOError
        try:
            if stamp(self.path) is not None:
                return False
            remove(temporary, self._journal)
            with closing(sqlite3.connect(temporary)) as file:
                self._memory.backup(file)
            written = stamp(temporary)
            temporary.replace(self.path)
            self._pending, self._seen = [], written
            return True
        finally:
            lock.release()

    def _sync_with(self, file: sqlite3.Connection) -> None:
        file.execute("BEGIN IMMEDIATE" if self._pending else "BEGIN")
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > self._version:
            raise Newer
        sound = version >= 1 and file.execute("PRAGMA quick_check").fetchone() == ("ok",)
        # A column that is missing from an empty table would show only at the first write to it.
        if not (sound and self._needed <= _columns_of(file)):
            raise BadInput(_("it is not a sound Pond Okey database"))
        if self._pending:
            self._extend(file)
        for statement in self._pending:
            file.execute(*statement)
        contents = self._read(file)
        file.execute("COMMIT")
        self._pending, self._contents, self.blank = [], contents, False
        # SQLite's backup waits for ever on a busy file, so the right to read is taken first.
        file.execute("BEGIN")
        file.execute("SELECT 1 FROM sqlite_master").fetchone()
        self._seen = stamp(self.path)
        file.backup(self._memory)
        self._extend(self._memory)
