"""Every near way to finish by sets, as the tiles that it lacks and the tiles that it can spare.

What a way lacks is a collection of faces, with a face's high bit set too if it lacks both copies.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from okey.solver.counts import COLOUR_BITS, EVERY_FACE, UNITS, held
from okey.solver.runs import PLACES, runs
from okey.solver.search import plans

Ways = dict[int, int]
"""By what is lacking: each face that some layout which lacks just that has no use for."""

_ALL_BITS = 4 * COLOUR_BITS
_NOTHING: Ways = {0: 0}


def ways(counts: int, most_gaps: int, slack: int, most_work: int) -> Ways | None:
    """The ways with the fewest gaps, and with one more if `slack` is 1, up to `most_gaps`.

    None if more than `most_work` layouts would have to be listed.
    """
    fewest, found = plans(counts, most_gaps, slack)
    most_gaps = min(most_gaps, fewest + slack)
    listed: list[Ways] = []
    for gaps, _wants, shares in found:
        in_groups, places = counts, PLACES
        for colour, share in enumerate(shares):
            in_groups -= share[0] << COLOUR_BITS * colour
            places -= share[1]
        tight = _in_groups(in_groups, places)
        loose: Ways = {}
        for colour, (own, places, own_gaps, _wants) in enumerate(shares):
            part = _in_colour(colour, own, places, own_gaps)
            if gaps < most_gaps:
                loose = _joined(loose, part, {})
                _joined(tight, _in_colour(colour, own, places, own_gaps + 1), loose)
            tight = _joined(tight, part, {})
        most_work -= len(tight) + len(loose) + len(shares)
        if most_work < 0:
            return None
        listed += tight, loose
    result: Ways = {}
    for some in listed:
        for lacking, spare in some.items():
            result[lacking] = result[lacking] | spare if lacking in result else spare
    return result


def _joined(first: Ways, second: Ways, into: Ways) -> Ways:
    """Add each way of the first together with each of the second."""
    if len(first) < len(second):
        first, second = second, first
    for lacking, spare in second.items():
        either = lacking | spare
        for both, other_spare in first.items():
            # Waiting for a tile that is lying spare is never the best way.
            if lacking & other_spare:
                continue
            if both & either:
                if both & spare:
                    continue
                both |= (lacking & both & EVERY_FACE) << 1
            both |= lacking
            into[both] = into[both] | spare | other_spare if both in into else spare | other_spare
    return into


@lru_cache(maxsize=2048)
def _in_colour(colour: int, counts: int, places: int, gaps: int) -> Ways:
    shift = COLOUR_BITS * colour
    return {
        (lacking << shift | lacking >> _ALL_BITS - shift) & 3 * EVERY_FACE: spare << shift
        for lacking, spare in _in_red(counts, places, gaps).items()
    }


@lru_cache(maxsize=8192)
def _in_red(counts: int, places: int, gaps: int) -> Ways:
    """The ways for one colour's tiles to take up so many places, with just so many gaps."""
    if not places:
        return {} if gaps else {0: held(counts)}
    if runs(counts).gaps[places] > gaps:
        return {}
    faces = held(counts)
    lowest = faces & -faces
    found = _joined({0: lowest}, _in_red(counts - lowest, places, gaps), {})
    for shape, size in _shapes(lowest):
        lacking = shape & ~faces
        left = gaps - lacking.bit_count()
        if left >= 0 and size <= places:
            _joined({lacking: 0}, _in_red(counts - (shape & faces), places - size, left), found)
    return found


@lru_cache(maxsize=1024)
def _in_groups(counts: int, places: int) -> Ways:
    """The ways for all these tiles to take up so many places, two or more to a group."""
    if not counts:
        return {} if places else _NOTHING
    faces = held(counts)
    found: Ways = {}
    for shape, size in _groups(faces & -faces):
        if size <= places and (used := shape & faces).bit_count() > 1:
            _joined({shape - used: 0}, _in_groups(counts - used, places - size), found)
    return found


@cache
def _shapes(face: int) -> list[tuple[int, int]]:
    """The runs of 3 to 5 and the groups that hold a red face, with their sizes."""
    return [*_runs(face), *_groups(face)]


def _runs(face: int) -> Iterator[tuple[int, int]]:
    for size in (3, 4, 5):
        for low in range(PLACES + 1 - size):
            run = sum(UNITS[at % 13] for at in range(low, low + size))
            if run & face:
                yield run, size


@cache
def _groups(face: int) -> list[tuple[int, int]]:
    column = UNITS[UNITS.index(face) % 13 :: 13]
    shapes = (*combinations(column, 3), column)
    return [(sum(shape), len(shape)) for shape in shapes if face in shape]
