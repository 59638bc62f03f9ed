"""Every way to set tiles aside for groups, which are all that ties one colour to another."""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from okey.solver.counts import COLOUR_BITS, UNITS, by_colour, held
from okey.solver.runs import PLACES

_ONES = sum(UNITS[::13])

Groups = tuple[int, int, int, int, int, int]
"""Tiles set aside, as: their packed counts; the fewest places and the most places that their
groups take up; the gaps in the fewest; the faces that fill those; and the faces that fill a gap
once the groups take up more. A plain tuple, because a search makes hundreds."""


def group_choices(counts: int, most_gaps: int) -> list[Groups]:
    """Each choice of groups that have two tiles or more, fit in a finish and have so few gaps."""
    red, yellow, blue, black = by_colour(held(counts))
    shared = red & yellow | blue & black | (red | yellow) & (blue | black)
    choices: list[Groups] = [(0, 0, 0, 0, 0, 0)]
    while shared:
        number = shared & -shared
        shared -= number
        choices += [
            (used + used2, low + low2, high + high2, gaps + gaps2, wants | wants2, more | more2)
            for used2, low2, high2, gaps2, wants2, more2 in _of_number(counts & 3 * _ONES * number)
            for used, low, high, gaps, wants, more in choices
            if gaps + gaps2 <= most_gaps and low + low2 <= PLACES
        ]
    return choices


@lru_cache(maxsize=1024)
def _of_number(counts: int) -> tuple[Groups, ...]:
    """The ways to make one group or two from tiles that all have the same number."""
    faces = held(counts)
    column = _ONES << ((faces & -faces).bit_length() - 1) % COLOUR_BITS
    units = [unit for unit in UNITS if unit & faces]
    groups = [sum(chosen) for size in (2, 3, 4) for chosen in combinations(units, size)]
    choices = set()
    for chosen in (*combinations(groups, 1), *combinations_with_replacement(groups, 2)):
        used = sum(chosen)
        if any(used & 3 * unit > counts & 3 * unit for unit in units):
            continue
        low = gaps = wants = more = 0
        for group in chosen:
            size = group.bit_count()
            low += max(size, 3)
            more |= column - group
            if size == 2:
                gaps += 1
                wants |= column - group
        choices.add((used, low, 4 * len(chosen), gaps, wants, more))
    return tuple(sorted(choices))
