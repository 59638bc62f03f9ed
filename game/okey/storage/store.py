"""The way in to everything that is kept."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_data_path

from okey.engine import Rules, State
from okey.errors import BadInput
from okey.i18n import N_
from okey.play.record import NewerRecord, Record, read_record, replay
from okey.play.seating import Seating, against_mascots
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, Newer, fresh_name, remove
from okey.storage.documents import read_bytes
from okey.storage.game_files import GameFiles, lock_for
from okey.storage.locks import TIMEOUT, Lock
from okey.storage.order import newest_first, put_first
from okey.storage.past_games import archive
from okey.storage.profiles import Profiles
from okey.storage.save import Save, Summary
from okey.storage.settings import Settings
from okey.storage.settings_file import SettingsFile
from okey.storage.table_file import TableFields, read_table, table_path

MOST_RECORD_BYTES = 8 * 1024 * 1024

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
        self._verified: tuple[bytes, Record, State] | None = None
        self._profiles: Profiles | None = None

    @property
    def folder(self) -> Path:
        return self._disk.folder

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    @property
    def profiles(self) -> Profiles:
        """Opened when first wanted. Games that were killed before they were counted count then."""
        if self._profiles is None:
            self._profiles = Profiles(self._disk)
            for files, _state in self._on_disk():
                files.lock.release()
        return self._profiles

    def save_settings(self) -> None:
        self._settings_file.save()

    def take_notices(self) -> list[str]:
        """The messages for the player that have not been taken before."""
        return self._disk.take_notices()

    def unfinished(self) -> Summary | None:
        """The latest unfinished game that no other running copy has open."""
        found = self._latest()
        self._offered = found[0].path if found else None
        if found is None:
            return None
        files, state = found
        if files not in self._own:
            files.lock.release()
        files.note_try()
        return Summary(
            rules=state.rules,
            seating=files.seating,
            scores=state.scores,
            hand_number=len(state.results) + 1,
            stakes=files.stakes,
        )

    def start(self, record: Record, seating: Seating, stakes: Stakes | None = None) -> Save:
        """Only a game with stakes is counted when it ends."""
        path = self._saves / f"{fresh_name()}.jsonl"
        return self._open(self._files(path, lock_for(path), record, (seating, {}, stakes)))

    def resume(self) -> Save | None:
        found = self._latest()
        return self._open(found[0]) if found else None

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
            if path in passed_over:
                continue
            lock = lock_for(path)
            # A game on a read-only disk cannot be locked, but it can still be played.
            with suppress(OSError):
                # Another copy's title screen holds the lock for a moment, as this one does.
                if not lock.take(TIMEOUT if path == self._offered else 0.0):
                    continue
            if found := self._read(path, lock):
                yield found
            else:
                lock.release()

    def _read(self, path: Path, lock: Lock) -> tuple[GameFiles, State] | None:
        try:
            record, state = self._verify(path)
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

    def _verify(self, path: Path) -> tuple[Record, State]:
        """Checking every move is the slow part, so it is not done again for the same bytes."""
        content = read_bytes(path, MOST_RECORD_BYTES)
        if self._verified is None or self._verified[0] != content:
            record = read_record(path, forgive_torn_end=True)
            self._verified = content, record, replay(record)
        return self._verified[1:]

    def _default_seating(self, rules: Rules) -> Seating:
        """The best guess at who sat at a game whose seating is lost."""
        last = self.settings.last_seating
        if last and self.settings.last_rules == rules and len(last.players) == rules.players:
            return last
        return against_mascots(rules.players, self.profiles.me)


def home_folder(folder: str | os.PathLike[str] | None = None) -> Path:
    if named := folder or os.environ.get("OKEY_HOME"):
        # Unlike Path.expanduser, this does not raise when there is no such home.
        return Path(os.path.expanduser(named))  # noqa: PTH111
    try:
        return user_data_path("pond-okey", appauthor=False)
    except (RuntimeError, OSError, ValueError):
        # An account with no home folder, as in some containers and kiosks.
        return Path(".pond-okey")
