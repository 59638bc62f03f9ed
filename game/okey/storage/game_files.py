"""One game's files, kept in step with the game whenever the disk allows."""

from collections.abc import Callable, Mapping
from pathlib import Path

from okey.play.rack import Rack
from okey.play.record import Entry, Record, replay
from okey.play.seating import Seating
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, fresh_name, replace, stamp
from okey.storage.journal import RecordFile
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
        self._record_file = RecordFile(record)
        self._found = stamp(path)
        self._table = table_bytes(seating, racks, stakes)
        self._table_dirty = True

    @property
    def record(self) -> Record:
        return Record(self._rules, tuple(self._entries))

    def append(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._record_file.append(entry)
        self.catch_up()
        if self.stakes and self.stakes.day:
            self._note_try(self.record, self.seating, self.stakes)

    def drop_last(self) -> None:
        self._entries.pop()
        self._record_file.drop_last()
        self.catch_up()

    def keep_table(self, seating: Seating, racks: Mapping[int, Rack]) -> None:
        self.seating, self.racks = seating, dict(racks)
        if (table := table_bytes(seating, racks, self.stakes)) != self._table:
            self._table, self._table_dirty = table, True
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
        return not (self._table_dirty or self._record_file.dirty)

    def _claim(self) -> None:
        if self._lock.held or (self._lock.take() and stamp(self.path) == self._found):
            return
        # Another copy took the game up while this one could not lock it, so the two part ways.
        self._lock.release()
        self.path = self.path.with_stem(fresh_name())
        self._lock, self._found = lock_for(self.path), None
        self._lock.take()

    def _write_table(self) -> None:
        if self._table_dirty:
            replace(table_path(self.path), self._table)
            self._table_dirty = False

    def _write_record(self) -> None:
        file = self._record_file
        if file.dirty and file.written and not file.write_end(self.path):
            # The whole folder may have gone, with the lock and the table.
            self._table_dirty, self._found = True, stamp(self.path)
            self._lock.release()
            self._claim()
            self._write_table()
        if file.dirty:
            file.write_whole(self.path)
