"""Reading the table: which tiles are likely to come, and which the next player wants.

People keep tiles that go with those they took, and throw tiles that go with those they threw.
Each such tie is a clue, and `tools/tune_reading.py` fits a weight to each kind of clue.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp

from okey.engine import Threw, Tile, Took, View
from okey.engine.tiles import FACES, plays_as

TIES = ("twin", "next", "next but one", "same number")
SOURCES = ("they threw", "they took", "others threw", "others took", "held")
KINDS = ("any", "turn", "okey", "okey by turn", "1", "2", "13", "3 or 12")
CLUES = len(TIES) * len(SOURCES) + len(KINDS)

# fmt: off
_COMING = (
    0.233, -0.050, -0.025, -0.046,
    0.288, -0.374, -0.229, -0.178,
    -0.050, 0.188, 0.121, 0.143,
    0.069, -0.108, -0.092, -0.073,
    -0.048, 0.064, 0.049, 0.053,
    -0.112, -0.211, -0.801, 0.055, 0.056, 0.151, 0.138, 0.031,
)
_WANTED = (
    -3.097, -0.174, -0.200, -0.041,
    -1.128, 0.477, 0.222, -0.068,
    0.115, -0.130, -0.079, -0.129,
    0.043, -0.067, -0.046, 0.033,
    0.130, -0.140, -0.088, -0.091,
    -1.047, -0.676, 0.000, 0.000, -0.117, -0.263, -0.220, -0.034,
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
    okey = view.okey
    seen = [(tile, SOURCES.index("held")) for tile in view.rack]
    for event in view.history:
        if isinstance(event, Threw | Took) and event.seat != view.seat:
            seen.append((event.tile, 2 * (event.seat != them) + isinstance(event, Took)))
    for tile, source in seen:
        if tile is not okey:
            for face, tie in _ties(plays_as(tile, okey), okey):
                yield face, source * len(TIES) + tie, 1.0
    first = CLUES - len(KINDS)
    turn = min(1.5, view.turns_played / view.rules.players / 8)
    for face in FACES:
        kind = 2 if face is okey else 0
        yield face, first + kind, 1.0
        yield face, first + kind + 1, turn
        if face is not okey and (edge := _EDGES.get(plays_as(face, okey).number)):
            yield face, first + edge, 1.0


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
