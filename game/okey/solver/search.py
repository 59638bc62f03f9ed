"""The search for the finishes by sets that leave the fewest gaps.

It tries each choice of groups, and shares the other places among the four colours. What two
colours can do together is a grid of bits, a row for each number of gaps and a column for each
number of places. One pair's grid is kept mirrored, so a shift and an AND test all four at once.
"""

from collections.abc import Iterator
from functools import lru_cache

from okey.solver.counts import ONE_COLOUR, by_colour
from okey.solver.groups import Groups, group_choices
from okey.solver.runs import MOST_GAPS, NEVER, PLACES, runs

_ROW = 32
_COLUMN = sum(1 << gaps * _ROW for gaps in range(NEVER))
_GRID = _COLUMN * ((1 << PLACES + 1) - 1)

Share = tuple[int, int, int, int]
"""One colour's part in a plan: its packed counts, its places, its gaps, and what fills them."""
Plan = tuple[int, int, tuple[Share, Share, Share, Share]]
"""A finish to aim for: its gaps, what fills those in its groups, and each colour's share."""
_Fit = tuple[int, Groups, int, int, int]


def fewest_gaps(counts: int, most: int = MOST_GAPS) -> int:
    """The fewest gaps in any finish by sets; `most` + 1 if that is more than `most`."""
    return _search(counts, most, -1)[0]


def plans(counts: int, most: int, slack: int) -> tuple[int, list[Plan]]:
    """`fewest_gaps`, and the plans with up to `slack` more gaps than that, and at most `most`."""
    fewest, fits = _search(counts, most, slack)
    most = min(most, fewest + slack)
    return fewest, [plan for fit in fits if fit[0] <= most for plan in _plans_of(counts, fit, most)]


def _search(counts: int, most: int, slack: int) -> tuple[int, list[_Fit]]:
    fewest = most + 1
    fits: list[_Fit] = []
    # The choices with the most groups come last and tend to be best: they tighten `most` soonest.
    for groups in reversed(group_choices(counts, most)):
        used, low, high, gaps, _wants, _more = groups
        if gaps > most:
            continue
        rest = counts - used
        grid = _grid(runs(rest & ONE_COLOUR)[0], runs(rest >> 26 & ONE_COLOUR)[0])
        mirror = _mirror(runs(rest >> 52 & ONE_COLOUR)[0], runs(rest >> 78)[0])
        for places in range(low, high + 1):
            shift = (MOST_GAPS - most + gaps + places - low) * _ROW + places
            if grid & mirror >> shift:
                total = most
                while grid & mirror >> (shift := shift + _ROW):
                    total -= 1
                fits.append((total, groups, places, grid, mirror))
                if total < fewest:
                    fewest = total
                    most = min(most, total + slack)
    return fewest, fits


def _plans_of(counts: int, fit: _Fit, most: int) -> Iterator[Plan]:
    _total, (used, low, _high, gaps, wants, more), places, grid, mirror = fit
    if places > low:
        gaps += places - low
        wants = more
    red, yellow, blue, black = by_colour(counts - used)
    spare = most - gaps
    meeting = grid & mirror >> (MOST_GAPS - spare) * _ROW + places
    while meeting:
        first_gaps, first_places = divmod((meeting & -meeting).bit_length() - 1, _ROW)
        meeting &= ~(_COLUMN << first_places)
        seconds = _shares(blue, black, PLACES - places - first_places, spare - first_gaps)
        for first, one, two in _shares(red, yellow, first_places, spare):
            for second, three, four in seconds:
                if first + second <= spare:
                    yield gaps + first + second, wants, (one, two, three, four)


def _shares(one: int, other: int, places: int, most: int) -> list[tuple[int, Share, Share]]:
    """The ways for two colours to split these places with at most so many gaps."""
    (gaps, wants), (other_gaps, other_wants) = runs(one), runs(other)
    return [
        (
            total,
            (one, own, gaps[own], wants[own]),
            (other, places - own, other_gaps[places - own], other_wants[places - own]),
        )
        for own in range(places + 1)
        if (total := gaps[own] + other_gaps[places - own]) <= most
    ]


@lru_cache(maxsize=12_000)
def _grid(one: bytes, other: bytes) -> int:
    """The bit of each (gaps, places) that two colours can reach together."""
    alone = _bits(one)[1]
    grid = 0
    for bit in _bits(other)[0]:
        grid |= alone << bit
    return grid & _GRID


@lru_cache(maxsize=12_000)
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
