"""The referee's check of a classic finish: fourteen tiles all in sets, or seven pairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from okey.engine.sets import is_set
from okey.engine.tiles import Colour, Tile, Tiles, plays_as, without


@dataclass(frozen=True, slots=True)
class WinningRack:
    """Fourteen tiles laid out for the table to see."""

    sets: tuple[Tiles, ...]
    pairs: bool


def winning_rack(tiles: Sequence[Tile], okey: Tile) -> WinningRack | None:
    """Lay out fourteen tiles that finish, or None. A rack that is both counts as pairs."""
    if len(tiles) != 14:
        return None
    plain = tuple(sorted(tile for tile in tiles if tile is not okey))
    wilds = len(tiles) - len(plain)
    if pairs := _seven_pairs(plain, wilds, okey):
        return WinningRack(pairs, pairs=True)
    sets = _split(plain, wilds, okey)
    return None if sets is None else WinningRack(sets, pairs=False)


def finishing_tiles(rack: Sequence[Tile], okey: Tile) -> Tiles:
    """Each face whose throw finishes a rack of fifteen."""
    return _finishing_tiles(tuple(sorted(rack)), okey)


@lru_cache(maxsize=64)
def _finishing_tiles(rack: Tiles, okey: Tile) -> Tiles:
    if _plainly_far(rack, okey):
        return ()
    return tuple(tile for tile in dict.fromkeys(rack) if winning_rack(without(rack, tile), okey))


def _plainly_far(rack: Tiles, okey: Tile) -> bool:
    """A quick no for most racks. An okey gives a set to four tiles at most, or a twin to one."""
    plain = [plays_as(tile, okey) for tile in rack if tile is not okey]
    faces, wilds = set(plain), len(rack) - len(plain)
    held = sum(1 << face for face in faces)
    homeless = sum(all(bits & ~held for _faces, bits in _shapes(face)) for face in plain)
    return homeless > 4 * wilds + 1 and len(plain) - len(faces) + wilds < 7


def _seven_pairs(plain: Tiles, wilds: int, okey: Tile) -> tuple[Tiles, ...]:
    copies = Counter(plain)
    singles = sum(count == 1 for count in copies.values())
    if singles > wilds:
        return ()
    pairs = [(tile, tile if count == 2 else okey) for tile, count in copies.items()]
    return (*pairs, *[(okey, okey)] * ((wilds - singles) // 2))


# The throws from one rack leave many of the same tiles to be split.
@lru_cache(maxsize=1024)
def _split(plain: Tiles, wilds: int, okey: Tile) -> tuple[Tiles, ...] | None:
    """Put every tile in a set, by trying each set that could hold the first of them."""
    if not plain:
        return None if wilds else ()
    for found, rest, spare in _sets_holding(plain, wilds, okey):
        others = _split(rest, spare, okey)
        if others is not None and is_set(found, okey):
            return (found, *others)
    return None


def _sets_holding(plain: Tiles, wilds: int, okey: Tile) -> Iterator[tuple[Tiles, Tiles, int]]:
    """Each set with the first tile in it, the tiles left over, and the okeys left over.

    An okey only stands for a tile that is not there: if it were, the two could change places.
    """
    held = 0
    for tile in plain:
        held |= 1 << tile
    if plain[-1] is Tile.F:
        held |= 1 << okey
    for faces, bits in _shapes(plays_as(plain[0], okey)):
        if (lacking := (bits & ~held).bit_count()) <= wilds:
            tiles = [Tile.F if face is okey else face for face in faces]
            found = tuple([tile if tile in plain else okey for tile in tiles])
            used = [tile for tile in found if tile is not okey]
            yield found, without(plain, *used), wilds - lacking


@cache
def _shapes(face: Tile) -> list[tuple[Tiles, int]]:
    """The full sets around a face, also as a bit for each face. Longer runs split into these."""
    shapes: list[list[Tile]] = []
    for length in (5, 4, 3):
        for low in range(1, 16 - length):
            shapes.append([Tile.of(face.colour, low + step) for step in range(length)])
    for size in (4, 3):
        for colours in combinations(Colour, size):
            shapes.append([Tile.of(colour, face.number) for colour in colours])
    return [(tuple(shape), sum(1 << tile for tile in shape)) for shape in shapes if face in shape]
