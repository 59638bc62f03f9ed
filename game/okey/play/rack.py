"""A player's own arrangement of their tiles: two tiers of slots. The engine never sees it.

The browser's rack.js must act alike: tests/cases/rack-moves.json holds both to that.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from okey.engine import Tile, Tiles, parse_tile

TIERS = 2
COLUMNS = 16
FEWEST_COLUMNS = 12
_GAP = "."
_FACE_DOWN = "*"


@dataclass(eq=False, slots=True)
class Piece:
    """One physical tile, which is never confused with its twin."""

    tile: Tile
    face_down: bool = False


class Slot(NamedTuple):
    tier: int
    column: int


Block = tuple[Piece, ...]
Tier = tuple[Piece | None, ...]


@dataclass(frozen=True, slots=True)
class Rack:
    tiers: tuple[Tier, ...]

    @staticmethod
    def empty(columns: int = COLUMNS) -> "Rack":
        return Rack(((None,) * columns,) * TIERS)

    @staticmethod
    def from_rows(rows: Sequence[str], columns: int = 0) -> "Rack":
        """Read tiers written as `rows` gives them, each filled up to `columns` with gaps."""
        tiers = [[_piece(word) for word in row.split()] for row in rows]
        return Rack(tuple((*tier, *[None] * (columns - len(tier))) for tier in tiers))

    def rows(self) -> list[str]:
        """Each tier as text, like "R1 R2 B7* . K9": a dot is a gap, and a star lies face down."""
        return [
            " ".join(p.tile.name + _FACE_DOWN * p.face_down if p else _GAP for p in tier)
            for tier in self.tiers
        ]

    @property
    def columns(self) -> int:
        return len(self.tiers[0])

    @property
    def tiles(self) -> Tiles:
        return tuple(piece.tile for _, piece in self)

    def __iter__(self) -> Iterator[tuple[Slot, Piece]]:
        for tier, cells in enumerate(self.tiers):
            for column, piece in enumerate(cells):
                if piece:
                    yield Slot(tier, column), piece

    def __getitem__(self, slot: Slot) -> Piece | None:
        return self.tiers[slot.tier][slot.column]

    def slot_of(self, piece: Piece) -> Slot | None:
        return next((slot for slot, other in self if other is piece), None)

    def blocks(self) -> list[Block]:
        """The rows of tiles that stand side by side, with a gap or an edge at each end."""
        return [
            tuple(piece for piece in cells if piece)
            for tier in self.tiers
            for filled, cells in groupby(tier, key=bool)
            if filled
        ]

    def without(self, *pieces: Piece) -> "Rack":
        return Rack(tuple(tuple(None if p in pieces else p for p in tier) for tier in self.tiers))

    def placed(self, pieces: Block, tier: int, left: float) -> "Rack":
        """Put pieces down with their left edge at this column; neighbours make room.

        They may come from this rack or from outside. If the tier is too full, a single tile
        changes places with the one under it, and a longer block stays where it was.
        """
        rest = self.without(*pieces)
        cells = list(rest.tiers[tier])
        size = len(pieces)
        column = _nearest(left, self.columns - size)
        if not any(cells[column : column + size]) and size <= self.columns:
            cells[column : column + size] = pieces
        elif cells.count(None) >= size:
            vacated = {at for at, piece in enumerate(self.tiers[tier]) if piece in pieces}
            cells = _wedged(cells, pieces, left, vacated)
        else:
            return self._exchanged(pieces, Slot(tier, column))
        return Rack((*rest.tiers[:tier], tuple(cells), *rest.tiers[tier + 1 :]))

    def added(self, piece: Piece) -> "Rack":
        """Put a new tile in a free slot, apart from the others if it can be, moving nothing."""

        def crowding(slot: Slot) -> tuple[bool, bool, int]:
            cells = self.tiers[slot.tier]
            touches = any(cells[max(0, slot.column - 1) : slot.column + 2])
            return touches, any(cells[slot.column :]), -slot.tier

        slots = (Slot(tier, column) for tier in range(TIERS) for column in range(self.columns))
        free = [slot for slot in slots if not self[slot]]
        return self.placed((piece,), *min(free, key=crowding))

    def holding(self, tiles: Sequence[Tile]) -> "Rack":
        """The same arrangement, with tiles dropped or added until it holds exactly these."""
        wanted = Counter(tiles)
        rack = self
        for _, piece in self:
            wanted[piece.tile] -= 1
            if wanted[piece.tile] < 0:
                rack = rack.without(piece)
        if not rack.tiles:
            half = (len(tiles) + 1) // 2
            margin = (None,) * ((self.columns - half) // 2)
            rows = [(*margin, *map(Piece, row)) for row in (tiles[:half], tiles[half:])]
            return Rack(tuple(row + (None,) * (self.columns - len(row)) for row in rows))
        for tile in (+wanted).elements():
            rack = rack.added(Piece(tile))
        return rack

    def _exchanged(self, pieces: Block, slot: Slot) -> "Rack":
        if (home := self.slot_of(pieces[0])) is None:
            return self.added(pieces[0])
        if len(pieces) > 1 or (other := self[slot]) is None:
            return self
        return self.without(other).placed(pieces, *slot).placed((other,), *home)


def _piece(word: str) -> Piece | None:
    if word == _GAP:
        return None
    return Piece(parse_tile(word.removesuffix(_FACE_DOWN)), word.endswith(_FACE_DOWN))


def _nearest(place: float, last: int) -> int:
    """Halves go left. With `round`, odd and even columns would behave differently."""
    return max(0, min(last, ceil(place - 0.5)))


def _wedged(
    cells: list[Piece | None], pieces: Block, left: float, vacated: set[int]
) -> list[Piece | None]:
    """Wedge pieces into a tier, and close as many empty slots as they take up.

    A lone gap keeps two sets apart, so it is the last kind of empty slot to be closed.
    """
    size = len(pieces)
    middle = left + size / 2
    closed: set[int] = set()

    def cost(at: int) -> tuple[bool, float]:
        beside = [near for near in (at - 1, at + 1) if near not in closed]
        spare = any(not 0 <= near < len(cells) or cells[near] is None for near in beside)
        return not (spare or at in vacated), abs(at + 0.5 - middle)

    for _ in pieces:
        closed.add(min((at for at, p in enumerate(cells) if not p and at not in closed), key=cost))
    seam = _nearest(middle, len(cells))
    if size == 1 and seam != middle and (closed <= vacated or left % 1 == 0):
        # A tile takes the very slot that it is put squarely on, or slides to along its own tier.
        column = _nearest(left, len(cells) - 1)
        seam = column + (min(closed) < column)
    kept = [(at, piece) for at, piece in enumerate(cells) if at not in closed]
    return [*(p for at, p in kept if at < seam), *pieces, *(p for at, p in kept if at >= seam)]
