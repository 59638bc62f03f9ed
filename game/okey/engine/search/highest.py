"""The sets of the highest total that a rack can lay: an exact search, made for speed.

The lowest tile is left over or starts a set. A set takes each real tile that is still there, and
an okey only for one that is not: if a later set wanted that tile, the okey can serve there instead.
"""

from functools import cache, lru_cache

from okey.engine.search.packing import OKEY, UNITS, Packer, supply_of, unit
from okey.engine.search.shapes import MOST_LAID, Shape, outlines, set_shapes
from okey.engine.table_sets import SetKind
from okey.engine.tiles import Tile, Tiles, plays_as, without

_EVERY_FACE = sum(UNITS)
_Start = tuple[int, int, SetKind, Tiles]
"""A set's faces as bits, its points, its kind, and its faces."""


@lru_cache(maxsize=256)
def highest_sets(
    tiles: Tiles, okey: Tile, run_12_13_1: bool, taken: Tile | None = None
) -> tuple[Shape, ...]:
    """The sets of the highest total that leave a rack of 22 a tile to throw, other than `taken`."""
    supply = supply_of(tiles, okey)
    search = _Search(supply, run_12_13_1)
    best = search.sets(supply)
    if len(tiles) <= MOST_LAID or sum(len(shape.faces) for shape in best) < MOST_LAID:
        return best
    throwable = dict.fromkeys(tiles if taken is None else without(tiles, taken))
    choices = (search.sets(supply - unit(kept, okey)) for kept in throwable)
    return max(choices, key=lambda shapes: sum(shape.points for shape in shapes))


@lru_cache(maxsize=256)
def all_in_sets(tiles: Tiles, okey: Tile, run_12_13_1: bool, taken: Tile | None) -> bool:
    """Whether 21 tiles go into sets, leaving one to throw which is not the taken tile."""
    numbers = sum(plays_as(tile, okey).number for tile in tiles if tile is not okey)
    highest = sum(shape.points for shape in highest_sets(tiles, okey, run_12_13_1, taken))
    if len(tiles) <= MOST_LAID or highest < numbers - 13:
        return False
    supply = supply_of(tiles, okey)
    packer = Packer(set_shapes(tiles, okey, run_12_13_1, longest=5), supply, whole=True)
    throwable = set(tiles if taken is None else without(tiles, taken))
    return any(packer.best(supply - unit(kept, okey)) for kept in throwable)


class _Search:
    def __init__(self, supply: int, run_12_13_1: bool) -> None:
        okeys, plain = divmod(supply, OKEY)
        missing = ~(plain | plain >> 1)
        self._okeys = okeys
        self._starts = {
            face: [
                start for start in starts if (start[0] & (missing | face - 1)).bit_count() <= okeys
            ]
            for face, starts in _starts(run_12_13_1).items()
            if not face & missing
        }
        self._known = {0: (0, 0, 0)}

    def sets(self, supply: int) -> tuple[Shape, ...]:
        """Follow the totals back to the sets that made them, with the fewest okeys that will do."""
        okeys, plain = divmod(supply, OKEY)
        totals = self._totals(plain)
        okeys = totals.index(total := totals[okeys])
        shapes = []
        while total:
            faces = (plain | plain >> 1) & _EVERY_FACE
            lowest = faces & -faces
            for bits, points, kind, outline in self._starts[lowest]:
                real, left = bits & faces, okeys - (bits & ~faces).bit_count()
                if left >= 0 and points + self._totals(plain - real)[left] == total:
                    wild = tuple(at for at, face in enumerate(outline) if not UNITS[face] & real)
                    shapes.append(Shape(kind, outline, wild, real + OKEY * len(wild), points))
                    plain, okeys, total = plain - real, left, total - points
                    break
            else:
                plain -= lowest
        return tuple(shapes)

    def _totals(self, plain: int) -> tuple[int, int, int]:
        """The highest totals with no okey, with one and with two, as far as the rack has them."""
        known = self._known
        if plain in known:
            return known[plain]
        faces = (plain | plain >> 1) & _EVERY_FACE
        lowest = faces & -faces
        none, one, two = known.get(plain - lowest) or self._totals(plain - lowest)
        for bits, points, _kind, _outline in self._starts[lowest]:
            real = bits & faces
            gaps = (bits - real).bit_count()
            if gaps > self._okeys:
                continue
            rest = known.get(plain - real) or self._totals(plain - real)
            # Plain comparisons, since max() would double the time of the whole search.
            if points + rest[2 - gaps] > two:
                two = points + rest[2 - gaps]
            if gaps < 2 and points + rest[1 - gaps] > one:
                one = points + rest[1 - gaps]
            if not gaps and points + rest[0] > none:
                none = points + rest[0]
        known[plain] = none, one, two
        return none, one, two


@cache
def _starts(run_12_13_1: bool) -> dict[int, list[_Start]]:
    """By face, the sets worth trying when it is the lowest tile left."""
    starts: dict[int, list[_Start]] = {face: [] for face in UNITS}
    # Longer runs split into runs of three to five.
    for kind, faces, bits in outlines(run_12_13_1, 5):
        start = bits, sum(face.number for face in faces), kind, faces
        # An okey is worth more at the top of a run than at the bottom, while there is room.
        anywhere = kind == "group" or faces[-1].number in (13, 1)
        for face in faces if anywhere else faces[:1]:
            starts[UNITS[face]].append(start)
    return starts
