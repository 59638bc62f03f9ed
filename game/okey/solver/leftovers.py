"""The tiles that are in no set, in small blocks of those that belong together."""

from collections.abc import Callable, Sequence
from itertools import chain, permutations, product

from okey.engine.sets import is_set
from okey.engine.tiles import Tile, Tiles, plays_as, without
from okey.solver.arrangements import blocks_of, by_colour
from okey.solver.layouts import Kind


def leftovers(tiles: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> list[Tiles]:
    """Part-sets and twins, each with the tiles nearest to it, and then the rest in one block.

    No block is a set, since Open would lay it with the others. So an okey stands alone.
    """

    def parts(tiles: Sequence[Tile]) -> list[Tiles]:
        found = blocks_of(tiles, okey, Kind.RUN, run_12_13_1=run_12_13_1)
        return [block.tiles[:2] for block in found]

    def twins(left: Tiles, right: Tiles) -> bool:
        return left[-1] is right[0]

    def near(left: Tiles, right: Tiles) -> bool:
        two = left[-1], right[0]
        if 1 not in (len(left), len(right)) or is_set(left + right, okey):
            return False
        return any(two in _either_way(part, okey) for part in parts(two))

    plain = [tile for tile in tiles if tile is not okey]
    blocks = parts(plain)
    blocks += [(tile,) for tile in sorted(without(plain, *chain(*blocks)))]
    for belong in twins, near:
        while _join(blocks, belong, okey):
            pass
    rest = by_colour((b[0] for b in blocks if len(b) == 1), okey, run_12_13_1=run_12_13_1)
    found = [*[(okey,)] * tiles.count(okey), *(b for b in blocks if len(b) > 1), rest]
    return [block for block in found if block]


def _join(blocks: list[Tiles], belong: Callable[[Tiles, Tiles], bool], okey: Tile) -> bool:
    """Make one block of the first two that belong end to end, if any do."""
    for first, second in permutations(range(len(blocks)), 2):
        ways = _either_way(blocks[first], okey), _either_way(blocks[second], okey)
        for left, right in product(*ways):
            if belong(left, right):
                blocks[min(first, second)] = left + right
                del blocks[max(first, second)]
                return True
    return False


def _either_way(block: Tiles, okey: Tile) -> list[Tiles]:
    """The start of a run stays rising, but tiles of one number may be turned round."""
    one_number = len({plays_as(tile, okey).number for tile in block}) == 1
    return [block, block[::-1]] if one_number and len(block) > 1 else [block]
