"""A player's own arrangement of their tiles: two tiers of slots. The engine never sees it.

The browser's rack.js must act alike: tests/cases/rack-moves.json holds both to that.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from okey.engine import Tile, Tiles, parse_tile
from okey.play.pieces import Block, Piece, Tier
from okey.play.spacing import Drop, nearest, sets_beside

__all__ = ["COLUMNS", "FEWEST_COLUMNS", "TIERS", "Block", "Piece", "Rack", "Slot", "Tier"]

TIERS = 2
COLUMNS = 16
FEWEST_COLUMNS = 12
_GAP = "."
_FACE_DOWN = "*"


class Slot(NamedTuple):
    tier: int
    column: int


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
    def shape(self) -> tuple[int, int]:
        """Its tiers and columns. A browser's rack may have more tiers than two."""
        return len(self.tiers), self.columns

    @property
    def slots(self) -> list[Slot]:
        return [Slot(tier, at) for tier in range(len(self.tiers)) for at in range(self.columns)]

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
        for tier, cells in enumerate(self.tiers):
            for column, other in enumerate(cells):
                if other and other is piece:
                    return Slot(tier, column)
        return None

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

    def placed(self, pieces: Block, tier: int, left: float, okey: Tile | None = None) -> "Rack":
        """Put pieces down with their left edge at this column; neighbours make room.

        They may come from this rack or from outside. They join a neighbour that is like them,
        and keep a gap from other sets while the tier has one to spare. If the tier is too full,
        a single tile changes places with the one under it, and a longer block stays where it was.
        """
        rest = self.without(*pieces)
        if rest.tiers[tier].count(None) < len(pieces):
            return self._exchanged(pieces, Slot(tier, nearest(left, self.columns - 1)), okey)
        cells = Drop(pieces, left, okey).onto(self.tiers[tier])
        return Rack((*rest.tiers[:tier], tuple(cells), *rest.tiers[tier + 1 :]))

    def left_for(self, pieces: Block, slot: Slot) -> float:
        """Where to place pieces that are sent to a slot: into its gap, or before its tile."""
        cells, size = self.without(*pieces).tiers[slot.tier], len(pieces)
        if cells[slot.column]:
            return slot.column - (size / 2 if size > 1 else 0.25)
        lefts = range(min(slot.column, self.columns - size), max(-1, slot.column - size), -1)
        roomy = (left for left in lefts if not any(cells[left : left + size]))
        return next(roomy, slot.column + (1 - size) / 2)

    def added(self, piece: Piece, okey: Tile | None = None) -> "Rack":
        """Put a new tile in a free slot, moving nothing: alone if it can be, or off the sets."""

        def crowding(slot: Slot) -> tuple[int, bool, bool, int]:
            cells = self.tiers[slot.tier]
            touches = any(cells[max(0, slot.column - 1) : slot.column + 2])
            later = any(cells[slot.column :])
            return sets_beside(cells, slot.column, okey), touches, later, -slot.tier

        return self._with(
            {min((slot for slot in self.slots if not self[slot]), key=crowding): piece}
        )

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

    def standing_as(self, earlier: "Rack") -> "Rack":
        """An earlier arrangement, made of this rack's own pieces as far as they go."""
        spare = [piece for _, piece in self if not earlier.slot_of(piece)]
        strangers = [(slot, piece) for slot, piece in earlier if not self.slot_of(piece)]
        stand_ins: dict[Slot, Piece] = {}
        for unmoved_only in (True, False):
            for slot, piece in strangers:
                twins = (p for p in spare if p.tile is piece.tile and slot not in stand_ins)
                if own := next(
                    (p for p in twins if not unmoved_only or self.slot_of(p) == slot), None
                ):
                    stand_ins[slot] = own
                    spare.remove(own)
        return earlier._with(stand_ins)

    def restored(self, earlier: "Rack", okey: Tile | None = None) -> "Rack":
        """This rack's own pieces, as they stood before. Any that came since find a free slot."""
        rack = self.standing_as(earlier)
        rack = rack.without(*(piece for _, piece in rack if not self.slot_of(piece)))
        for _, piece in self:
            if not rack.slot_of(piece):
                rack = rack.added(piece, okey)
        return rack

    def _with(self, put: Mapping[Slot, Piece]) -> "Rack":
        return Rack(
            tuple(
                tuple(put.get(Slot(tier, column), piece) for column, piece in enumerate(cells))
                for tier, cells in enumerate(self.tiers)
            )
        )

    def _exchanged(self, pieces: Block, slot: Slot, okey: Tile | None) -> "Rack":
        if (home := self.slot_of(pieces[0])) is None:
            return self.added(pieces[0], okey)
        if len(pieces) > 1 or (other := self[slot]) is None:
            return self
        return self._with({slot: pieces[0], home: other})


def _piece(word: str) -> Piece | None:
    if word == _GAP:
        return None
    return Piece(parse_tile(word.removesuffix(_FACE_DOWN)), word.endswith(_FACE_DOWN))
