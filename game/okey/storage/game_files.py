"""One game's files, kept in step with the game whenever the disk allows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import cached_property
from pathlib import Path

from okey.play.rack import Rack
from okey.play.rack_past import Past
from okey.play.record import Entry, Record, replay
from okey.play.seating import Seating
from okey.progress.stakes import SeatChange, Stakes
from okey.storage.disk import Disk, fresh_name, replace, stamp
from okey.storage.journal import RecordFile
from okey.storage.locks import Lock
from okey.storage.order import put_first
from okey.storage.past_games import archive
from okey.storage.profiles import Profiles
from okey.storage.table_file import table_bytes, table_path


def lock_for(record_path: Path) -> Lock:
    return Lock(record_path.with_suffix(".lock"))


@dataclass(eq=False)
class GameFiles:
    """The whole game is held here too, so a disk that recovers is given all that it missed."""

    disk: Disk
    path: Path
    lock: Lock
    record: Record
    seating: Seating
    racks: dict[int, Rack]
    stakes: Stakes | None
    pasts: dict[int, Past]
    profiles: Callable[[], Profiles]
    """Called only for a game that counts, since it opens the database."""
    holder: object = None
    """The one Save that may write, or None while the game is closed."""
    released: bool = False
    """Whether all is on disk and the lock let go, which a closed game may have to wait for."""

    def __post_init__(self) -> None:
        self._found = stamp(self.path)
        self._table = table_bytes(self.seating, self.racks, self.stakes, self.pasts)
        self._table_dirty = True

    @cached_property
    def _record_file(self) -> RecordFile:
        """Made at the first write, as most games that are found are only described."""
        return RecordFile(self.record)

    def append(self, entry: Entry) -> None:
        self._record_file.append(entry)
        self.record = Record(self.record.rules, (*self.record.entries, entry))
        self.catch_up()
        self.note_try()

    def drop_last(self) -> None:
        self._record_file.drop_last()
        self.record = Record(self.record.rules, self.record.entries[:-1])
        self.catch_up()

    def end_early(self) -> None:
        """The first line changes, so the file is replaced in one step."""
        self.record = changed(self.record, ended_early=True)
        self._record_file = RecordFile(self.record)
        self.catch_up()

    def reseat(self, seating: Seating) -> None:
        if self.stakes:
            passed = sorted({*self.seating.people} ^ {*seating.people})
            now = len(self.record.entries)
            changes = (SeatChange(seat, now, seat in seating.people) for seat in passed)
            self.stakes = changed(self.stakes, seat_changes=(*self.stakes.seat_changes, *changes))
        self.keep_table(seating, self.racks, self.pasts)

    def note_try(self) -> None:
        if self.stakes and self.stakes.day and len(self.record.entries) > 1:
            self.profiles().note_try(self.record, self.seating, self.stakes)

    def count(self) -> bool:
        """Count a finished game, and say whether that has reached the disk."""
        seating = self.seating.with_everyone_back()
        return self.stakes is None or self.profiles().count(self.record, seating, self.stakes)

    def keep_table(
        self, seating: Seating, racks: Mapping[int, Rack], pasts: Mapping[int, Past]
    ) -> None:
        self.seating, self.racks, self.pasts = seating, dict(racks), dict(pasts)
        if (table := table_bytes(seating, racks, self.stakes, pasts)) != self._table:
            self._table, self._table_dirty = table, True
            self.catch_up()

    def close(self) -> None:
        self.holder = None
        if self.released:
            return
        written, over = self.catch_up(), replay(self.record).over
        # Until its result is safe, a finished game stays among the saves, to be counted from there.
        counted = not over or self.count()
        if not (written and counted):
            return
        self.released = True
        if over:
            archive(self.disk, self.path, self.lock)
        else:
            put_first(self.path)
            self.lock.release()

    def give_up(self) -> None:
        self.catch_up()
        self.holder, self.released = None, True
        if self.lock.held:
            archive(self.disk, self.path, self.lock)

    def catch_up(self) -> bool:
        """Write whatever the disk lacks, and say whether that worked."""
        try:
            self._claim()
        except OSError as error:
            self.disk.cannot_write(error)
            return False
        # The table goes first, so that no kill leaves a record without its seating. If the table
        # cannot be written, the move still may be.
        for write in (self._write_table, self._write_record):
            try:
                write()
            except OSError as error:
                self.disk.cannot_write(error)
        return not (self._table_dirty or self._record_file.dirty)

    def _claim(self) -> None:
        if self.lock.held or (self.lock.take() and stamp(self.path) == self._found):
            return
        # Another copy took the game up while this one could not lock it, so the two part ways.
        self.lock.release()
        self.path = self.path.with_stem(fresh_name())
        self.lock, self._found = lock_for(self.path), None
        self.lock.take()

    def _write_table(self) -> None:
        if self._table_dirty:
            replace(table_path(self.path), self._table)
            self._table_dirty = False

    def _write_record(self) -> None:
        file = self._record_file
        if file.dirty and file.written and not file.write_end(self.path):
            # The whole folder may have gone, with the lock and the table.
            self._table_dirty, self._found = True, stamp(self.path)
            self.lock.release()
            self._claim()
            self._write_table()
        if file.dirty:
            file.write_whole(self.path)
