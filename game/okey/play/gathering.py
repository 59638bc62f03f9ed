"""The moves on a rack that bring some of its tiles together as a set, one move at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product

from okey.engine import Tile, Tiles, View, is_set
from okey.play.arranging import marks
from okey.play.rack import Block, Piece, Rack, Slot

_BREAKING_A_SET = 5
_is_set = lru_cache(maxsize=8192)(is_set)
"""The same few thousand orders of three are tried after each move on the rack."""


@dataclass(frozen=True, slots=True)
class Gathering:
    """A set to make, and the next move towards it, which always ends on an empty slot."""

    block: Block
    piece: Piece
    to: Slot
    effort: int
    """Falls with each move that is made as told."""


def standing_sets(rack: Rack, view: View, holding: Tiles = ()) -> list[Block]:
    """The runs and groups that stand on the rack and have these tiles in them."""
    return [
        block
        for block in marks(rack, view)
        if len(block) > 2 and Counter(holding) <= Counter(piece.tile for piece in block)
    ]


def gather(rack: Rack, view: View, tiles: Tiles) -> Gathering | None:
    """The quickest way to stand just these tiles together."""
    pieces = sorted((p for _, p in rack if p.tile in tiles), key=lambda p: tiles.index(p.tile))
    orders = permutations(pieces, len(tiles))
    return _quickest(rack, view, (o for o in orders if Counter(_faces(o)) == Counter(tiles)))


def gather_any(rack: Rack, view: View, holding: Tiles = ()) -> Gathering | None:
    """The quickest way to one more set that has these tiles in it, from tiles that are in none."""
    placed = {piece for block in standing_sets(rack, view) for piece in block}
    threes = permutations((piece for _, piece in rack if piece not in placed), 3)
    return _quickest(rack, view, (o for o in threes if set(holding) <= set(_faces(o))))


def squeeze(rack: Rack, view: View, tiles: Tiles) -> Gathering | None:
    """One move that makes this set in a narrow gap, since the tiles beside it slide away."""
    standing = len(standing_sets(rack, view))
    own = [(slot, piece) for slot, piece in rack if piece.tile in tiles]
    beside = {Slot(slot.tier, slot.column + side) for slot, _piece in own for side in (-1, 1)}
    gaps = [slot for slot in rack.slots if slot in beside and not rack[slot]]
    for (_slot, piece), gap in product(own, gaps):
        after = rack.placed((piece,), *gap, view.okey)
        made = standing_sets(after, view, tiles)
        if made and len(standing_sets(after, view)) >= standing:
            return Gathering(made[0], piece, gap, effort=1)
    return None


def go_together(one: Tile, other: Tile, okey: Tile) -> bool:
    """Whether some third tile makes a set of these two."""
    orders = (order for third in Tile for order in permutations((one, other, third)))
    return any(is_set(order, okey) for order in orders)


def moved_piece(before: Rack, after: Rack) -> Piece:
    """The one that went furthest, since its neighbours only slide aside."""

    def travelled(placed: tuple[Slot, Piece]) -> int:
        slot, was = placed[0], before.slot_of(placed[1]) or placed[0]
        return abs(slot.column - was.column) + 2 * abs(slot.tier - was.tier)

    return max(after, key=travelled)[1]


def _faces(block: Block) -> Tiles:
    return tuple(piece.tile for piece in block)


def _quickest(rack: Rack, view: View, orders: Iterable[Block]) -> Gathering | None:
    in_sets = {piece for block in standing_sets(rack, view) for piece in block}
    ways = (
        way
        for block in orders
        if _is_set(_faces(block), view.okey)
        for way in _ways(rack, block, in_sets)
    )
    return min(ways, key=lambda way: way.effort, default=None)


def _ways(rack: Rack, block: Block, in_sets: set[Piece]) -> Iterator[Gathering]:
    """One for each stretch of the rack where the block could stand with a gap at each end."""
    slots = rack.slots
    for tier, first in slots:
        if first + len(block) > rack.columns:
            continue
        homes = {Slot(tier, first + at): piece for at, piece in enumerate(block)}
        ends = max(0, first - 1), min(rack.columns, first + len(block) + 1)
        stretch = [Slot(tier, column) for column in range(*ends)]
        astray = [(piece, slot) for slot, piece in homes.items() if rack[slot] is not piece]
        in_the_way = [p for slot in stretch if (p := rack[slot]) and p is not homes.get(slot)]
        spare = [slot for slot in slots if not rack[slot] and slot not in stretch]
        moves = [(piece, slot) for piece, slot in astray if not rack[slot]]
        moves += [(piece, spare[-1]) for piece in in_the_way if spare]
        if moves:
            clearing = sum(_BREAKING_A_SET if piece in in_sets else 1 for piece in in_the_way)
            yield Gathering(block, *moves[0], effort=len(astray) + clearing)
