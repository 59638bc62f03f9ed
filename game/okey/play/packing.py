"""Stands blocks on a rack, each whole and with a gap at its ends, as far as there is room.

The browser's packing.js must act alike: tests/cases/rack-moves.json holds both to that.
"""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from okey.engine import Tile
from okey.play.likeness import alike
from okey.play.pieces import Block, Piece, Tier, tiles_of
from okey.play.rack import TIERS, Rack
from okey.play.spacing import parts_a_set

Shelf = list[Block]


def laid_out(blocks: Sequence[Block], columns: int, okey: Tile, tiers: int = TIERS) -> Rack:
    """Short of room, the last loose blocks fill the corners, and only then do sets touch."""
    parts = [part for block in blocks for part in _split(block, columns, okey)]
    loose = [block for block in parts if not _must_stay_whole(block, okey)]
    tries = [(loose[kept:], 0) for kept in range(len(loose), -1, -1)]
    tries += [(loose, touching) for touching in range(1, columns)]
    for broken, touching in (*tries, (parts, 0)):
        shelves = _shelved([b for b in parts if b not in broken], tiers, columns, touching)
        if shelves and (corners := _corners(shelves, list(chain(*broken)), columns, touching)):
            return Rack(tuple(_tier(*each, columns) for each in zip(shelves, corners, strict=True)))
    raise ValueError("there are more tiles than slots")


def _must_stay_whole(block: Block, okey: Tile) -> bool:
    tiles = tiles_of(block)
    if len(tiles) == 2:
        return tiles[0] is tiles[1] or okey in tiles
    return len(tiles) > 2 and alike(tiles, okey)


def _split(block: Block, columns: int, okey: Tile) -> list[Block]:
    """Parts that each fit a tier: cut between sets if it can be, and else evenly."""
    if len(block) <= columns:
        return [block]
    count = ceil(len(block) / columns)
    even = ceil(len(block) / count)
    cuts = range(len(block) - (count - 1) * columns, columns + 1)
    cut = min(cuts, key=lambda at: (parts_a_set(block, at, okey), abs(at - even)))
    return [block[:cut], *_split(block[cut:], columns, okey)]


def _count(shelf: Shelf) -> int:
    return sum(map(len, shelf))


def _used(shelf: Shelf) -> int:
    """Slots, with the gap after each block."""
    return _count(shelf) + len(shelf)


def _shelved(blocks: Shelf, tiers: int, columns: int, touching: int) -> list[Shelf] | None:
    """Whole blocks: in reading order if that fits, and else any way that does.

    Each tier may do without `touching` of its gaps.
    """
    shelves: list[Shelf] = [[] for _ in range(tiers)]
    tried: set[object] = set()

    def place(at: int, lowest: int, in_order: bool) -> bool:
        if at == len(blocks):
            return True
        state = in_order and lowest + 1, *sorted((_count(s), len(s)) for s in shelves)
        if state in tried:
            return False
        tried.add(state)
        size = len(blocks[at])
        for tier in range(lowest if in_order else 0, tiers):
            shelf = shelves[tier]
            if _used(shelf) + size <= columns + touching and _count(shelf) + size <= columns:
                shelf.append(blocks[at])
                if place(at + 1, tier, in_order):
                    return True
                shelf.pop()
        return False

    if not (place(0, 0, True) or place(0, 0, False)):
        return None
    if [] in shelves and len(last := shelves[shelves.index([]) - 1]) > 1:
        # Loose tiles come last, and are easier to see on a tier of their own.
        shelves[shelves.index([])].append(last.pop())
    return shelves


def _corners(
    shelves: list[Shelf], loose: list[Piece], columns: int, touching: int
) -> list[Block] | None:
    """The loose tiles that go at the end of each tier. The roomiest is filled first."""
    counts = [0] * len(shelves)
    for extra in range(touching + 1):
        for tier, shelf in sorted(enumerate(shelves), key=lambda each: _used(each[1])):
            room = min(columns + extra - _used(shelf), columns - _count(shelf))
            counts[tier] += max(0, min(room - counts[tier], len(loose) - sum(counts)))
    if sum(counts) < len(loose):
        return None
    return [tuple(loose[sum(counts[:at]) :][:count]) for at, count in enumerate(counts)]


def _tier(shelf: Shelf, corner: Block, columns: int) -> Tier:
    """The last gaps between sets go first, since a pair that touches a loose tile is not read."""
    gaps = max(0, columns - _count(shelf) - len(corner) - bool(corner))
    cells: list[Piece | None] = []
    for at, block in enumerate(shelf):
        cells += [*[None] * (0 < at <= gaps), *block]
    if shelf and len(cells) + len(corner) < columns:
        cells.append(None)
    return (*cells, *corner, *[None] * (columns - len(cells) - len(corner)))
