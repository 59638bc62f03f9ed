"""The best arrangement of a rack: a finish if there is one, and else the most tiles in sets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from okey.engine.classic.finishing import finishing_tiles
from okey.engine.tiles import Tile, Tiles, plays_as, without
from okey.solver.distances import pairs_distance, sets_distance
from okey.solver.layouts import Block, Kind, best_layout, by_number


class Arrangement(NamedTuple):
    sets: tuple[Tiles, ...]
    """Runs and groups, each in rising order, or else pairs."""
    loose: Tiles


def arrange(tiles: Sequence[Tile], okey: Tile) -> Arrangement:
    """Arrange any rack, in pairs if they are the nearer or the better-scoring finish.

    When 15 tiles can finish, the one loose tile is the tile to finish with.
    """
    return _arranged(tuple(tiles), okey)


# A hint's words and its picture each ask.
@lru_cache(maxsize=8)
def _arranged(tiles: Tiles, okey: Tile) -> Arrangement:
    if _pairs_are_better(tiles, okey):
        sets = pairs_of(tiles, okey)
    else:
        sets = tuple(b.tiles for b in blocks_of(tiles, okey, Kind.RUN) if len(b.tiles) > 2)
    return Arrangement(sets, by_colour(without(tiles, *chain(*sets)), okey))


def finishes_by_sets(tiles: Sequence[Tile], okey: Tile) -> bool:
    return len(tiles) in (14, 15) and sets_distance(tiles, okey) == 0


def finishes_by_pairs(tiles: Sequence[Tile], okey: Tile) -> bool:
    return len(tiles) in (14, 15) and pairs_distance(tiles, okey) == 0


def blocks_of(
    tiles: Sequence[Tile],
    okey: Tile,
    prefer: Kind,
    *,
    run_12_13_1: bool = True,
    insist: bool = False,
) -> list[Block]:
    """The sets and then the part-sets of a best arrangement, the preferred kind first in each."""
    racks = [tuple(tiles)]
    if run_12_13_1 and len(tiles) == 15 and finishes_by_sets(tiles, okey):
        rests = {tile: without(tiles, tile) for tile in finishing_tiles(tiles, okey)}
        rests = {tile: rest for tile, rest in rests.items() if finishes_by_sets(rest, okey)}
        racks = [rests[okey]] if okey in rests else list(rests.values())

    def place(block: Block) -> tuple[bool, bool, tuple[int, ...]]:
        number, colour = by_number(next(t for t in block.tiles if t is not okey), okey)
        order = (colour, number) if block.kind is Kind.RUN else (number, colour)
        return len(block.tiles) == 2, block.kind is not prefer, order

    return sorted(best_layout(racks, okey, prefer, run_12_13_1, insist), key=place)


def pairs_of(tiles: Sequence[Tile], okey: Tile) -> tuple[Tiles, ...]:
    """The most pairs. Twins come first; an okey that a finish can spare is left out."""
    copies = Counter(sorted((t for t in tiles if t is not okey), key=lambda t: by_number(t, okey)))
    pairs = [(tile, tile) for tile, count in copies.items() if count == 2]
    singles = [tile for tile, count in copies.items() if count == 1]
    okeys = tiles.count(okey)
    if len(tiles) == 15 and okeys and finishes_by_pairs(without(tiles, okey), okey):
        okeys -= 1
    pairs += [(tile, okey) for tile in singles[:okeys]]
    if okeys == 2 and not singles:
        pairs.append((okey, okey))
    return tuple(pairs)


def by_colour(tiles: Iterable[Tile], okey: Tile, *, run_12_13_1: bool = True) -> Tiles:
    """Okeys first, then each colour rising, with a 1 after the 13 if it is of more use there."""
    tiles = list(tiles)
    plain = sorted((t for t in tiles if t is not okey), key=lambda t: plays_as(t, okey))
    ordered = [okey] * (len(tiles) - len(plain))
    for colour in range(4):
        line = [tile for tile in plain if plays_as(tile, okey).colour == colour]
        if run_12_13_1 and _one_goes_last([plays_as(tile, okey).number for tile in line]):
            line.append(line.pop(0))
        ordered += line
    return tuple(ordered)


def _one_goes_last(numbers: list[int]) -> bool:
    high = 2 * (13 in numbers) + (12 in numbers)
    low = 2 * (2 in numbers) + (3 in numbers)
    ones = numbers.count(1)
    return 13 in numbers and (ones == 2 or (ones == 1 and high > low))


def _pairs_are_better(tiles: Sequence[Tile], okey: Tile) -> bool:
    if len(tiles) not in (14, 15):
        return False
    by_pairs = pairs_distance(tiles, okey)
    return by_pairs == 0 or by_pairs < sets_distance(tiles, okey)
