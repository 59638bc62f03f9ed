"""One game's files, kept in step with the game whenever the disk allows."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from okey.play.rack import Rack
from okey.play.record import Entry, Record, entry_line, header_line, replay
from okey.play.seating import Seating
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, fresh_name, replace, stamp
from okey.storage.locks import Lock
from okey.storage.order import put_first
from okey.storage.past import retire
from okey.storage.table_file import table_bytes, table_path

Count = Callable[[Record, Seating, Stakes | None], bool]
"""Counts a finished game, and says whether that has reached the disk."""
NoteTry = Callable[[Record, Seating, Stakes | None], None]


def lock_for(record_path: Path) -> Lock:
    return Lock(record_path.with_suffix(".lock"))


class GameFiles:
    """The whole game is held here too, so a disk that recovers is given all that it missed."""

    def __init__(
        self,
        disk: Disk,
        path: Path,
        lock: Lock,
        record: Record,
        seating: Seating,
        racks: Mapping[int, Rack],
        stakes: Stakes | None,
        count: Count,
        note_try: NoteTry,
    ) -> None:
        self.path = path
        self.seating = seating
        self.racks = dict(racks)
        self.stakes = stakes
        self.holder: object = None
        """The one Save that may write, or None once the game is closed."""
        self.released = False
        """Whether all is on disk and the lock let go, which a closed game may have to wait for."""
        self._disk = disk
        self._lock = lock
        self._count, self._note_try = count, note_try
        self._rules = record.rules
        self._entries = list(record.entries)
        self._text = bytearray(
            (header_line(record.rules) + "".join(map(entry_line, record.entries))).encode()
        )
        self._found = stamp(path)
        self._sure = 0
        """How many bytes at the start of the file are known to be those of `_text`."""
        self._record_behind = True
        self._table = table_bytes(seating, racks, stakes)
        self._table_behind = True

    @property
    def record(self) -> Record:
        return Record(self._rules, tuple(self._entries))

    def append(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._text += entry_line(entry).encode()
        self._record_behind = True
        self.catch_up()
        if self.stakes and self.stakes.day:
            self._note_try(self.record, self.seating, self.stakes)

    def drop_last(self) -> None:
        del self._text[-len(entry_line(self._entries.pop()).encode()) :]
        self._sure = min(self._sure, len(self._text))
        self._record_behind = True
        self.catch_up()

    def keep_table(self, seating: Seating, racks: Mapping[int, Rack]) -> None:
        self.seating, self.racks = seating, dict(racks)
        if (table := table_bytes(seating, racks, self.stakes)) != self._table:
            self._table, self._table_behind = table, True
            self.catch_up()

    def close(self) -> None:
        self.holder = None
        if self.released:
            return
        written, over = self.catch_up(), replay(self.record).over
        # Until its result is safe, a finished game stays among the saves, to be counted from there.
        counted = not over or self._count(self.record, self.seating, self.stakes)
        if not (written and counted):
            return
        self.released = True
        if over:
            retire(self._disk, self.path, self._lock)
        else:
            put_first(self.path)
            self._lock.release()

    def give_up(self) -> None:
        self.catch_up()
        self.holder, self.released = None, True
        if self._lock.held:
            retire(self._disk, self.path, self._lock)

    def catch_up(self) -> bool:
        """Write whatever the disk lacks, and say whether that worked."""
        try:
            self._claim()
        except OSError as error:
            self._disk.cannot_write(error)
            return False
        # The table goes first, so that no kill leaves a record without its seating. If the table
        # cannot be written, the move still may be.
        for write in (self._write_table, self._write_record):
            try:
                write()
            except OSError as error:
                self._disk.cannot_write(error)
        return not (self._table_behind or self._record_behind)

    def _claim(self) -> None:
        if self._lock.held or (self._lock.take() and stamp(self.path) == self._found):
            return
        # Another copy took the game up while this one could not lock it, so the two part ways.
        self._lock.release()
        self.path = self.path.with_stem(fresh_name())
        self._lock, self._found = lock_for(self.path), None
        self._lock.take()

    def _write_table(self) -> None:
        if self._table_behind:
            replace(table_path(self.path), self._table)
            self._table_behind = False

    def _write_record(self) -> None:
        if self._record_behind:
            if self._sure and not self._extended():
                # The whole folder may have gone, with the lock and the table.
                self._sure, self._table_behind, self._found = 0, True, stamp(self.path)
                self._lock.release()
                self._claim()
                self._write_table()
            if not self._sure:
                replace(self.path, bytes(self._text))
            self._sure, self._record_behind = len(self._text), False

    def _extended(self) -> bool:
        """Add the missing end to the file, unless someone has removed it or cut it short."""
        with suppress(FileNotFoundError), self.path.open("r+b") as file:
            size = file.seek(0, os.SEEK_END)
            if size >= self._sure:
                if size > self._sure:
                    file.truncate(file.seek(self._sure))
                file.write(self._text[self._sure :])
                return True
        return False
