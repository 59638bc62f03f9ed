"""Makes room on one tier for a drop, and keeps the gaps that stand between sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from okey.engine import Tile
from okey.play.likeness import alike
from okey.play.pieces import Block, Piece, tiles_of

Cells = Sequence[Piece | None]

_LEAN = 0.25
"""How far off a slot's middle a drop must be, to say which neighbour it is meant for."""
_SPARE, _BETWEEN_LOOSE_TILES, _BESIDE_A_SET = range(3)


def nearest(place: float, last: int) -> int:
    """Halves go left. With `round`, odd and even columns would behave differently."""
    return max(0, min(last, ceil(place - 0.5)))


def row_from(cells: Cells, start: int, step: int, okey: Tile | None) -> Block:
    """The tiles from this column on, going left or right, for as long as they are alike."""
    row: Block = ()
    while 0 <= start < len(cells) and (piece := cells[start]):
        if not alike(tiles_of((*row, piece)), okey):
            break
        row, start = (*row, piece), start + step
    return row


def sets_beside(cells: Cells, column: int, okey: Tile | None) -> int:
    """How many of a slot's two neighbours are the end of a set, or of the makings of one."""
    return sum(len(row_from(cells, column + step, step, okey)) > 1 for step in (-1, 1))


def parts_a_set(cells: Cells, seam: int, okey: Tile | None) -> bool:
    """Whether the tiles on both sides of the seam before this column are alike."""
    return seam < len(cells) and len(row_from(cells, seam, -1, okey)) > 1


@dataclass(frozen=True, slots=True)
class Drop:
    """Pieces let go with their left edge at a column, on a tier that has room for them."""

    pieces: Block
    left: float
    okey: Tile | None

    def onto(self, before: Cells) -> Cells:
        size = len(self.pieces)
        cells = [None if piece in self.pieces else piece for piece in before]
        vacated = {at for at, piece in enumerate(before) if piece in self.pieces}
        column = nearest(self.left, len(cells) - size)
        if any(cells[column : column + size]):
            after = self._wedged(cells, vacated)
        else:
            after = [*cells[:column], *self.pieces, *cells[column + size :]]
        if list(after) == list(before) or (size == 1 and not self._fills_a_gap(cells, after)):
            return after
        for side in self._sides_to_part(after):
            after = self._parted(after, side)
        return after

    def _wedged(self, cells: Cells, vacated: set[int]) -> Cells:
        """Wedge the pieces in, and close as many empty slots as they take up."""
        size = len(self.pieces)
        middle = self.left + size / 2
        closed: set[int] = set()

        def cost(at: int) -> tuple[int, float]:
            need = _SPARE if at in vacated else self._need_for(cells, at, closed)
            return need, abs(at + 0.5 - middle)

        for _ in self.pieces:
            free = (at for at, piece in enumerate(cells) if not piece and at not in closed)
            closed.add(min(free, key=cost))
        seam = nearest(middle, len(cells))
        if size > 1:
            seams = (at for at in range(len(cells) + 1) if not parts_a_set(cells, at, self.okey))
            seam = min(seams, key=lambda at: abs(at - middle))
        elif seam != middle and (closed <= vacated or self.left % 1 == 0):
            # A tile takes the very slot that it is put squarely on, or slides to along its tier.
            column = nearest(self.left, len(cells) - 1)
            seam = column + (min(closed) < column)
        return _rebuilt(cells, closed, seam, self.pieces)

    def _need_for(self, cells: Cells, at: int, closed: set[int]) -> int:
        """How much an empty slot would be missed."""
        beside = [near for near in (at - 1, at + 1) if near not in closed]
        if any(not 0 <= near < len(cells) or cells[near] is None for near in beside):
            return _SPARE
        return _BESIDE_A_SET if sets_beside(cells, at, self.okey) else _BETWEEN_LOOSE_TILES

    def _fills_a_gap(self, cells: Cells, after: Cells) -> bool:
        """Whether a single tile now touches two that stood apart."""
        at = after.index(self.pieces[0])
        if not (0 < at < len(after) - 1 and after[at - 1] and after[at + 1]):
            return False
        return cells.index(after[at + 1]) - cells.index(after[at - 1]) > 1

    def _sides_to_part(self, cells: Cells) -> list[int]:
        """The sides that need a gap, 0 for left and 1 for right, with the longer set's first."""
        first, pieces = cells.index(self.pieces[0]), self.pieces
        rows = (
            row_from(cells, first - 1, -1, self.okey)[::-1],
            row_from(cells, first + len(pieces), 1, self.okey),
        )
        if self._alike(rows[0] + pieces + rows[1]):
            return []
        longer = rows[0] + pieces, pieces + rows[1]
        joins = [side for side in (0, 1) if rows[side] and self._alike(longer[side])]
        lean = self.left - nearest(self.left, len(cells) - len(pieces))
        if len(joins) == 2 and abs(lean) > _LEAN:
            joins = [int(lean > 0)]
        elif len(joins) == 2:
            # Making a set comes before making one longer.
            joins = [max(joins, key=lambda side: (len(longer[side]) == 3, len(longer[side])))]
        is_set = bool(joins) or (len(pieces) > 1 and self._alike(pieces))
        least = 1 if is_set else 2
        sides = [side for side in (0, 1) if side not in joins and len(rows[side]) >= least]
        return sorted(sides, key=lambda side: -len(rows[side]))

    def _parted(self, cells: Cells, side: int) -> Cells:
        """With a gap on this side of the pieces, if the tier has a slot that no set needs."""
        first, last = cells.index(self.pieces[0]), cells.index(self.pieces[-1])
        seam = last + 1 if side else first
        costs = [
            (need, abs(at + 0.5 - seam), at)
            for at, piece in enumerate(cells)
            if not piece
            and (need := self._need_for(cells, at, set())) != _BESIDE_A_SET
            and (need == _SPARE or at not in (first - 1, last + 1))
        ]
        return _rebuilt(cells, {min(costs)[2]}, seam, [None]) if costs else cells

    def _alike(self, pieces: Block) -> bool:
        return alike(tiles_of(pieces), self.okey)


def _rebuilt(cells: Cells, closed: set[int], seam: int, put: Cells) -> Cells:
    kept = [(at, piece) for at, piece in enumerate(cells) if at not in closed]
    return [*(p for at, p in kept if at < seam), *put, *(p for at, p in kept if at >= seam)]
