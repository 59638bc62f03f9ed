"""The profiles' file, and the interim one that is used while that is locked or kept aside.

They are two files so that putting the first one back overwrites nothing. Whatever the interim
file has gathered is then merged into it.
"""

from okey.i18n import N_
from okey.storage import profile_changes
from okey.storage.database import PATIENCE, Database, Statement
from okey.storage.disk import Disk, remove, stamp
from okey.storage.profile_rows import FIRST, STAND_IN, VERSION, Family, read_profiles, schema

_MERGED = N_("The profiles are back, with all that was played and won while they were away.")


class ProfileFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._usual_path = disk.folder / "profiles.sqlite"
        self._interim_path = disk.folder / "profiles-interim.sqlite"
        self._usual = self._open_usual()
        self._interim: Database[Family] | None = None
        self._chosen = ""
        self.catch_up()

    @property
    def away(self) -> bool:
        """Whether the interim file is in use, and so there may be people whom it does not know."""
        return self._interim is not None

    @property
    def family(self) -> Family:
        """With this running copy's own choice of player."""
        if self._interim and self._usual.busy:
            self.catch_up(patience=0)
        return self._in_use.contents._replace(chosen=self._chosen)

    def choose(self, profile: str) -> None:
        self._chosen = profile
        self.write(profile_changes.choose(profile))

    def write(self, *statements: Statement) -> bool:
        """Make the changes, all or none, and say whether they have reached the disk."""
        self._in_use.change(*statements)
        self.catch_up()
        return self._in_use.saved

    def catch_up(self, patience: float = PATIENCE) -> None:
        """Write what is waiting, read what other copies wrote, and use whichever file will do."""
        usual = self._usual
        usual.catch_up(0 if self._interim else patience)
        if usual.lost:
            self._usual = self._open_usual()
            self._go_on_without(usual)
        elif self._interim or stamp(self._interim_path) or (usual.blank and usual.busy):
            interim = self._use_interim()
            interim.catch_up(patience)
            if not usual.blank:
                self._come_back_from(interim)
        self._chosen = self._chosen or self._in_use.contents.chosen

    @property
    def _in_use(self) -> Database[Family]:
        return self._interim or self._usual

    def _open_usual(self) -> Database[Family]:
        return Database(self._disk, self._usual_path, schema(FIRST), VERSION, read_profiles)

    def _use_interim(self) -> Database[Family]:
        if self._interim is None:
            path = self._interim_path
            self._interim = Database(self._disk, path, schema(STAND_IN), VERSION, read_profiles)
            self._interim.catch_up()
        return self._interim

    def _go_on_without(self, lost: Database[Family]) -> None:
        interim = self._use_interim()
        if not lost.blank:
            self._merge(lost, interim)
            interim.change(profile_changes.DISMISS_STAND_IN)
        elif interim.blank:
            # Written at once, or the next start would take this for a folder with no profiles yet.
            interim.change(profile_changes.choose(STAND_IN))
        interim.catch_up()

    def _come_back_from(self, interim: Database[Family]) -> None:
        self._interim = None
        if interim.blank and interim.busy:
            return
        if self._merge(interim, self._usual):
            self._usual.catch_up()
            if self._usual.saved:
                self._disk.announce(_MERGED)
        if self._usual.saved:
            remove(interim.path, interim.path.with_suffix(".lock"))

    def _merge(self, source: Database[Family], into: Database[Family]) -> bool:
        """Whether there was anything to add."""
        family = source.contents
        if family.find(self._chosen):
            family = family._replace(chosen=self._chosen)
        statements, self._chosen = profile_changes.merge(family, into.contents)
        into.change(*statements)
        return bool(statements)
