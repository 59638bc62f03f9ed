"""Finds the sets and pairs within a block of tiles that stand side by side."""

from collections import Counter
from collections.abc import Callable

from okey.engine import Tile, Tiles, is_pair

Way = tuple[slice, ...]
"""Where each set or pair stands in its block."""


def ways_to_read(tiles: Tiles, okey: Tile, is_set: Callable[[Tiles], object]) -> list[Way]:
    """Each way to put the most tiles in the fewest sets. A block that is all pairs is those."""
    best: dict[int, list[Way]] = {len(tiles): [()]}
    for start in reversed(range(len(tiles))):
        found: list[Way] = []
        for end in range(start + 3, len(tiles) + 1):
            if not is_set(tiles[start:end]):
                break
            found += [(slice(start, end), *rest) for rest in best[end]]
        found += best[start + 1]
        most = max(map(_merit, found))
        best[start] = [way for way in found if _merit(way) == most]
    pairs = tuple(slice(start, start + 2) for start in range(0, len(tiles), 2))
    if _merit(best[0][0])[0] < len(tiles) and all(is_pair(tiles[at], okey) for at in pairs):
        return [pairs]
    return best[0]


def certain(tiles: Tiles, ways: list[Way]) -> Way:
    """The sets that are there whichever way the block is read."""

    def held(at: slice) -> Tiles:
        return tuple(sorted(tiles[at]))

    common = Counter(map(held, ways[0]))
    for way in ways[1:]:
        common &= Counter(map(held, way))
    return tuple(at for at in ways[0] if common[held(at)])


def _merit(way: Way) -> tuple[int, int]:
    return sum(at.stop - at.start for at in way), -len(way)
