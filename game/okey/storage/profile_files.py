"""The profiles' file, and the interim one that is used while that is locked or kept aside.

They are two files so that putting the first one back overwrites nothing. Whatever the interim
file has gathered is then merged into it.
"""

from functools import partial
from pathlib import Path

from okey.i18n import N_
from okey.play.seating import Level
from okey.storage import profile_changes
from okey.storage.database import Database, Statement
from okey.storage.disk import Disk, remove, stamp
from okey.storage.locks import TIMEOUT
from okey.storage.profile_rows import (
    FIRST,
    STAND_IN,
    VERSION,
    Family,
    extend,
    read_profiles,
    schema,
)

_MERGED = N_("The profiles are back, with all that was played and won while they were away.")


class ProfileFiles:
    def __init__(self, disk: Disk, level: Level) -> None:
        self._disk, self._level = disk, level
        self._primary_path = disk.folder / "profiles.sqlite"
        self._interim_path = disk.folder / "profiles-interim.sqlite"
        self._primary = self._open_primary()
        self._interim: Database[Family] | None = None
        self._chosen = ""
        self.catch_up()

    @property
    def uses_interim(self) -> bool:
        """Whether the interim file is in use, and so there may be people whom it does not know."""
        return self._interim is not None

    @property
    def family(self) -> Family:
        """With this running copy's own choice of player."""
        if self._interim and self._primary.busy:
            self.catch_up(timeout=0)
        return self._in_use.contents._replace(chosen=self._chosen)

    def choose(self, profile: str) -> None:
        self._chosen = profile
        self.write(profile_changes.choose(profile))

    def write(self, *statements: Statement) -> bool:
        """Make the changes, all or none, and say whether they have reached the disk."""
        self._in_use.change(*statements)
        self.catch_up()
        return self._in_use.saved

    def catch_up(self, timeout: float = TIMEOUT) -> None:
        """Write what is waiting, read what other copies wrote, and use whichever file will do."""
        primary = self._primary
        primary.catch_up(0 if self._interim else timeout)
        if primary.lost:
            self._primary = self._open_primary()
            self._fail_over(primary)
        elif self._interim or stamp(self._interim_path) or (primary.blank and primary.busy):
            interim = self._use_interim()
            interim.catch_up(timeout)
            if not primary.blank:
                self._merge_back(interim)
        self._chosen = self._chosen or self._in_use.contents.chosen

    @property
    def _in_use(self) -> Database[Family]:
        return self._interim or self._primary

    def _open_primary(self) -> Database[Family]:
        return self._open(self._primary_path, FIRST)

    def _open(self, path: Path, first: str) -> Database[Family]:
        read = partial(read_profiles, level=self._level)
        return Database(self._disk, path, schema(first), VERSION, read, extend)

    def _use_interim(self) -> Database[Family]:
        if self._interim is None:
            self._interim = self._open(self._interim_path, STAND_IN)
            self._interim.catch_up()
        return self._interim

    def _fail_over(self, lost: Database[Family]) -> None:
        interim = self._use_interim()
        if not lost.blank:
            self._merge(lost, interim)
            interim.change(profile_changes.DISMISS_STAND_IN)
        elif interim.blank:
            # Written at once, or the next start would take this for a folder with no profiles yet.
            interim.change(profile_changes.choose(STAND_IN))
        interim.catch_up()

    def _merge_back(self, interim: Database[Family]) -> None:
        self._interim = None
        if interim.blank and interim.busy:
            return
        if self._merge(interim, self._primary):
            self._primary.catch_up()
            if self._primary.saved:
                self._disk.add_notice(_MERGED)
        if self._primary.saved:
            remove(interim.path, interim.path.with_suffix(".lock"))

    def _merge(self, source: Database[Family], into: Database[Family]) -> bool:
        """Whether there was anything to add."""
        family = source.contents
        if family.find(self._chosen):
            family = family._replace(chosen=self._chosen)
        statements, self._chosen = profile_changes.merge(family, into.contents)
        into.change(*statements)
        return bool(statements)
