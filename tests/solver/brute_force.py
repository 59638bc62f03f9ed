"""The solver's answers, worked out the plain, slow way from the words of the rules."""

from collections import Counter
from functools import cache
from itertools import combinations

from okey.engine import Tile
from okey.engine.tiles import without

RUNS = [
    tuple(Tile.of(colour, number) for number in range(low, high + 1))
    for colour in range(4)
    for low in range(1, 13)
    for high in range(low + 2, 15)
]
GROUPS = [
    tuple(Tile.of(colour, number) for colour in colours)
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(range(4), size)
]
SETS_WITH = {face: [Counter(s) for s in RUNS + GROUPS if face in s] for face in Tile}


def plain_faces(tiles, okey):
    return tuple(sorted(okey if tile is Tile.F else tile for tile in tiles if tile is not okey))


@cache
def parts_with_first(faces):
    """Each (size of a set, its tiles from these, the others) where the set has the first tile."""
    held = Counter(faces)
    parts = set()
    for wanted in SETS_WITH[faces[0]]:
        there = without((wanted & held).elements(), faces[0])
        for count in range(len(there) + 1):
            parts.update((wanted.total(), chosen) for chosen in combinations(there, count))
    return [(size, 1 + len(chosen), without(faces[1:], *chosen)) for size, chosen in parts]


@cache
def can_fill(faces, places, wilds):
    """Whether some of the faces, and at most so many wild tiles, make sets of this total size."""
    if places == 0 or 3 <= places <= wilds:
        return True
    if not faces or len(faces) + wilds < places:
        return False
    return can_fill(faces[1:], places, wilds) or any(
        can_fill(rest, places - size, wilds - (size - used))
        for size, used, rest in parts_with_first(faces)
        if size <= places and size - used <= wilds
    )


def sets_distance(tiles, okey):
    faces, okeys = plain_faces(tiles, okey), tiles.count(okey)
    return next(turned for turned in range(15) if can_fill(faces, 14, okeys + turned))


def pairs_distance(tiles, okey):
    if len(tiles) == 15:
        return min(pairs_distance(without(tiles, tile), okey) for tile in tiles)
    singles = sum(count == 1 for count in Counter(plain_faces(tiles, okey)).values())
    return next(turned for turned in range(8) if singles - turned <= tiles.count(okey) + turned)


def distance(tiles, okey):
    return min(sets_distance(tiles, okey), pairs_distance(tiles, okey))


def most_in_sets(tiles, okey):
    faces, okeys = plain_faces(tiles, okey), tiles.count(okey)
    return max(places for places in range(len(tiles) + 1) if can_fill(faces, places, okeys))


def forget():
    can_fill.cache_clear()
    parts_with_first.cache_clear()
