"""Where each set lies on the felt. It is given its place when it is laid, with room to grow.

Sets fill rows from the top, and pairs from the bottom. The places are worked out from the hand's
history alone, so they are the same after Undo, after Continue and in a replay.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from pygame import FRect

from okey.engine import Added, Event, Laid, TableSet
from okey.engine.table_sets import SetKind
from okey_scenes.ui import tile_art

_BETWEEN_ROWS = 0.6
CAPTION = 66
"""The width kept for the name of the pairs' tray."""

# These are in tile widths.
_GAP = 0.36
_FACE = 0.85
_ROOMY, _SNUG, _TIGHT = 2, 1, 0
"""The room that is left at each open end of a set."""


@dataclass(frozen=True, slots=True)
class Spread:
    zoom: float
    sets: dict[int, FRect]
    faces: dict[int, FRect]
    """Where the owner's face heads a stretch of sets, by the first of them."""
    tray: FRect | None = None
    """The pairs' area, once there are any."""


def spread(sets: Sequence[TableSet], history: Sequence[Event], area: FRect, rows: int) -> Spread:
    """Start with so many rows. A table too full for them gets more, in smaller tiles."""
    felt = _Felt(area, rows)
    additions = [event for event in history if isinstance(event, Added)]
    lots = [_as_laid(at, laid, additions) for at, laid in enumerate(sets)]
    told = [event for event in history if isinstance(event, Laid | Added)]
    untold = next((event.first for event in told if isinstance(event, Laid)), len(lots))
    for lot in lots[:untold]:
        felt.lay(lot)
    for event in told:
        if isinstance(event, Added):
            felt.grow(lots[event.set], low=event.at == 0)
        else:
            for lot in lots[event.first : event.first + len(event.sets)]:
                felt.lay(lot)
    return felt.measured()


@dataclass(slots=True, eq=False)
class _Lot:
    """The stretch of a row that a set takes, or the face before it."""

    at: int
    owner: int
    kind: SetKind | Literal["face"]
    size: float
    below: int = 0
    above: int = 0
    """How many more tiles each end could take."""
    x: float = 0

    @property
    def end(self) -> float:
        return self.x + self.size


def _as_laid(at: int, laid: TableSet, additions: Sequence[Added]) -> _Lot:
    later = [event.at for event in additions if event.set == at]
    size, below, above = len(laid.tiles) - len(later), 0, 0
    if laid.kind == "run":
        below = laid.tiles[later.count(0)].face.number - 1
        above = max(0, 13 - below - size)
    elif laid.kind == "group":
        above = 4 - size
    return _Lot(at, laid.owner, laid.kind, size, below, above)


_Row = list[_Lot]


class _Felt:
    def __init__(self, area: FRect, rows: int) -> None:
        self._area, self._rows = area, rows
        self._sets: list[_Row] = []
        self._pairs: list[_Row] = []

    def lay(self, lot: _Lot) -> None:
        while not any(self._put(lot, row, spare) for row, spare in self._choices(lot)):
            self._rows += 1

    def grow(self, lot: _Lot, low: bool) -> None:
        """Its tiles stay put if there is room. Otherwise the row moves as little as it can."""
        lot.size += 1
        if low:
            lot.x, lot.below = lot.x - 1, max(0, lot.below - 1)
        else:
            lot.above = max(0, lot.above - 1)
        row = next(row for row in self._sets if lot in row)
        while _packed(row) > self._columns:
            self._rows += 1
        _push_left(row[: row.index(lot) + 1], lot.end)
        _push_right(row)
        _push_left(row, self._columns)

    def measured(self) -> Spread:
        area, width = self._area, tile_art.WIDTH * self._zoom
        height = area.height / self._rows
        sets: dict[int, FRect] = {}
        faces: dict[int, FRect] = {}
        upwards = [(self._rows - 1 - step, row) for step, row in enumerate(self._pairs)]
        for line, row in [*enumerate(self._sets), *upwards]:
            for lot in row:
                box = FRect(
                    area.x + lot.x * width, area.y + line * height, lot.size * width, height
                )
                (faces if lot.kind == "face" else sets)[lot.at] = box
        deep = len(self._pairs) * height
        tray = FRect(area.x, area.bottom - deep, area.width, deep) if deep else None
        return Spread(self._zoom, sets, faces, tray)

    @property
    def _zoom(self) -> float:
        return int(100 * (self._area.height / self._rows - _BETWEEN_ROWS) / tile_art.HEIGHT) / 100

    @property
    def _columns(self) -> float:
        return self._area.width / (tile_art.WIDTH * self._zoom)

    def _choices(self, lot: _Lot) -> Iterator[tuple[_Row, int | None]]:
        """Beside its owner's, in a new row, or after another's. One row is saved for pairs."""
        rows = self._pairs if lot.kind == "pair" else self._sets
        free = self._rows - len(self._sets) - len(self._pairs)
        saved = lot.kind != "pair" and not self._pairs
        own = [row for row in rows if row[-1].owner == lot.owner]
        emptiest = sorted(rows, key=lambda row: row[-1].end)
        yield from ((row, _ROOMY) for row in own)
        if lot.kind == "pair":
            yield from ((row, _ROOMY) for row in emptiest)
        if free > saved:
            yield [], _ROOMY
        yield from ((row, _SNUG) for row in own)
        yield from ((row, spare) for spare in (_ROOMY, _SNUG) for row in emptiest)
        if free:
            yield from (([], spare) for spare in (_ROOMY, _TIGHT))
        if lot.kind != "pair":
            yield from ((row, None) for row in sorted(own, key=_packed) + sorted(rows, key=_packed))

    def _put(self, lot: _Lot, row: _Row, spare: int | None) -> bool:
        """At the row's end, if it fits with so much to spare. With None, the row closes up."""
        room, limit = spare or 0, self._columns
        x = row[-1].end + min(room, row[-1].above) + _GAP if row else 0
        new = [lot]
        if not row or row[-1].owner != lot.owner:
            new.insert(0, _Lot(lot.at, lot.owner, "face", _FACE, x=x))
            x += _FACE + _GAP
        lot.x = x + min(room, lot.below)
        if lot.kind == "pair" and (not self._pairs or row is self._pairs[0]):
            limit *= 1 - CAPTION / self._area.width
        if (_packed(row + new) if spare is None else lot.end + min(room, lot.above)) > limit:
            return False
        if not row:
            (self._pairs if lot.kind == "pair" else self._sets).append(row)
        row += new
        _push_left(row, limit)
        return True


def _packed(row: _Row) -> float:
    """Its width with no room to spare."""
    return sum(lot.size + _GAP for lot in row) - _GAP


def _push_right(row: _Row) -> None:
    row[0].x = max(row[0].x, 0)
    for before, lot in pairwise(row):
        lot.x = max(lot.x, before.end + _GAP)


def _push_left(row: _Row, limit: float) -> None:
    for lot in reversed(row):
        lot.x = min(lot.x, limit - lot.size)
        limit = lot.x - _GAP
