"""Games that are over, or were given up. The latest are kept."""

import glob
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from okey.engine import Rules
from okey.errors import BadInput
from okey.play.record import Played, Record, read_record, replay
from okey.play.seating import Player, Seating
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, remove
from okey.storage.locks import Lock
from okey.storage.order import newest_first, put_first
from okey.storage.table_file import peek_table, table_path

MOST_PAST_GAMES = 200
_DEFAULT_AVATARS = ("otter", "fish", "heron", "snail")


@dataclass(frozen=True, slots=True, kw_only=True)
class PastGame:
    path: Path
    ended: float
    rules: Rules
    seating: Seating
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """None of them, in a game that was given up."""
    ended_early: bool = False
    stakes: Stakes | None = None


def past_games(folder: Path) -> list[Path]:
    """The latest first."""
    return newest_first(folder / "past")


def read_past(path: Path) -> PastGame | None:
    """None for a game that cannot be read, or that was given up before anybody had played."""
    try:
        record, ended = read_record(path, forgive_torn_end=True), path.stat().st_mtime
    except (BadInput, OSError):
        return None
    state, seating = replay(record), seating_beside(path, record.rules)
    if not (state.results or is_begun(record, seating)):
        return None
    return PastGame(
        path=path,
        ended=ended,
        rules=state.rules,
        seating=seating,
        scores=state.scores,
        winners=state.winners,
        ended_early=state.ended_early,
        stakes=peek_table(path, state.rules)[1],
    )


def is_begun(record: Record, seating: Seating) -> bool:
    """Whether a move has been made from a person's seat."""
    seats = seating.with_everyone_back().people
    return any(isinstance(entry, Played) and entry.seat in seats for entry in record.entries)


def seating_beside(path: Path, rules: Rules) -> Seating:
    """Who played a record, if its table file says."""
    if seating := peek_table(path, rules)[0]:
        return seating.with_everyone_back()
    return Seating(tuple(Player(avatar=avatar) for avatar in _DEFAULT_AVATARS[: rules.players]))


def archive(disk: Disk, path: Path, lock: Lock) -> None:
    """Move a save among the past games, and let go of its lock for good."""
    past = disk.folder / "past"
    try:
        past.mkdir(exist_ok=True)
        # The oldest go first, so that the game which arrives is never one of them.
        for old in newest_first(past)[MOST_PAST_GAMES - 1 :]:
            remove(old, table_path(old))
        with suppress(FileNotFoundError):
            path.replace(past / path.name)
            table_path(path).replace(table_path(past / path.name))
    except OSError as error:
        disk.cannot_write(error)
        lock.release()
    else:
        put_first(past / path.name)
        lock.release()
        remove(lock.path, *path.parent.glob(f"{glob.escape(path.stem)}.*.tmp"))
