"""What the other seats are likely to do, from their piles, their openings and their racks' sizes.

The weights of the `clues` are a logistic fit to hands between `eager` and bots that open at once,
but those of a rising opening are estimates. `tools/tune_reading_101.py` fits them all afresh, and
prints the rates that the other numbers follow.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log, prod
from operator import mul
from typing import NamedTuple

from okey.bots.okey101.outlines import places, threes_with
from okey.bots.okey101.simulation import DRAWING, live_copies
from okey.bots.okey101.stakes import logistic
from okey.engine import Tile, View
from okey.engine.okey101.charges import NEVER_OPENED
from okey.engine.okey101.table_moves import PAIRS_TO_OPEN, POINTS_TO_OPEN, needed_to_open
from okey.engine.tiles import plays_as
from okey.solver.counts import UNITS

# fmt: off
_BY_SETS = (
    -4.53, 3.76, 0.78, 0.56, -1.15, 1.43, -1.24, -0.80, 0.00,
    4.09, -2.60, -1.36, 0.71, -0.29, -0.24, -3.24, -0.14, -2.04, 2.31, -0.64,
)
_BY_PAIRS = (
    -2.90, 0.80, 0.96, 0.48, -1.05, 0.25, -0.25, 0.00, -1.50,
    0.69, -0.28, -0.93, 0.02, -0.12, 1.41, 0.45, -0.50, -1.16, 1.67, -0.18,
)
# fmt: on
_OPENS = 0.22
"""The chance that a seat opens in any one turn."""
_FINISHES = (0.44, 0.13, 0.12, 0.06, 0.04, 0.015, 0.01)
"""The chance that a seat which has opened with sets finishes in its next turn, by its tiles."""
_POINTS_A_TILE = 4.3


class Feed(NamedTuple):
    """The chances that the next player opens with a thrown tile."""

    by_sets: float = 0.0
    by_pairs: float = 0.0


_USUAL_FEED = Feed(0.12, 0.04)


def feed_chances(view: View, unseen: Counter[Tile], *, reading: bool) -> dict[Tile, Feed]:
    """For each tile on the rack. Without `reading`, the next player's pile tells it nothing."""
    right = view.rules.after(view.turn)
    if view.openings[right] or not view.stock:
        return dict.fromkeys(view.rack, Feed())
    if not reading:
        return dict.fromkeys(view.rack, _USUAL_FEED)
    return {
        tile: Feed(*(logistic(sum(map(mul, weights, row))) for weights in (_BY_SETS, _BY_PAIRS)))
        for tile, row in clues(view, unseen).items()
    }


def clues(view: View, unseen: Counter[Tile]) -> dict[Tile, tuple[float, ...]]:
    """For each tile on the rack, what bears on whether the next player can open with it."""
    rules, okey, right = view.rules, view.okey, view.rules.after(view.turn)
    thrown = [plays_as(tile, okey) for tile in view.piles[right]]
    numbers = [face.number / 13 for face in thrown]
    unplayed, lowest, highest = not thrown, min(numbers, default=1.0), max(numbers, default=0.0)
    usual = sum(numbers) / len(numbers) if numbers else 0.5
    live = live_copies(unseen, okey)
    wanted = [0 if face in thrown else copies for face, copies in enumerate(live)]
    of_the_table = (
        1.0,
        unplayed,
        log(view.rack_sizes[right] / unseen.total()),
        unseen[okey],
        lowest,
        highest,
        usual,
        (needed_to_open(rules, view.openings, pairs=False, seat=right) - POINTS_TO_OPEN) / 20,
        needed_to_open(rules, view.openings, pairs=True, seat=right) - PAIRS_TO_OPEN,
    )
    found: dict[Tile, tuple[float, ...]] = {}
    for tile in set(view.rack):
        face = plays_as(tile, okey)
        number = face.number / 13
        ways = log(1 + sum(wanted[a] * wanted[b] for a, b in mates(face, rules.run_12_13_1)))
        found[tile] = (
            *of_the_table,
            number,
            number * unplayed,
            number * usual,
            ways,
            ways * unplayed,
            live[face],
            face in thrown,
            numbers.count(number),
            # Whoever throws from the top down has no loose tile left above their lowest throw.
            number > lowest,
            (number > lowest) * usual,
            max(0.0, number - lowest) * (highest >= 10 / 13),
        )
    return found


@cache
def mates(face: Tile, run_12_13_1: bool) -> list[tuple[int, ...]]:
    """Each two faces that make a set of three with this one."""
    return [tuple(places(o.faces - UNITS[face])) for o in threes_with(face, run_12_13_1)]


def turns_of(view: View, seat: int) -> float:
    """How many more turns another seat can expect, if nobody finishes."""
    players = view.rules.players
    away = (seat - view.turn) % players
    if view.stock >= away:
        return max(1.0, (view.stock / DRAWING - away + 0.5) / players + 0.5)
    return (2 * (1 - DRAWING)) ** (away - view.stock) if view.stock else 0.0


def opening_chance(view: View, seat: int, turns: float) -> float:
    """That the seat is open after so many more of its turns."""
    return 1.0 if view.openings[seat] else 1 - (1 - _OPENS) ** turns


def finishing_chance(view: View, seat: int) -> float:
    """That the seat finishes in its next turn."""
    opening, size = view.openings[seat], view.rack_sizes[seat]
    if opening is None:
        chance = 0.002 * (view.turns_played / view.rules.players) ** 2
    else:
        chance = _FINISHES[min(size + 2 * opening.pairs, len(_FINISHES)) - 1]
    return chance * min(1.0, turns_of(view, seat))


def danger(view: View, seats: Iterable[int]) -> float:
    """The chance that one of these seats finishes before this seat plays again."""
    return 1 - prod(1 - finishing_chance(view, seat) for seat in seats)


def reach(view: View, seat: int, hidden: int) -> float:
    """The chance that the seat has a given hidden tile, and is open to play it, in this hand."""
    turns = turns_of(view, seat)
    holds = min(1.0, (view.rack_sizes[seat] + turns) / hidden)
    return holds * min(1.0, turns) * opening_chance(view, seat, turns)


def likely_charge(view: View, seat: int, turns: float = 0.0) -> float:
    """What the seat would be charged if the hand ended after so many more of its turns."""
    opening = view.openings[seat]
    if opening is None:
        opens = opening_chance(view, seat, turns)
        return (1 - opens) * NEVER_OPENED + opens * 7 * _POINTS_A_TILE
    tiles: float = view.rack_sizes[seat] * 0.85**turns
    return _POINTS_A_TILE * tiles * (2 if opening.pairs else 1)
