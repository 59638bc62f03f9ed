"""Tables on the disk: each is a small JSON file, beside the ordinary record of its game."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from okey.errors import BadInput
from okey.i18n import N_, _
from okey.net.server.log import warn
from okey.play.record import Entry, NewerRecord, read_record
from okey.rooms.codes import read_code
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.table import Table
from okey.rooms.table_file import NewerTable, decode_table, encode_table
from okey.storage import disk
from okey.storage.documents import MOST_BYTES, read_bytes
from okey.storage.journal import RecordFile
from okey.storage.locks import Lock
from okey.storage.order import newest_first, put_first

KEPT_SECONDS = 24 * 3600
"""An older table lies dormant. It is not deleted, since it is the clock that may be wrong."""
MOST_DORMANT = 2000


class FileStore:
    """A disk that fails never stops play: it is reported once, and tried again at each change."""

    quick = False

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "tables"
        self._dormant = folder / "dormant"
        self._lock = Lock(folder / "lock")
        self._warned = False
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

    def holds(self, code: str) -> bool:
        files = (folder / f"{code}.json" for folder in (self._folder, self._dormant))
        return any(map(disk.stamp, files))

    def tables(self) -> Iterator[Table]:
        old = []
        for path in sorted(self._folder.glob("*.json")):
            if read_code(path.stem) != path.stem:
                continue
            written = (stamp[0] for stamp in map(disk.stamp, _files_of(path)) if stamp)
            if time.time() - max(written, default=0) / 1e9 > KEPT_SECONDS:
                old.append(path)
            elif table := self._resumed(path):
                yield table
        if old:
            self._make_dormant(old)

    def wake(self, code: str, key: str) -> Table | None:
        """A dormant table, for someone who has a key to it."""
        path = self._dormant / f"{code}.json"
        try:
            if key.encode() not in read_bytes(path, MOST_BYTES):
                return None
            _move(_files_of(path), self._folder)
        except (FileNotFoundError, NotADirectoryError, BadInput):
            return None
        except OSError as error:
            # Told that the table has gone, a client would throw its token away.
            self.failed(error)
            raise Denied(Why.BUSY) from None
        return self._resumed(self._folder / path.name)

    def keep(self, table: Table) -> bool:
        """Whether it was written."""
        try:
            disk.replace(self._folder / f"{table.code}.json", encode_table(table))
        except OSError as error:
            self.failed(error)
            return False
        return True

    def begin(self, table: Table) -> bool:
        """The new record is written before the table names it, and the old one is removed after."""
        self._write_record(table)
        kept = self.keep(table)
        disk.remove(self._record(table.code, table.games - 1))
        return kept

    def put_to_sleep(self, table: Table) -> bool:
        """Both files are written afresh, in case a failing disk has left them behind."""
        written = self._write_record(table) and self.keep(table)
        return written and self._make_dormant([self._folder / f"{table.code}.json"])

    def forget(self, table: Table) -> None:
        disk.remove(self._folder / f"{table.code}.json", self._record(table.code, table.games))

    def failed(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            warn(N_("Tables cannot be saved for now, but play goes on: {cause}"), cause=error)

    def _record(self, code: str, game: int) -> Path:
        return self._folder / f"{code}-{game}.jsonl"

    def _write_record(self, table: Table) -> bool:
        assert table.game is not None
        journal = _Journal(self, self._record(table.code, table.games), table.game)
        table.game.keep_in(journal)
        return journal.write()

    def _make_dormant(self, tables: list[Path]) -> bool:
        try:
            for path in tables:
                _move(_files_of(path), self._dormant)
        except OSError as error:
            self.failed(error)
            return False
        put_first(*(self._dormant / path.name for path in tables))
        for oldest in newest_first(self._dormant, ".json")[MOST_DORMANT:]:
            disk.remove(*_files_of(oldest))
        return True

    def _resumed(self, path: Path) -> Table | None:
        try:
            return self._read(path)
        except (NewerTable, NewerRecord):
            warn(N_("{file} is from a newer Pond Okey, and is left as it is."), file=path)
        except (OSError, ValueError) as error:
            warn(N_("{file} cannot be resumed, and is kept aside: {cause}"), file=path, cause=error)
            with suppress(OSError):
                _move(_files_of(path), self._folder.parent / "kept-aside" / disk.fresh_name())
        return None

    def _read(self, path: Path) -> Table:
        def game_of(number: int, secret: str) -> Game:
            record = self._record(path.stem, number)
            game = Game(read_record(record, forgive_torn_end=True), secret)
            game.keep_in(_Journal(self, record, game))
            return game

        return decode_table(path.stem, read_bytes(path, MOST_BYTES), game_of)


def _files_of(table: Path) -> list[Path]:
    return list(table.parent.glob(f"{table.stem}*"))


def _move(files: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    for file in files:
        file.replace(folder / file.name)


class _Journal:
    def __init__(self, store: FileStore, path: Path, game: Game) -> None:
        self._store, self._path = store, path
        self._file = RecordFile(game.record, spell_okeys=True)

    def append(self, entry: Entry) -> None:
        self._file.append(entry)
        self.write()

    def drop_last(self) -> None:
        self._file.drop_last()
        self.write()

    def write(self) -> bool:
        with suppress(OSError):
            if self._file.write_end(self._path):
                return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._file.write_whole(self._path)
        except OSError as error:
            self._store.failed(error)
            return False
        return True
