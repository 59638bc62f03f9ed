"""Tables on the disk: each is a small JSON file, beside the ordinary record of its game."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from okey.errors import BadInput
from okey.i18n import N_, _
from okey.net.server.log import warn
from okey.play.record import NewerRecord, read_record
from okey.rooms.codes import read_code
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.table import Table
from okey.rooms.table_file import NewerTable, decode_table
from okey.storage import disk
from okey.storage.documents import MOST_BYTES, read_bytes
from okey.storage.journal import RecordFile
from okey.storage.locks import Lock
from okey.storage.order import newest_first, put_first

KEPT_SECONDS = 24 * 3600
"""An older table lies dormant. It is not deleted, since it is the clock that may be wrong."""


class TableFolder:
    """Every method waits for the disk. Those that write say whether they did."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "tables"
        self._dormant = folder / "dormant"
        self._lock = Lock(folder / "lock")
        self._warnings = iter([N_("Tables cannot be saved for now, but play goes on: {cause}")])
        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            alone = self._lock.take(patience=1)
        except OSError as error:
            message = _("cannot keep tables in {folder}: {cause}")
            raise BadInput(message.format(folder=folder, cause=error.strerror)) from None
        if not alone:
            raise BadInput(_("another server is using {folder}").format(folder=folder))

    def close(self) -> None:
        self._lock.release()

    def codes(self) -> set[str]:
        return {path.stem for at in (self._folder, self._dormant) for path in at.glob("*.json")}

    def fresh_and_old(self) -> tuple[list[str], list[str]]:
        """The codes of the tables that are not dormant."""
        fresh: list[str] = []
        old: list[str] = []
        for path in sorted(self._folder.glob("*.json")):
            if read_code(path.stem) == path.stem:
                written = (stamp[0] for stamp in map(disk.stamp, _files_of(path)) if stamp)
                age = time.time() - max(written, default=0) / 1e9
                (old if age > KEPT_SECONDS else fresh).append(path.stem)
        return fresh, old

    def read(self, code: str, follow: Callable[[str, int, Game], None]) -> Table | None:
        """`follow` is given its game, with the code and the game's number, before any change."""

        def game_of(number: int, secret: str) -> Game:
            record = read_record(self._record(code, number), forgive_torn_end=True)
            follow(code, number, game := Game(record, secret))
            return game

        path = self._table(code)
        try:
            return decode_table(code, read_bytes(path, MOST_BYTES), game_of)
        except (NewerTable, NewerRecord):
            warn(N_("{file} is from a newer Pond Okey, and is left as it is."), file=path)
        except (OSError, ValueError) as error:
            warn(N_("{file} cannot be resumed, and is kept aside: {cause}"), file=path, cause=error)
            with suppress(OSError):
                _move(_files_of(path), self._folder.parent / "kept-aside" / disk.fresh_name())
        return None

    def write_table(self, code: str, content: bytes) -> bool:
        try:
            disk.replace(self._table(code), content)
        except OSError as error:
            return self._failed(error)
        return True

    def write_record(self, code: str, game: int, file: RecordFile) -> bool:
        path = self._record(code, game)
        with suppress(OSError):
            if file.write_end(path):
                return True
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            file.write_whole(path)
        except OSError as error:
            return self._failed(error)
        return True

    def drop_record(self, code: str, game: int) -> None:
        disk.remove(self._record(code, game))

    def forget(self, code: str, game: int) -> bool:
        disk.remove(self._table(code), self._record(code, game))
        return True

    def make_dormant(self, code: str) -> bool:
        try:
            _move(_files_of(self._table(code)), self._dormant)
        except OSError as error:
            return self._failed(error)
        return True

    def wake(self, code: str, key: str) -> bool:
        """Brings back a dormant table, for someone who has a key to it."""
        path = self._dormant / f"{code}.json"
        try:
            if key.encode() not in read_bytes(path, MOST_BYTES):
                return False
            _move(_files_of(path), self._folder)
        except (FileNotFoundError, NotADirectoryError, BadInput):
            return False
        except OSError as error:
            # Told that the table has gone, a client would throw its token away.
            self._failed(error)
            raise Denied(Why.BUSY) from None
        return True

    def surplus(self, latest: Sequence[str], most: int) -> Iterator[tuple[str, Callable[[], bool]]]:
        """Notes which fell dormant last. Gives each that is too many, with what deletes it."""
        put_first(*(self._dormant / f"{code}.json" for code in latest))
        for oldest in newest_first(self._dormant, ".json")[most:]:
            yield oldest.stem, partial(_drop_unless_changed, oldest, disk.stamp(oldest))

    def _failed(self, error: OSError) -> bool:
        # An iterator, since several threads may fail at once and it is said only once.
        for warning in self._warnings:
            warn(warning, cause=error)
        return False

    def _table(self, code: str) -> Path:
        return self._folder / f"{code}.json"

    def _record(self, code: str, game: int) -> Path:
        return self._folder / f"{code}-{game}.jsonl"


def _drop_unless_changed(table: Path, stamp: disk.Stamp) -> bool:
    if unchanged := stamp is not None and disk.stamp(table) == stamp:
        disk.remove(*_files_of(table))
    return unchanged


def _files_of(table: Path) -> list[Path]:
    return list(table.parent.glob(f"{table.stem}*"))


def _move(files: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    for file in files:
        file.replace(folder / file.name)
