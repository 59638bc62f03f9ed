"""The layout of any rack with the most tiles in sets, and then the most promising part-sets."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import combinations, groupby
from typing import NamedTuple

from okey.engine.tiles import FACES, Tile, Tiles, plays_as

# Each weight outweighs all that the ones below it can add up to.
_INSISTED_ON = 100_000_000
_IN_A_SET = 1_000_000
_INSISTED_ON_WITH_AN_OKEY = 200_000
_WAY_TO_COMPLETE = 10_000
_PREFERRED = 100
_BLOCK = -1


class Kind(Enum):
    RUN = auto()
    GROUP = auto()


class Block(NamedTuple):
    """A set in rising order, or a part-set: two tiles that want a third."""

    kind: Kind
    tiles: Tiles


class _Layout(NamedTuple):
    merit: int
    blocks: tuple[Block, ...]


def best_layout(
    racks: Iterable[Tiles], okey: Tile, prefer: Kind, run_12_13_1: bool, insist: bool = False
) -> tuple[Block, ...]:
    """Lay out whichever of the racks does best. Its tiles that are in no block are loose.

    To `insist` is to make every set of the preferred kind that needs no okey, whatever that costs,
    and to give the okeys to that kind where as many tiles are then in sets.
    """

    @cache
    def best(plain: Tiles, okeys: int) -> _Layout:
        if not plain:
            return _Layout(0, ())
        found = best(plain[1:], okeys)
        for block, merit in _blocks_holding(plain, okeys, okey, run_12_13_1):
            rest = list(plain)
            for tile in block.tiles:
                if tile is not okey:
                    rest.remove(tile)
            others = best(tuple(rest), okeys - block.tiles.count(okey))
            merit += others.merit + _BLOCK + _PREFERRED * len(block.tiles) * (block.kind is prefer)
            if insist and block.kind is prefer:
                merit += _insistence(block.tiles, okey)
            if merit > found.merit:
                found = _Layout(merit, (block, *others.blocks))
        return found

    layouts = []
    for rack in racks:
        # Going up by number means that few different remainders are ever met.
        plain = sorted((t for t in rack if t is not okey), key=lambda t: by_number(t, okey))
        layouts.append(best(tuple(plain), len(rack) - len(plain)))
    best.cache_clear()
    return max(layouts, key=lambda layout: layout.merit).blocks


def _insistence(tiles: Tiles, okey: Tile) -> int:
    """A set that needs an okey is not worth breaking other sets for."""
    stretches = (list(same) for wild, same in groupby(tiles, lambda t: t is okey) if not wild)
    natural = sum(len(stretch) // 3 for stretch in stretches)
    return _INSISTED_ON * natural + _INSISTED_ON_WITH_AN_OKEY * (len(tiles) > 2 and not natural)


def by_number(tile: Tile, okey: Tile) -> tuple[int, int]:
    face = plays_as(tile, okey)
    return face.number, face.colour


def _blocks_holding(
    plain: Tiles, okeys: int, okey: Tile, run_12_13_1: bool
) -> Iterator[tuple[Block, int]]:
    """Each block that the first tile can be in, with its merit."""
    colour, at = divmod(plays_as(plain[0], okey), 13)
    holding = {okey if tile is Tile.F else tile: tile for tile in plain}
    line = [holding.get(face, okey) for face in FACES[13 * colour : 13 * colour + 13]]
    if run_12_13_1:
        line.append(line[0] if at == 0 else okey)
    for run in _runs(line, at, okeys, okey, both_ones=plain.count(line[0]) == 2):
        yield Block(Kind.RUN, run), _IN_A_SET * len(run)
    for part, ways in _part_runs(line, at, okey):
        yield Block(Kind.RUN, part), _WAY_TO_COMPLETE * (1 + ways)

    mates = [holding[face] for face in FACES[at:52:13][colour + 1 :] if face in holding]
    for count in range(len(mates) + 1):
        for chosen in combinations(mates, count):
            for size in (3, 4):
                if 0 <= (wild := size - 1 - count) <= okeys:
                    yield Block(Kind.GROUP, (plain[0], *chosen, *[okey] * wild)), _IN_A_SET * size
    for mate in mates:
        yield Block(Kind.GROUP, (plain[0], mate)), _WAY_TO_COMPLETE * 3


def _runs(line: list[Tile], at: int, okeys: int, okey: Tile, both_ones: bool) -> Iterator[Tiles]:
    """The runs through a place in a colour's line, 1 to 13 and 1, which has okeys in its gaps."""
    # A spare okey goes at the high end, but below a 12 and 13 rather than after them.
    lows = range(max(0, at - okeys), at + 1)
    for low in reversed(lows):
        for high in range(max(at, low + 2), 13):
            run = line[low : high + 1]
            if run.count(okey) > okeys:
                break
            yield tuple(run)
    for low in range(11, -1, -1) if len(line) == 14 else ():
        run = line[low:]
        if low == 0 and not both_ones:
            run[-1] = okey
        if run.count(okey) > okeys:
            break
        if at == 0 or low <= at:
            yield tuple(run)


def _part_runs(line: list[Tile], at: int, okey: Tile) -> Iterator[tuple[Tiles, int]]:
    """The two-tile starts of a run, with how many faces would complete each."""
    spans = [(at, at + 1, 2 if 0 < at < len(line) - 2 else 1), (at, at + 2, 1)]
    if at == 0:
        spans += [(12, 13, 1), (11, 13, 1)]
    for low, high, ways in spans:
        if high < len(line) and okey not in (part := (line[low], line[high])):
            yield part, ways
