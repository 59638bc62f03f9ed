"""The search for the finishes by sets that leave the fewest gaps.

It tries each choice of groups, and shares the other places among the four colours. What two
colours can do together is a grid of bits, a row for each number of gaps and a column for each
number of places. One pair's grid is kept mirrored, so a shift and an AND test all four at once.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from okey.solver.counts import ONE_COLOUR, by_colour
from okey.solver.groups import Groups, group_choices
from okey.solver.runs import MOST_GAPS, NEVER, PLACES, runs

_GAPS = itemgetter(3)
_ROW = 32
_COLUMN = sum(1 << gaps * _ROW for gaps in range(NEVER))
_GRID = _COLUMN * ((1 << PLACES + 1) - 1)

Share = tuple[int, int, int, int]
"""One colour's part in a plan: its packed counts, its places, its gaps, and what fills them."""
Plan = tuple[int, int, tuple[Share, Share, Share, Share]]
"""A finish to aim for: its gaps, what fills those in its groups, and each colour's share."""
_Fit = tuple[int, Groups, int, int]
"""A choice of groups after its fewest gaps, with the grid and the mirror of the other tiles."""


def fewest_gaps(counts: int, most: int = MOST_GAPS) -> int:
    """The fewest gaps in any finish by sets; `most` + 1 if that is more than `most`."""
    return _search(counts, most, -1)[0]


def plans(counts: int, most: int, slack: int) -> tuple[int, list[Plan]]:
    """`fewest_gaps`, and the plans with up to `slack` more gaps than that, and at most `most`."""
    fewest, fits = _search(counts, most, slack)
    most = min(most, fewest + slack)
    return fewest, [plan for fit in fits if fit[0] <= most for plan in _plans_of(counts, fit, most)]


# A hint asks about the same few racks many times.
@lru_cache(maxsize=16)
def _search(counts: int, most: int, slack: int) -> tuple[int, list[_Fit]]:
    fewest = most + 1
    fits: list[_Fit] = []
    # Whole groups go first: they tend to be best, and the sooner `most` falls the less is tried.
    for groups in sorted(group_choices(counts, most), key=_GAPS):
        used, places, high, gaps, _wants, _more = groups
        if gaps > most:
            break
        # A gap added to a group could as well be added to a run, unless there is no room for one.
        if places > PLACES - 3:
            if high < PLACES:
                continue
            gaps, places = gaps + PLACES - places, PLACES
        rest = counts - used
        grid = _grid(runs(rest & ONE_COLOUR)[0], runs(rest >> 26 & ONE_COLOUR)[0])
        mirror = _mirror(runs(rest >> 52 & ONE_COLOUR)[0], runs(rest >> 78)[0])
        fitted = mirror >> (MOST_GAPS - most + gaps) * _ROW + places
        if grid & fitted:
            total = most
            while grid & (fitted := fitted >> _ROW):
                total -= 1
            fits.append((total, groups, grid, mirror))
            if total < fewest:
                fewest = total
                most = min(most, total + slack)
    return fewest, fits


def _plans_of(counts: int, fit: _Fit, most: int) -> Iterator[Plan]:
    _total, (used, low, high, gaps, wants, more), grid, mirror = fit
    red, yellow, blue, black = by_colour(counts - used)
    for places in range(low, min(high, PLACES) + 1):
        spare = most - gaps
        meeting = grid & mirror >> (MOST_GAPS - spare) * _ROW + places
        while meeting:
            first_gaps, first_places = divmod((meeting & -meeting).bit_length() - 1, _ROW)
            meeting &= ~(_COLUMN << first_places)
            seconds = _shares(blue, black, PLACES - places - first_places, spare - first_gaps)
            for first, one, two in _shares(red, yellow, first_places, spare - seconds[0][0]):
                for second, three, four in seconds:
                    if first + second <= spare:
                        yield gaps + first + second, wants, (one, two, three, four)
        gaps += 1
        wants = more


@lru_cache(maxsize=512)
def _shares(one: int, other: int, places: int, most: int) -> list[tuple[int, Share, Share]]:
    """The ways for two colours to split these places with at most so many gaps, best first."""
    (gaps, wants), (other_gaps, other_wants) = runs(one), runs(other)
    shares = [
        (
            total,
            (one, own, gaps[own], wants[own]),
            (other, places - own, other_gaps[places - own], other_wants[places - own]),
        )
        for own in range(places + 1)
        if (total := gaps[own] + other_gaps[places - own]) <= most
    ]
    return sorted(shares)


@lru_cache(maxsize=8192)
def _grid(one: bytes, other: bytes) -> int:
    """The bit of each (gaps, places) that two colours can reach together."""
    alone = _bits(one)[1]
    grid = 0
    for bit in _bits(other)[0]:
        grid |= alone << bit
    return grid & _GRID


@lru_cache(maxsize=8192)
def _mirror(one: bytes, other: bytes) -> int:
    """`_grid` turned half round, with every greater number of gaps marked as well."""
    alone = _bits(one)[2]
    mirror = 0
    for bit in _bits(other)[0]:
        mirror |= alone >> bit
    return mirror & _GRID


@lru_cache(maxsize=2048)
def _bits(gaps: bytes) -> tuple[tuple[int, ...], int, int]:
    """One colour's bit positions, its grid, and its mirrored grid."""
    bits = tuple(fewest * _ROW + places for places, fewest in enumerate(gaps) if fewest < NEVER)
    mirror = sum(_COLUMN << PLACES >> bit for bit in bits)
    return bits, sum(1 << bit for bit in bits), mirror
