"""The way in to everything that is kept."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from okey.engine import Rules, State
from okey.errors import BadInput
from okey.i18n import N_
from okey.play.record import NewerRecord, Record, replay
from okey.play.seating import Seating, against_mascots
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, Newer, fresh_name, remove, stamp
from okey.storage.game_files import GameFiles, lock_for
from okey.storage.home import home_folder
from okey.storage.kept_seats import KeptSeats
from okey.storage.locks import TIMEOUT, Lock
from okey.storage.online_games import OnlineGameFiles
from okey.storage.order import newest_first, put_first
from okey.storage.past_games import archive
from okey.storage.profiles import Profiles
from okey.storage.save import Glimpse, Save, Summary, summary_of
from okey.storage.settings import Settings
from okey.storage.settings_file import SettingsFile
from okey.storage.table_file import TableFields, peek_table, read_table, table_path
from okey.storage.verified import Verified, rules_of

LOOKED_AT = 3
"""How many unfinished games are read unasked, so that hundreds cost no more than a few."""
_QUICKLY_CHECKED = 6000
"""Bytes of records, or about two hands."""

_DAMAGED = N_("A saved game could not be read, so it cannot be continued.")
_NEWER = N_("A saved game is from a newer Pond Okey, so this one cannot continue it.")


class Store:
    """Settings, saves and profiles. Trouble with the disk becomes a notice, and never raises."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._disk = Disk(home_folder(folder))
        self._saves = self._disk.folder / "saves"
        self._settings_file = SettingsFile(self._disk)
        self._own: list[GameFiles] = []
        self._offered: Path | None = None
        self._abandoned: set[Path] = set()
        self._verified = Verified()
        self.checking = False
        """Whether the steps of `put_off_checks` have yet to end."""
        self._profiles: Profiles | None = None

    @property
    def folder(self) -> Path:
        return self._disk.folder

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def profiles(self) -> Profiles:
        """Opened when first wanted. A game that was killed before it was counted counts then.

        It is among the latest. If other copies have buried it, it counts when it is described.
        """
        if self._profiles is None:
            self._profiles = Profiles(self._disk, self.settings.level)
            if not self.checking:
                self._count_the_killed()
        return self._profiles

    @cached_property
    def seats(self) -> KeptSeats:
        return KeptSeats(self._disk, self._settings_file)

    def save_settings(self) -> None:
        self._settings_file.save()

    def take_notices(self) -> list[str]:
        """The messages for the player that have not been taken before."""
        return self._disk.take_notices()

    def unfinished(self) -> Summary | None:
        """The latest unfinished game that no other running copy has open."""
        found = self._latest()
        self._offered = found[0].path if found else None
        return self._summary(*found) if found else None

    def put_off_checks(self) -> Iterator[None] | None:
        """If the latest saves are slow to verify, short steps that do it. Every call still works.

        Until they end, a game that was killed before it was counted may not have been.
        """
        paths, size = [] if self._held() else self.saved_games()[:LOOKED_AT], 0
        for path in paths:
            with suppress(OSError, BadInput):
                size += self._verified.bytes_to_check(path)
        if size <= _QUICKLY_CHECKED:
            return None
        self.checking = True
        return self._check(paths)

    def likely_unfinished(self) -> Glimpse | None:
        """What `unfinished` will tell, unless that game turns out to be damaged or over."""
        for path in self.saved_games()[:LOOKED_AT]:
            with suppress(OSError, BadInput):
                seating, written = peek_table(path, rules_of(path))[0], stamp(path)
                if seating and written and (lock := lock_for(path)).take():
                    lock.release()
                    return Glimpse(seating, written[0] / 1e9)
        return None

    def saved_games(self) -> list[Path]:
        """The latest first. None is read, so `describe` may find that some cannot be continued."""
        own = [files.path for files in reversed(self._held())]
        passed_over = self._abandoned.union(own)
        return own + [path for path in newest_first(self._saves) if path not in passed_over]

    def describe(self, path: Path) -> Summary | None:
        """One of the saved games, even if another copy has it open. None if it is over or gone."""
        if found := self._take(path):
            return self._summary(*found)
        with suppress(OSError, BadInput):
            record, state = self._verified.read(path)
            seating, stakes = peek_table(path, record.rules)
            if seating and not state.over and path not in self._abandoned:
                return summary_of(path, record, state, seating, stakes)
        return None

    def under_way(self, rules: Rules, seating: Seating, stakes: Stakes) -> Summary | None:
        """The unfinished game that a new one like this would only double.

        That is the same person's daily deal or career match, or else a game at the same table in
        which nobody has moved yet.
        """
        paths = self.saved_games() if stakes.is_match else self.saved_games()[:LOOKED_AT]
        own = {files.path: (files.seating, files.stakes) for files in self._own}
        wanted = self._occasion(seating, stakes)
        for path in paths:
            # A table file is quick to read, and a record is not.
            if self._occasion(*(own.get(path) or peek_table(path, rules))) == wanted:
                game = self.describe(path)
                if game and game.rules == rules and (stakes.is_match or not game.begun):
                    return game
        return None

    def start(self, record: Record, seating: Seating, stakes: Stakes | None = None) -> Save:
        """Only a game with stakes is counted when it ends."""
        path = self._saves / f"{fresh_name()}.jsonl"
        return self._open(self._files(path, lock_for(path), record, (seating, {}, stakes, {})))

    def resume(self, path: Path | None = None) -> Save | None:
        """The latest game, or this one. None if it is over, gone or open in another copy."""
        found = self._take(path, TIMEOUT) if path else self._latest()
        return self._open(found[0]) if found else None

    def online_game(self, key: str) -> OnlineGameFiles:
        return OnlineGameFiles(self._disk, key)

    def give_up(self, path: Path) -> bool:
        """Put this game among the past games. False if it is over, gone or open in another copy."""
        if found := self._take(path, TIMEOUT):
            found[0].note_try()
            found[0].give_up()
            self._abandoned.add(path)
        return found is not None

    def abandon(self) -> None:
        """Put the game that `unfinished` last described among the past games."""
        if self._offered is None:
            self.unfinished()
        path, self._offered = self._offered, None
        if path is None:
            return
        if files := next((f for f in self._held() if f.path == path), None):
            files.give_up()
        else:
            try:
                if not (lock := lock_for(path)).take(TIMEOUT):
                    return
                archive(self._disk, path, lock)
            except OSError as error:
                self._disk.cannot_write(error)
        self._abandoned.add(path)

    def _files(self, path: Path, lock: Lock, record: Record, table: TableFields) -> GameFiles:
        return GameFiles(self._disk, path, lock, record, *table, lambda: self.profiles)

    def _open(self, files: GameFiles) -> Save:
        if files not in self._own:
            if files.catch_up():
                put_first(files.path)
            self._own.append(files)
        return Save(files)

    def _held(self) -> list[GameFiles]:
        """The games that are open here, or closed and still waiting for the disk."""
        for files in self._own:
            if files.holder is None:
                files.close()
        self._own = [files for files in self._own if not files.released]
        return self._own

    def _latest(self) -> tuple[GameFiles, State] | None:
        """The game to offer, with its lock taken. Damaged and finished ones are put away."""
        for files in reversed(self._held()):
            if not (state := replay(files.record)).over:
                return files, state
        return next(self._on_disk(), None)

    def _on_disk(self) -> Iterator[tuple[GameFiles, State]]:
        """The unfinished games that nobody has open, latest first, each with its lock taken."""
        passed_over = self._abandoned | {files.path for files in self._own}
        for path in newest_first(self._saves):
            # Another copy's title screen holds the lock for a moment, as this one does.
            patience = TIMEOUT if path == self._offered else 0.0
            if path not in passed_over and (found := self._take_from_disk(path, patience)):
                yield found

    def _take(self, path: Path, patience: float = 0.0) -> tuple[GameFiles, State] | None:
        if files := next((files for files in self._held() if files.path == path), None):
            return None if (state := replay(files.record)).over else (files, state)
        # Taking the lock of a game that has gone would leave a lock file behind for good.
        if path in self._abandoned or stamp(path) is None:
            return None
        return self._take_from_disk(path, patience)

    def _take_from_disk(self, path: Path, patience: float) -> tuple[GameFiles, State] | None:
        lock = lock_for(path)
        # A game on a read-only disk cannot be locked, but it can still be played.
        with suppress(OSError):
            if not lock.take(patience):
                return None
        if (found := self._read(path, lock)) is None:
            lock.release()
        return found

    def _summary(self, files: GameFiles, state: State) -> Summary:
        if files not in self._own:
            files.lock.release()
        files.note_try()
        return summary_of(files.path, files.record, state, files.seating, files.stakes)

    def _occasion(self, seating: Seating | None, stakes: Stakes | None) -> object:
        """What two tables have in common when one would double the other."""
        if seating and stakes and stakes.is_match:
            profile = self.profiles.owner(seating.players[0])
            return profile and profile.id, stakes.day, stakes.pad
        return stakes and seating

    def _read(self, path: Path, lock: Lock) -> tuple[GameFiles, State] | None:
        try:
            record, state = self._verified.read(path)
        except FileNotFoundError:
            return None
        except (OSError, BadInput) as error:
            cause = Newer() if isinstance(error, NewerRecord) else error
            if self._disk.report(cause, _DAMAGED, _NEWER, path, table_path(path)):
                lock.release()
                remove(lock.path)
            return None
        default = partial(self._default_seating, record.rules)
        files = self._files(path, lock, record, read_table(self._disk, path, record.rules, default))
        if not state.over:
            return files, state
        if files.stakes is None or (self._profiles and files.count()):
            archive(self._disk, path, lock)
        return None

    def _check(self, paths: list[Path]) -> Iterator[None]:
        for path in paths:
            # Damage is reported when the game is read.
            with suppress(OSError, BadInput):
                if all(files.path != path for files in self._own):
                    yield from self._verified.check(path)
        self.checking = False
        if self._profiles:
            self._count_the_killed()

    def _count_the_killed(self) -> None:
        for files, _state in islice(self._on_disk(), LOOKED_AT):
            files.lock.release()

    def _default_seating(self, rules: Rules) -> Seating:
        """The best guess at who sat at a game whose seating is lost."""
        last = self.settings.last_seating
        if last and self.settings.last_rules == rules and len(last.players) == rules.players:
            return last
        return against_mascots(rules.players, self.profiles.me)
