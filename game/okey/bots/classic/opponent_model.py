"""Reading the table: which tiles are likely to come, and which the next player wants.

People keep tiles that go with those they took, and have no use for those they threw or passed.
Each such tie is a clue, and `tools/tune_reading.py` fits a weight to each kind of clue.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import exp, log

from okey.engine import Drew, Threw, Tile, Took, View
from okey.engine.sets import can_be_a_set
from okey.engine.tiles import FACES, plays_as

TIES = ("twin", "next", "next but one", "same number")
SOURCES = (
    "they threw",
    "they just threw",
    "they passed",
    "they took",
    "others threw",
    "others took",
    "held",
)
KINDS = ("any", "turn", "okey", "okey by turn", "1", "2", "13", "3 or 12", "their takes", "mates")
CLUES = len(TIES) * len(SOURCES) + len(KINDS)

# fmt: off
_COMING = (
    0.142, -0.042, -0.050, -0.066,
    0.309, -0.127, -0.033, -0.107,
    0.049, -0.050, -0.027, -0.025,
    0.212, -0.406, -0.238, -0.208,
    -0.120, 0.153, 0.096, 0.085,
    0.179, -0.218, -0.144, -0.128,
    -0.023, 0.022, 0.026, 0.001,
    0.055, -0.391, -0.770, 0.008, 0.006, 0.094, 0.067, 0.025, 0.031, -0.260,
)
_WANTED = (
    -2.412, -0.026, -0.112, 0.166,
    -4.499, 0.017, -0.108, 0.124,
    -1.350, -0.095, -0.030, 0.063,
    -1.125, 0.794, 0.514, 0.325,
    0.141, -0.002, -0.007, 0.014,
    -0.128, -0.002, -0.028, 0.039,
    0.107, 0.005, -0.011, 0.084,
    -1.592, -0.078, 0.000, 0.000, 0.025, -0.055, -0.028, -0.013, -0.265, 0.891,
)
# fmt: on


def live_copies(view: View) -> list[int]:
    """By face: the unseen copies, less those that another player took and still holds."""
    copies = [2] * len(FACES)
    for tiles in (view.rack, *view.piles, [view.indicator]):
        for tile in tiles:
            copies[tile] -= 1
    kept: list[tuple[int, Tile]] = []
    for event in view.history:
        if isinstance(event, Took) and event.seat != view.seat:
            kept.append((event.seat, event.tile))
        elif isinstance(event, Threw) and (event.seat, event.tile) in kept:
            kept.remove((event.seat, event.tile))
    for _seat, tile in kept:
        copies[tile] -= 1
    return copies


def coming(view: View) -> list[float]:
    """By face: how readily a live copy comes, from the stock or the left. The usual is about 1."""
    assert view.seat is not None
    return _weighed(view, view.rules.before(view.seat), _COMING)


def wanted(view: View) -> list[float]:
    """By face: the chance that it would bring the player on the right nearer a finish."""
    assert view.seat is not None
    return [min(1.0, chance) for chance in _weighed(view, view.rules.after(view.seat), _WANTED)]


def clues(view: View, them: int) -> Iterator[tuple[Tile, int, float]]:
    """What is known that bears on one other seat, as a face, a kind of clue and its strength."""
    okey, seen = view.okey, list(_seen(view, them))
    for tile, source in seen:
        if tile is not okey:
            for face, tie in _ties(plays_as(tile, okey), okey):
                yield face, SOURCES.index(source) * len(TIES) + tie, 1.0
    first, copies = CLUES - len(KINDS), live_copies(view)
    turn = min(1.5, view.turns_played / view.rules.players / 8)
    takes = sum(source == "they took" for _tile, source in seen)
    for face in FACES:
        kind = 2 if face is okey else 0
        yield face, first + kind, 1.0
        yield face, first + kind + 1, turn
        if face is not okey:
            yield face, first + KINDS.index("their takes"), takes
            mates = sum(copies[one] * copies[other] for one, other in _mates(face, okey))
            yield face, first + KINDS.index("mates"), log((2 + mates) / 14)
            if edge := _EDGES.get(plays_as(face, okey).number):
                yield face, first + edge, 1.0


def _seen(view: View, them: int) -> Iterator[tuple[Tile, str]]:
    yield from ((tile, "held") for tile in view.rack)
    thrown: list[Tile] = []
    offered = None
    for event in view.history:
        if isinstance(event, Threw):
            offered = event.tile
            if event.seat == them:
                thrown.append(offered)
            else:
                yield offered, "others threw"
        elif isinstance(event, Took) and event.seat != view.seat:
            yield event.tile, "they took" if event.seat == them else "others took"
        elif isinstance(event, Drew) and event.seat == them and offered is not None:
            yield offered, "they passed"
    yield from ((tile, "they threw") for tile in thrown[:-2])
    yield from ((tile, "they just threw") for tile in thrown[-2:])


_EDGES = {1: 4, 2: 5, 13: 6, 3: 7, 12: 7}


def _weighed(view: View, them: int, weights: Sequence[float]) -> list[float]:
    totals = [0.0] * len(FACES)
    for face, clue, strength in clues(view, them):
        totals[face] += weights[clue] * strength
    return [exp(total) for total in totals]


@cache
def _ties(face: Tile, okey: Tile) -> list[tuple[Tile, int]]:
    """The tiles that could share a set or a pair with a face, each with its place in TIES."""
    ties = [(face, 0)]
    for at in (1, 14) if face.number == 1 else (face.number,):
        steps = (step for step in (-2, -1, 1, 2) if 1 <= at + step <= 14)
        ties += [(Tile.of(face.colour, at + step), abs(step)) for step in steps]
    ties += [(Tile.of(colour, face.number), 3) for colour in range(4) if colour != face.colour]
    return [(Tile.F if other is okey else other, tie) for other, tie in ties]


@cache
def _mates(tile: Tile, okey: Tile) -> list[tuple[Tile, Tile]]:
    """Each two tiles that make a set of three with this one."""
    near = [other for other, tie in _ties(plays_as(tile, okey), okey) if tie]
    return [two for two in combinations(near, 2) if can_be_a_set((tile, *two), okey)]
