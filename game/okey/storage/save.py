"""An open game, as the rest of the program sees it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from okey.engine import Rules, State
from okey.play.rack import Rack
from okey.play.rack_past import NO_PASTS, Past
from okey.play.record import Entry, Record
from okey.play.seating import Seating
from okey.progress.stakes import Stakes
from okey.storage.disk import stamp
from okey.storage.game_files import GameFiles
from okey.storage.past_games import is_begun


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """What the list of unfinished games says about one."""

    rules: Rules
    seating: Seating
    scores: tuple[int, ...]
    hand_number: int
    """From 1: the hand in play or, between hands, the next one."""
    stakes: Stakes | None = None
    path: Path = field(default=Path(), compare=False)
    """Names the game to `Store.resume` and `Store.give_up`."""
    played: float = field(default=0, compare=False)
    """When it was last open, in seconds since the epoch."""
    begun: bool = field(default=True, compare=False)
    """Whether a person has moved in it, or a seat has changed hands."""


@dataclass(frozen=True, slots=True)
class Glimpse:
    """What can be told of a saved game without verifying it."""

    seating: Seating
    played: float


def summary_of(
    path: Path, record: Record, state: State, seating: Seating, stakes: Stakes | None
) -> Summary:
    written = stamp(path)
    return Summary(
        rules=state.rules,
        seating=seating,
        scores=state.scores,
        hand_number=len(state.results) + 1,
        stakes=stakes,
        path=path,
        played=written[0] / 1e9 if written else time.time(),
        begun=is_begun(record, seating) or bool(stakes and stakes.seat_changes),
    )


class Save:
    """An open game, from `Store.start` or `Store.resume`. A failing disk never makes it raise."""

    def __init__(self, files: GameFiles) -> None:
        self._files = files
        files.holder = self

    @property
    def path(self) -> Path:
        return self._files.path

    @property
    def record(self) -> Record:
        return self._files.record

    @property
    def seating(self) -> Seating:
        return self._files.seating

    @property
    def stakes(self) -> Stakes | None:
        """None for a game that does not count."""
        return self._files.stakes

    @property
    def racks(self) -> dict[int, Rack]:
        """Each seat's arrangement as last kept, which may be some moves behind the record."""
        return dict(self._files.racks)

    @property
    def pasts(self) -> dict[int, Past]:
        """How a seat's rack stood before the moves that can still be undone."""
        return dict(self._files.pasts)

    def append(self, entry: Entry) -> None:
        self._open_files().append(entry)

    def drop_last(self) -> None:
        self._open_files().drop_last()

    def keep_racks(self, racks: Mapping[int, Rack], pasts: Mapping[int, Past] = NO_PASTS) -> None:
        """Keep these arrangements in place of the earlier ones. Once closed, it does nothing."""
        if self._files.holder is self:
            self._files.keep_table(self.seating, racks, pasts)

    def keep_seating(self, seating: Seating) -> None:
        if self._files.holder is self:
            self._files.keep_table(seating, self._files.racks, self._files.pasts)

    def reseat(self, seating: Seating) -> None:
        """Keep a seating in which seats have passed between people and mascots."""
        self._open_files().reseat(seating)

    def end_early(self) -> None:
        """From now on the game is over, and is counted even if the program is killed."""
        self._open_files().end_early()

    def close(self) -> None:
        """Let any copy resume the game or, if it is over, count it and put it away."""
        if self._files.holder is self:
            self._files.close()

    def _open_files(self) -> GameFiles:
        if self._files.holder is not self:
            raise ValueError("the save is closed")
        return self._files
