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
    """Its tables are by the number of okeys left, since with fewer there is far less to try."""

    def __init__(self, supply: int, run_12_13_1: bool) -> None:
        plain = supply % OKEY
        held = (plain | plain >> 1) & _EVERY_FACE
        self._starts: dict[int, tuple[list[_Start], ...]] = {}
        self._known = {0: 0}, {0: 0}, {0: 0}
        useful = 0, 0, 0
        for face, near in _neighbours(run_12_13_1).items():
            if face & held:
                self._starts[face], (none, one, two) = _within_reach(face, near & held, run_12_13_1)
                useful = useful[0] | none, useful[1] | one, useful[2] | two
        # Both bits of each count.
        self._useful = [3 * faces for faces in useful]

    def sets(self, supply: int) -> tuple[Shape, ...]:
        """Follow the totals back to the sets that made them, with the fewest okeys that will do."""
        okeys, plain = divmod(supply, OKEY)
        total = self._total(plain, okeys)
        while okeys and self._total(plain, okeys - 1) == total:
            okeys -= 1
        shapes = []
        while total:
            faces = (plain | plain >> 1) & _EVERY_FACE
            lowest = faces & -faces
            for bits, points, kind, outline in self._starts[lowest][okeys]:
                real, left = bits & faces, okeys - (bits & ~faces).bit_count()
                if left >= 0 and points + self._total(plain - real, left) == total:
                    wild = tuple(at for at, face in enumerate(outline) if not UNITS[face] & real)
                    shapes.append(Shape(kind, outline, wild, real + OKEY * len(wild), points))
                    plain, okeys, total = plain - real, left, total - points
                    break
            else:
                plain -= lowest
        return tuple(shapes)

    def _total(self, plain: int, okeys: int) -> int:
        plain &= self._useful[okeys]
        total = self._known[okeys].get(plain)
        return self._search(plain, okeys) if total is None else total

    def _search(self, plain: int, okeys: int) -> int:
        known, useful = self._known, self._useful
        faces = (plain | plain >> 1) & _EVERY_FACE
        lowest = faces & -faces
        best = self._total(plain - lowest, okeys)
        for bits, points, _kind, _outline in self._starts[lowest][okeys]:
            real = bits & faces
            left = okeys - (bits - real).bit_count()
            if left < 0:
                continue
            # Written out, since calls of _total and max() would take most of the search's time.
            rest = plain - real & useful[left]
            total = known[left].get(rest)
            if total is None:
                total = self._search(rest, left)
            if points + total > best:
                best = points + total
        known[okeys][plain] = best
        return best


@lru_cache(maxsize=8192)
def _within_reach(
    face: int, held: int, run_12_13_1: bool
) -> tuple[tuple[list[_Start], ...], tuple[int, ...]]:
    """With no okey, one and two: the face's sets that the held faces allow, and all their faces."""
    # Of sets that take the same real tiles and as many okeys, only the highest is worth trying.
    highest: dict[tuple[int, int], _Start] = {}
    for start in _starts(run_12_13_1)[face]:
        takes = start[0] & held, (start[0] & ~held).bit_count()
        if takes not in highest or start[1] > highest[takes][1]:
            highest.pop(takes, None)
            highest[takes] = start
    allowed = tuple(
        [start for (_real, gaps), start in highest.items() if gaps <= okeys] for okeys in range(3)
    )
    return allowed, tuple(map(_faces_of, allowed))


@cache
def _neighbours(run_12_13_1: bool) -> dict[int, int]:
    """By face, those from it upwards that share a set with it."""
    return {face: _faces_of(starts) & -face for face, starts in _starts(run_12_13_1).items()}


def _faces_of(starts: list[_Start]) -> int:
    faces = 0
    for start in starts:
        faces |= start[0]
    return faces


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
