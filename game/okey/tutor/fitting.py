"""Stands a lesson's tiles on a rack of any shape, keeping the room that is left for a tile."""

from collections.abc import Sequence

from okey.engine import Tile, View, is_set
from okey.play.arranging import marks
from okey.play.likeness import alike
from okey.play.packing import laid_out
from okey.play.pieces import tiles_of
from okey.play.rack import COLUMNS, Block, Piece, Rack, Tier

Shape = tuple[int, int]
"""Tiers and columns."""
_TIERS, _COLUMNS, _FEWEST_SLOTS = range(2, 5), range(8, 33), 24


def is_a_shape(tiers: int, columns: int) -> bool:
    """Whether a rack may have it. There must be room to move any game's tiles about."""
    return tiers in _TIERS and columns in _COLUMNS and tiers * columns >= _FEWEST_SLOTS


def rack_from(rows: Sequence[str]) -> Rack | None:
    """Of rows that a stranger wrote. None unless they make a whole rack. May raise BadInput."""
    widths = {len(row.split()) for row in rows}
    return Rack.from_rows(rows) if len(widths) == 1 and is_a_shape(len(rows), *widths) else None


def fitted(rows: Sequence[str], shape: Shape, view: View) -> Rack:
    """It holds the view's tiles. The same sets stand on it, unless one is longer than a tier."""
    tiers, columns = shape
    widest = max(COLUMNS, *(len(row.split()) for row in rows))
    rack = (rack_from(rows) or Rack.from_rows(rows, widest)).holding(view.rack)
    if len(rack.tiers) == tiers and not any(any(cells[columns:]) for cells in rack.tiers):
        return Rack(tuple((*cells, *[None] * columns)[:columns] for cells in rack.tiers))
    for blocks in _with_less_and_less_room(rack, view.okey):
        if sum(map(len, blocks)) <= tiers * columns:
            stood = laid_out(blocks, columns, view.okey, tiers)
            stood = stood.without(*(piece for _, piece in stood if not rack.slot_of(piece)))
            if set(marks(stood, view)) == set(marks(rack, view)):
                return stood
    return laid_out(rack.blocks(), columns, view.okey, tiers)


def _with_less_and_less_room(rack: Rack, okey: Tile) -> list[list[Block]]:
    """An okey that is not the rack's own holds a place, as it joins any set that it stands by."""
    return [
        [block for cells in rack.tiers for block in _roomy(cells, okey, longest)]
        for longest in (COLUMNS, 2, 0)
    ]


def _roomy(cells: Tier, okey: Tile, longest: int) -> list[Block]:
    """A tier's blocks. The makings of a set, if no longer than this, keep their wider gaps."""
    blocks: list[Block] = []
    for block in Rack((cells,)).blocks():
        start = cells.index(block[0])
        end = start + len(block)
        if start > 1 and _wait_for_a_third(blocks[-1:], cells[start - 2], block, okey):
            blocks[-1] += (Piece(okey), *block)
        elif 2 <= len(block) <= longest and alike(tiles_of(block), okey):
            before = start > 0 and not any(cells[max(0, start - 3) : start])
            after = not any(cells[end : end + 2])
            blocks.append((*[Piece(okey)] * before, *block, *[Piece(okey)] * after))
        else:
            blocks.append(block)
    return blocks


def _wait_for_a_third(last: list[Block], across: Piece | None, block: Block, okey: Tile) -> bool:
    """Whether these are two lone tiles, with one slot between them for the rest of their run."""
    if across is None or last != [(across,)] or len(block) > 1:
        return False
    return bool(is_set((across.tile, okey, block[0].tile), okey)) and okey is not across.tile
