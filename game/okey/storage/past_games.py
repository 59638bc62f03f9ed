"""Games that are over, or were given up. The latest are kept."""

import glob
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from okey.engine import Rules
from okey.errors import BadInput
from okey.play.record import read_record, replay
from okey.play.seating import Player, Seating
from okey.storage.disk import Disk, Newer, remove
from okey.storage.documents import read_document
from okey.storage.locks import Lock
from okey.storage.order import newest_first, put_first
from okey.storage.table_file import FORMAT, VERSION, table_path
from okey.storage.values import Reader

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


def past_games(folder: Path) -> list[Path]:
    """The latest first."""
    return newest_first(folder / "past")


def read_past(path: Path) -> PastGame | None:
    """None for a game that cannot be read, or that was given up in its first hand."""
    try:
        state, ended = replay(read_record(path, forgive_torn_end=True)), path.stat().st_mtime
    except (BadInput, OSError):
        return None
    if not state.results:
        return None
    return PastGame(
        path=path,
        ended=ended,
        rules=state.rules,
        seating=seating_beside(path, state.rules),
        scores=state.scores,
        winners=state.winners,
    )


def seating_beside(path: Path, rules: Rules) -> Seating:
    """Who played a record, if its table file says. It may be anyone's file, so it is only read."""
    with suppress(OSError, BadInput, Newer):
        fields = read_document(table_path(path), FORMAT, VERSION)
        if seating := Reader().seating(fields.get("seating"), "seating", rules):
            return seating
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
