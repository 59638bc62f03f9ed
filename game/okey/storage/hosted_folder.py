"""Where a table hosted on this computer is kept.

Each has a folder and a server of its own. So two copies of the game can both host, and opening one
table does not set another going without its host.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from okey.digests import digest
from okey.errors import BadInput
from okey.storage.disk import Disk, Newer, remove
from okey.storage.documents import read_document
from okey.storage.kept_seat import KeptSeat, read_players, token_of
from okey.storage.locks import Lock
from okey.storage.values import Reader


class HostedFolder:
    def __init__(self, disk: Disk, number: int) -> None:
        self.number, self._disk = number, disk
        self.shared = disk.folder / "hosted"
        """The first folder, which also has the leaderboard of them all."""
        self.path = self.shared if number == 1 else self.shared / str(number)
        self._lock = Lock(self.path / "window.lock")

    def take(self, patience: float = 0.0) -> bool:
        """False if another copy has it, or a server that has outlived its game by a moment."""
        served = Lock(self.path / "lock")
        # A folder that cannot be locked cannot be served either, which the server will say.
        with suppress(OSError):
            if not (self._lock.take() and served.take(patience)):
                self.release()
                return False
        served.release()
        return True

    def release(self) -> None:
        self._lock.release()

    def files_of(self, code: str) -> list[Path]:
        return [file for part in ("tables", "dormant") for file in self._in(part, code)]

    def knows_of(self, code: str) -> bool:
        """Whether it has that table, even if only among the files that could not be used."""
        return bool(self.files_of(code) or self._in("kept-aside/*", code))

    def delete(self, code: str) -> None:
        """Its server must not be running."""
        remove(*self.files_of(code))

    def described(self, seat: KeptSeat) -> KeptSeat:
        """Release 1.0.0 kept only a ticket, so the rest is read from the table's own file."""
        key = digest(token_of(seat.ticket))
        seat, reader = replace(seat, folder=self.number), Reader()
        with suppress(OSError, BadInput, Newer, LookupError, TypeError, StopIteration):
            files = self.files_of(seat.code)
            file = next(file for file in files if file.suffix == ".json")
            table = read_document(file, "okey-online-table", 1)
            places = [place for place in table["seats"] if place["person"] or table["secret"]]
            keys = [place["person"] and place["person"]["key"] for place in places]
            players = read_players(reader, [place["person"] or place for place in places])
            return replace(
                seat,
                phase="playing" if table["secret"] else "lobby",
                rules=reader.rules(table["rules"], "rules"),
                players=players,
                own=keys.index(key) if players and key in keys else None,
                played=max(each.stat().st_mtime for each in files),
            )
        return seat

    def _in(self, part: str, code: str) -> list[Path]:
        with suppress(OSError):
            return list(self.path.glob(f"{part}/{code}*"))
        return []
