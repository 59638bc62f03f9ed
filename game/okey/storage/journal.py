"""A game's record on the disk, written a line at a time, for a save or an online table."""

import os
from pathlib import Path

from okey.engine import Deal, Tile, okey_for
from okey.play.record import Entry, Record, entry_line, header_line
from okey.storage.disk import replace


class RecordFile:
    """The whole text is held here too, so a disk that recovers is given all that it missed."""

    def __init__(self, record: Record, *, spell_okeys: bool = False) -> None:
        """`spell_okeys` writes an okey that stands for its own face as B7=B7, and not as B7."""
        self.dirty = True
        self.written = 0
        """How many bytes at the start of the file are known to be right."""
        self._text = bytearray(header_line(record.rules, ended_early=record.ended_early).encode())
        self._spell_okeys = spell_okeys
        self._okey: Tile | None = None
        for entry in record.entries:
            self.append(entry)

    def append(self, entry: Entry) -> None:
        if self._spell_okeys and isinstance(entry, Deal):
            self._okey = okey_for(entry.indicator)
        self._text += entry_line(entry, self._okey).encode()
        self.dirty = True

    def drop_last(self) -> None:
        del self._text[self._text.rindex(b"\n", 0, -1) + 1 :]
        self.written, self.dirty = min(self.written, len(self._text)), True

    def write_end(self, path: Path) -> bool:
        """False if the file has yet to be written, or someone has removed it or cut it short."""
        try:
            # A buffer would double the system calls, and at each a server's threads change over.
            with path.open("r+b", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                if not 0 < self.written <= size:
                    raise FileNotFoundError
                if size > self.written:
                    file.truncate(file.seek(self.written))
                rest = self._text[self.written :]
                while rest:
                    del rest[: file.write(rest)]
        except FileNotFoundError:
            self.written = 0
            return False
        self.written, self.dirty = len(self._text), False
        return True

    def write_whole(self, path: Path) -> None:
        replace(path, bytes(self._text))
        self.written, self.dirty = len(self._text), False
