"""Imagined futures of a hand, as the bits of an integer: which tiles come within reach in each.

"This tile comes and so does that one" is then an AND, and "this way or that" is an OR.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from okey.engine import TableSet, Tile, View
from okey.engine.table_sets import wanted
from okey.engine.tiles import FACES

FUTURES = 1024
ALL = (1 << FUTURES) - 1
_DIGITS = 8
DRAWING = 0.85
"""The share of turns that begin with a draw from the stock."""
_OFFERED = 0.9
"""How much likelier a tile is to be thrown from the left than to be drawn."""


class Futures(NamedTuple):
    """Each list is indexed by the face that a tile plays as."""

    drawn: list[int]
    drawn_twice: list[int]
    offered: list[int]
    held_by_others: list[int]
    """A player who has opened holds the tile or draws it, and so will add it if it fits."""
    okeys: tuple[int, int]
    """One okey is drawn, and both are."""
    fitting: frozenset[Tile]


def turns_left(view: View) -> float:
    """How many more turns the seat can expect after this one, if nobody finishes."""
    players = view.rules.players
    if view.stock >= players:
        return max(1.0, (view.stock / DRAWING + 0.5) / players - 0.5)
    # It gets one only if enough of the others take a tile instead of drawing.
    return (1.6 * (1 - DRAWING)) ** (players - view.stock) * 1.5 if view.stock else 0.0


def simulate(view: View, unseen: Counter[Tile], sets: Sequence[TableSet], turns: float) -> Futures:
    """What may come in so many turns, with these sets on the table."""
    okey, rules = view.okey, view.rules
    fitting = frozenset(face for laid in sets for face in wanted(laid, okey, rules.run_12_13_1))
    hidden = unseen.total()
    opened = sum(bool(made) for seat, made in enumerate(view.openings) if seat != view.seat)
    chance = turns / hidden
    with_others = min(turns, 1) * opened * (5 + turns) / hidden
    coming = Futures([], [], [], [], _copies(0, Tile.F, unseen[okey], chance), fitting)
    for face, live in zip(FACES, live_copies(unseen, okey), strict=False):
        once, twice = _copies(0, face, live, chance)
        coming.drawn.append(once)
        coming.drawn_twice.append(twice)
        # Nobody throws a tile that fits the table.
        coming.offered.append(
            0 if face in fitting else _copies(1, face, live, chance * _OFFERED)[0]
        )
        coming.held_by_others.append(_copies(2, face, live, with_others)[0])
    return coming


def live_copies(unseen: Counter[Tile], okey: Tile) -> list[int]:
    """By face, how many unseen tiles play as it."""
    return [unseen[Tile.F if face is okey else face] for face in FACES[:52]]


def share(futures: int) -> float:
    return futures.bit_count() / FUTURES


def at_least(events: Sequence[int], most: int) -> list[int]:
    """For each number from 0 to `most`, the futures in which so many of the events happen."""
    counts = [ALL] + [0] * most
    for event in events:
        for count in range(most, 0, -1):
            counts[count] |= counts[count - 1] & event
    return counts


def _copies(source: int, face: Tile, live: int, chance: float) -> tuple[int, int]:
    level = min(round(chance * (1 << _DIGITS)), (1 << _DIGITS) - 1)
    stream = 2 * (53 * source + face)
    first = _happening(stream, level) if live else 0
    second = _happening(stream + 1, level) if live > 1 else 0
    return first | second, first & second


def _happening(stream: int, level: int) -> int:
    """The futures whose random number is below the level, compared a binary digit at a time."""
    futures = 0
    for digit in _digits(stream):
        futures = futures | digit if level & 1 else futures & digit
        level >>= 1
    return futures


@cache
def _digits(stream: int) -> list[int]:
    random = Random(stream)
    return [random.getrandbits(FUTURES) for _digit in range(_DIGITS)]
