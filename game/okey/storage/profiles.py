"""The family's profiles, and their results."""

from dataclasses import asdict, replace

from okey.play.record import Record
from okey.play.seating import Player, Seating
from okey.progress.daily import tries
from okey.progress.looks import may_wear
from okey.progress.profile import Profile, same_name
from okey.progress.results import results_of
from okey.progress.stakes import Stakes, fresh_id
from okey.storage.database import Database, Statement
from okey.storage.disk import Disk
from okey.storage.profile_rows import SCHEMA, VERSION, read_profiles
from okey.storage.values import fit_name

_HELP = ("hints", "helper", "auto_sort", "take_back")


class Profiles:
    """There is always at least one, which has no name until it is given one."""

    def __init__(self, disk: Disk) -> None:
        self._database = Database(disk, SCHEMA, VERSION, read_profiles)
        self._current = self._database.contents[1]

    @property
    def everyone(self) -> list[Profile]:
        return self._database.contents[0]

    @property
    def current(self) -> Profile:
        """Who plays alone, learns and chooses the looks. Each running copy has its own."""
        return self.find(self._current) or self.everyone[0]

    @property
    def me(self) -> Player:
        return self.current.player

    def find(self, profile: str) -> Profile | None:
        return next((each for each in self.everyone if each.id == profile), None)

    def named(self, name: str) -> Profile | None:
        return next((p for p in self.everyone if name and same_name(p.player.name, name)), None)

    def refresh(self) -> None:
        """Take in what another running copy has written."""
        self._database.catch_up()

    def choose(self, profile: str) -> None:
        self._current = profile
        latest = "(SELECT max(chosen) + 1 FROM profiles)"
        self._database.write((f"UPDATE profiles SET chosen = {latest} WHERE id = ?", [profile]))

    def add(self, player: Player) -> Player:
        """A new profile like this player, or else the one that already has the name."""
        self.refresh()
        name = fit_name(player.name)
        if known := self.named(name):
            return known.player
        player = replace(player, name=name, profile=fresh_id())
        self._database.write(
            ("INSERT INTO profiles (id) VALUES (?)", [player.profile]),
            _update(player, "name", "avatar", *_HELP),
        )
        return player

    def rename(self, profile: str, name: str) -> bool:
        """False if the name is someone else's."""
        self.refresh()
        name = fit_name(name)
        if (known := self.named(name)) and known.id != profile:
            return False
        self._change(Player(profile=profile, name=name), "name")
        return True

    def keep_avatar(self, player: Player) -> None:
        self._change(player, "avatar")

    def keep_help(self, player: Player) -> None:
        self._change(player, *_HELP)

    def delete(self, profile: str) -> None:
        """With all that they did. If nobody is left, a new profile with no name takes over."""
        tables = {"profiles": "id", "lessons": "profile", "looks": "profile", "results": "profile"}
        self._database.write(
            *((f"DELETE FROM {name} WHERE {key} = ?", [profile]) for name, key in tables.items()),
            (
                "INSERT INTO profiles (id) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM profiles)",
                [fresh_id()],
            ),
        )

    def finish_lesson(self, lesson: str) -> None:
        self._database.write(_insert("IGNORE", "lessons", profile=self.current.id, lesson=lesson))

    def wear(self, place: str, look: str) -> bool:
        """False if the current profile has not unlocked it."""
        current = self.current
        if allowed := may_wear(place, look, current.pearls):
            row = {"profile": current.id, "place": place, "look": look}
            self._database.write(_insert("REPLACE", "looks", **row))
        return allowed

    def count(self, record: Record, seating: Seating, stakes: Stakes) -> bool:
        """Count a game that is over, unless it has been. True once that is safe on the disk."""
        self.refresh()
        statements = []
        for result in results_of(record, seating, stakes):
            profile = self.find(result.profile)
            if profile and result.day and tries(profile, result.day):
                result = replace(result, pearls=0)
            statements.append(_insert("IGNORE", "results", **asdict(result)))
        return self._database.write(*statements)

    def _change(self, player: Player, *names: str) -> None:
        """Only what differs is written, so that another copy's changes to the rest are kept."""
        if known := self.find(player.profile):
            changed = [n for n in names if getattr(player, n) != getattr(known.player, n)]
            if changed:
                self._database.write(_update(player, *changed))


def _update(player: Player, *names: str) -> Statement:
    columns = ", ".join(f"{name} = ?" for name in names)
    values = [getattr(player, name) for name in names]
    return f"UPDATE profiles SET {columns} WHERE id = ?", [*values, player.profile]


def _insert(if_there: str, table: str, /, **row: object) -> Statement:
    """A row for a profile, which is dropped if that profile has been deleted."""
    return (
        f"INSERT OR {if_there} INTO {table} ({', '.join(row)})"
        f" SELECT {', '.join('?' * len(row))} FROM profiles WHERE id = ?",
        [*row.values(), row["profile"]],
    )
