"""The seats that are kept at online tables. Each has its own file and lock, as a save has."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path

from okey.digests import digest
from okey.errors import BadInput
from okey.i18n import N_
from okey.storage import disk
from okey.storage.hosted_folder import HostedFolder
from okey.storage.identity import Identity
from okey.storage.kept_seat import TICKET, KeptSeat, read_seat, seat_bytes, token_of
from okey.storage.locks import TIMEOUT, Lock
from okey.storage.order import newest_first, put_first
from okey.storage.settings_file import SettingsFile
from okey.storage.values import unusable

_DAMAGED = N_("A seat at an online table could not be read, so it is not listed.")
_NEWER = N_("A seat at an online table is from a newer Pond Okey, so it is not listed.")
_PARTLY = N_("Part of what is kept about an online table could not be used. The seat is safe.")


class KeptSeats:
    """The settings' `ticket` and `hosting` follow the seat that was taken last."""

    def __init__(self, home: disk.Disk, settings: SettingsFile) -> None:
        self._disk, self._settings = home, settings
        self._folder = home.folder / "seats"
        self._locks: dict[Path, Lock] = {}
        self._unwritten: dict[Path, KeptSeat | None] = {}
        self._adopt(settings.ticket_on_disk())

    def paths(self) -> list[Path]:
        """The latest first."""
        unwritten = [path for path, seat in reversed(self._unwritten.items()) if seat]
        written = newest_first(self._folder, ".json")
        return unwritten + [path for path in written if path not in self._unwritten]

    def all(self) -> list[KeptSeat]:
        return list(filter(None, map(self.read, self.paths())))

    def read(self, path: Path) -> KeptSeat | None:
        if path in self._unwritten:
            return self._unwritten[path]
        try:
            seat, faults = read_seat(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, BadInput, disk.Newer) as error:
            self._disk.report(error, _DAMAGED, _NEWER, path)
            return None
        if faults and self._disk.keep_aside(_PARTLY, unusable(faults), path, copy=True):
            self._write(seat)
        return seat

    def path_for(self, ticket: str) -> Path:
        """The same for one seat, wherever its server has moved."""
        return self._folder / f"{digest(token_of(ticket))[:16]}.json"

    def hold(self, path: Path, patience: float = TIMEOUT) -> bool:
        """Claim a seat for this copy of the game until `release`. False if another has it."""
        lock = self._locks.get(path) or Lock(path.with_suffix(".lock"))
        with suppress(OSError):
            if not lock.take(patience):
                return False
        self._locks[path] = lock
        return True

    def release(self, path: Path) -> None:
        if lock := self._locks.pop(path, None):
            lock.release()

    def is_in_another_copy(self, path: Path) -> bool:
        if path in self._locks:
            return False
        free = self.hold(path, 0)
        self.release(path)
        return not free

    def keep(self, seat: KeptSeat, *, first: bool = False) -> None:
        """`first` is for a seat that has just been taken, or gone back to."""
        # Another copy may have it still, if this one has just replaced it at the table.
        self.hold(seat.path, 0)
        self._write(seat)
        if first:
            put_first(seat.path)
            self._settings.set_ticket(seat.ticket, hosting=bool(seat.folder))

    def drop(self, seat: KeptSeat) -> None:
        # The settings go first, or a kill in between would bring the seat back from them.
        self._settings.forget_ticket(token_of(seat.ticket))
        disk.remove(seat.path)
        self._unwritten.pop(seat.path, None)
        if disk.stamp(seat.path):
            self._unwritten[seat.path] = None
        self.release(seat.path)
        disk.remove(seat.path.with_suffix(".lock"))

    def who(self, profile: str, site: str) -> str:
        """A person's secret for one server, which is of no use at another."""
        return self._identity.id_for("who", profile, site)

    def folder(self, number: int) -> HostedFolder:
        return HostedFolder(self._disk, number)

    def free_folder(self) -> HostedFolder:
        """For a new table. It comes taken."""
        used = {seat.folder for seat in self.all()}
        folders = (self.folder(number) for number in count(1) if number not in used)
        return next(folder for folder in folders if folder.take())

    @cached_property
    def _identity(self) -> Identity:
        return Identity(self._disk)

    def _write(self, seat: KeptSeat) -> None:
        try:
            disk.replace(seat.path, seat_bytes(seat))
            self._unwritten.pop(seat.path, None)
        except OSError as error:
            self._unwritten[seat.path] = replace(seat, played=time.time())
            self._disk.cannot_write(error)

    def _adopt(self, ticket: str) -> None:
        """Take in a ticket that release 1.0.0, or a program, has left in the settings."""
        if not TICKET.fullmatch(ticket) or self.read(path := self.path_for(ticket)):
            return
        seat = KeptSeat(path=path, ticket=ticket)
        if self._settings.settings.hosting:
            numbers = takewhile(lambda number: self.folder(number).path.is_dir(), count(1))
            folders = (one for one in map(self.folder, numbers) if one.knows_of(seat.code))
            seat = next(folders, self.folder(1)).described(seat)
        if disk.stamp(path) is None and self.hold(path):
            self._write(seat)
            if seat.played:
                with suppress(OSError):
                    os.utime(path, (seat.played, seat.played))
            self.release(path)
