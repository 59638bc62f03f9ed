"""What counts as a run, a group and a pair. Everything that judges a set asks here."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from okey.engine.tiles import Colour, Tile, Tiles, plays_as


def run_readings(tiles: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> list[Tiles]:
    """The faces that these tiles stand for as a run, read in rising order. At most one."""
    plain = [(at, plays_as(tile, okey)) for at, tile in enumerate(tiles) if tile is not okey]
    if len(tiles) < 3 or not plain:
        return []
    at, face = plain[0]
    # A 1 that is not the first tile can only be the one that follows 13.
    first = (14 if face.number == 1 and at > 0 else face.number) - at
    if first < 1 or first + len(tiles) - 1 > (14 if run_12_13_1 else 13):
        return []
    run = tuple(Tile.of(face.colour, first + step) for step in range(len(tiles)))
    return [run] if all(run[at] is face for at, face in plain) else []


def group_readings(tiles: Sequence[Tile], okey: Tile) -> list[Tiles]:
    """The faces that these tiles can stand for as a group, one reading per okey colouring."""
    plain = [plays_as(tile, okey) for tile in tiles if tile is not okey]
    if not 3 <= len(tiles) <= 4 or len({face.number for face in plain}) != 1:
        return []
    if len(set(plain)) != len(plain):
        return []
    missing = [face for colour in Colour if (face := Tile.of(colour, plain[0].number)) not in plain]
    readings = []
    for chosen in permutations(missing, len(tiles) - len(plain)):
        wilds = iter(chosen)
        readings.append(tuple(next(wilds) if t is okey else plays_as(t, okey) for t in tiles))
    return readings


def is_run(tiles: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> bool:
    return bool(run_readings(tiles, okey, run_12_13_1=run_12_13_1))


def is_group(tiles: Sequence[Tile], okey: Tile) -> bool:
    return bool(group_readings(tiles, okey))


def is_set(tiles: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> bool:
    """Whether the tiles, in this order, are a rising run or a group."""
    return is_run(tiles, okey, run_12_13_1=run_12_13_1) or is_group(tiles, okey)


def can_be_a_set(three: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> bool:
    """Whether three tiles are a set in some order."""
    if okey in three:
        return any(is_set(order, okey, run_12_13_1=run_12_13_1) for order in permutations(three))
    return frozenset([plays_as(tile, okey) for tile in three]) in _sets_of_three(run_12_13_1)


@cache
def _sets_of_three(run_12_13_1: bool) -> set[frozenset[Tile]]:
    runs = ([Tile.of(c, n + step) for step in range(3)] for c in Colour for n in range(1, 13))
    groups = ([Tile.of(c, n) for c in cs] for cs in combinations(Colour, 3) for n in range(1, 14))
    # With the false okey as the wild tile, every face is itself.
    return {frozenset(it) for it in (*runs, *groups) if is_set(it, Tile.F, run_12_13_1=run_12_13_1)}


def is_pair(tiles: Sequence[Tile], okey: Tile) -> bool:
    return len(tiles) == 2 and (tiles[0] is tiles[1] or okey in tiles)
