"""What the hints draw is true, in the positions of played hands of both games."""

from collections import Counter
from itertools import chain

import pytest

from okey.coach.advice import advise, illustrate
from okey.coach.claims import Claim
from okey.coach.pictures import MOST_COUNTED, MOST_TILES
from okey.coach.reasons import Common
from okey.engine import Draw, Take, Throw, Tile, is_pair, is_set
from okey.engine.tiles import without
from okey.solver import distance
from tools.support.hands import classic, okey101
from tools.support.hands.classic import THREE_SETS, offered, throwing
from tools.support.hands.okey101 import seen

MARKS = {"held": "{}", "meant": "<{}>", "wanted": "({})", "crossed": "x{}", "risky": "!{}"}


def drawn(view):
    return " | ".join(
        " ".join(MARKS[shown.role].format(shown.tile or "?") for shown in each.tiles)
        for each in advise(view).shown.picture
    )


@pytest.mark.parametrize(
    ("view", "picture"),
    [
        (offered("K5", f"{THREE_SETS} K3 K13 B12"), "K3 (K4) <K5>"),
        (offered("K4", f"{THREE_SETS} K3 K1 B12", "K2"), "(K2) K3 <K4> (K5)"),
        (offered("B4", f"{THREE_SETS} K11 K12 Y1"), "<?> | xB4 | (K10) K11 K12 (K13)"),
        (offered("K3", f"{THREE_SETS} K5 B12 Y1", "K4 K4"), "<?> | K3 xK4 K5"),
        (throwing(f"{THREE_SETS} K3 K4 K4 B12", "K2 K2"), "<K4> | K3 K4 (K5)"),
        (throwing(f"{THREE_SETS} B12 B1 Y10 Y12", "B13 B13"), "B12 xB13 <B1>"),
        (seen("K2", "R1 R2 R3", offered="R4"), "R1 R2 R3 <R4>"),
        (seen("R2 K5 Y9 Y1", "R1 B7=R2 R3"), "R1 <R2> R3 | R1 R2 R3 <B7>"),
        (seen("R4 K9", "R1 R2 R3", opened=None), "<K9> | R1 R2 R3 R4"),
    ],
)
def test_a_reason_is_drawn_in_tiles(view, picture):
    assert drawn(view) == picture


@pytest.mark.parametrize(("kept", "company"), [("K9", "K8 K9 K11"), ("K11", "K9 K11")])
def test_the_chance_of_a_set_is_not_drawn_as_a_pair(kept, company):
    view = throwing("R1 R1 Y3 Y3 B13 B13 K11 K11 K8 K9 B5 Y7 R10 K2 Y12")
    claim = Claim(Common.LESS_CHANCE, Tile.B5, kept=Tile[kept])
    _thrown, beside = illustrate(view, Throw(Tile.B5), claim).picture
    assert " ".join(shown.tile.name for shown in beside.tiles) == company


@pytest.mark.parametrize("game", [classic, okey101])
def test_every_hint_has_a_picture_and_every_picture_is_true(game):
    for view, _move in chain(*game.hands(3)):
        advice, okey = advise(view), view.okey
        move, picture = advice.move, advice.shown.picture
        shown = [shown for each in picture for shown in each.tiles]
        assert 0 < len(shown) <= (MOST_TILES if game is classic else MOST_COUNTED)
        rest = without(view.rack, move.tile) if isinstance(move, Throw) else view.rack
        assert Counter(chain(*advice.shown.together)) <= Counter(rest)
        if isinstance(move, Throw | Take | Draw):
            acted_on = {Take(): view.offered, Draw(): None}.get(move, getattr(move, "tile", None))
            meant = [each.tile for each in shown if each.role == "meant"]
            assert meant[0] is acted_on and len(meant) == 1 + (
                " or the " in advice.words and "run" not in advice.words
            )
        for each in picture:
            tiles = [shown.tile for shown in each.tiles]
            wanted = [shown.tile for shown in each.tiles if shown.role == "wanted"]
            assert all(view.unseen()[tile] for tile in wanted)
            if each.good or (wanted and len(tiles) > 1):
                assert is_set(tiles, okey) or is_pair(tiles, okey), advice
            if game is classic and isinstance(move, Throw | Draw):
                assert all(distance((*rest, t), okey) < distance(rest, okey) for t in wanted)
