"""A drop keeps sets apart, and sets that touch still count."""

import pytest
from pygame import Vector2

from okey.engine import Rules, view_for
from okey.play.rack import Rack, Slot
from okey.play.tally import no_offer_text, tally
from tools.support.positions import state_with

RULES = Rules(game="101")
TWELVES, SIXES, RUN = "R12 Y12 B12", "R6 Y6 K6", "K11 K12 K13"
LOOSE = "K12 R1 Y3 B5 K8 R9 Y1 B2 K4 R3 Y8 B10 K2"
VIEW = view_for(state_with(game="101"), 0)


def at_table(games, top, bottom=LOOSE):
    game = games.dealt(f"{top} {bottom}".replace(".", ""), rules=RULES)
    game.set_rack(top, bottom)
    return game


def points(game):
    return tally(game.table.rack.blocks(), game.table.view).points


@pytest.mark.parametrize("way", ["drag", "clicks", "keys"])
def test_a_fourth_twelve_beside_the_sixes_makes_102(games, way):
    game = at_table(games, f"{TWELVES} . {SIXES} . {RUN}")
    assert points(game) == 90
    twelve = game.table.rack[Slot(1, 0)]
    game.by_keys = way == "keys"
    if way == "drag":
        game.drag(twelve, Slot(0, 3))
    else:
        game.choose(twelve)
        game.choose(Slot(0, 3))
    assert (game.tier(0), points(game)) == (f"{TWELVES} K12 . {SIXES} . {RUN}", 102)


def test_a_tile_dragged_from_the_stock_keeps_sets_apart(games):
    top, bottom = f"{TWELVES} . {SIXES} . {RUN}", LOOSE.removeprefix("K12 ")
    game = games.dealt(f"{top} {bottom}".replace(".", ""), rules=RULES, starter=3, stock="K12")
    game.until_my_move()
    game.set_rack(top, bottom)
    game.drag("stock", Slot(0, 3))
    assert game.tier(0) == f"{TWELVES} K12 . {SIXES} . {RUN}"


@pytest.mark.parametrize("run", ["K1 K2 K3 K4", "K1 K2 K3 K4 K5 K6"])
def test_a_long_set_clicked_into_a_lone_gap_stands_in_it(games, run):
    rest = ["R1", "Y3", "B5", "K8", "R9", "Y1", "B2", "R3", "Y8", "B10", "Y13", "R7"][
        : 16 - len(run.split())
    ]
    game = at_table(games, f"{TWELVES} . {SIXES}", f"{run} {' '.join(rest)}")
    for spot in (Slot(1, 0), Slot(1, 0), Slot(0, 3)):
        game.click(spot)
    assert game.tier(0) == f"{TWELVES} . {run} . {SIXES}"


def test_touching_sets_are_opened_with_and_carried_one_at_a_time(games):
    top = f"{TWELVES} K12 {SIXES} {RUN} B1"
    game = at_table(games, top, "R1 Y3 B5 K8 R9 Y1 K4 R3 Y8 B10 K2")
    game.click("lay")
    assert game.table.view.openings[0].value == 102 and game.tier(0) == "B1"
    game.set_rack("K2 R1 Y1 B1 Y3", "B5 K8 R9 K4 R3 Y8 B10")
    game.drag(game.where(Slot(0, 2)) + Vector2(0, 42), Vector2(640, 420))
    assert game.tier(0) == "K2 . . . Y3"


@pytest.mark.parametrize(
    ("block", "counted"),
    [
        ("R12 Y12 B12 K12 R6 Y6 K6", ["R12 Y12 B12 K12", "R6 Y6 K6"]),
        ("Y9 R3 R2 R1 K5", ["R3 R2 R1"]),
        ("R1 R2 R3 R4 R5 R6 K9", ["R1 R2 R3 R4 R5 R6"]),
        ("R3 R4 R5 R6 Y6 K6", ["R3 R4 R5", "R6 Y6 K6"]),
        ("R5 Y5 K5 R5", ["R5 Y5 K5"]),
        ("R3 R4 R5 Y5 K5", []),
        ("R4 R5 R6 B7 Y9 Y10 Y11 K1 K2 K3", ["K1 K2 K3"]),
        ("K4 K4 Y2 Y2 B7 R9", ["K4 K4", "Y2 Y2", "B7 R9"]),
        ("B7 R9 K1", []),
    ],
)
def test_what_touches_counts_only_where_it_reads_one_way(block, counted):
    found = tally(Rack.from_rows([block]).blocks(), VIEW)
    standing = (*found.sets, *found.pairs)
    assert [" ".join(piece.tile.name for piece in each.block) for each in standing] == counted


def test_open_says_when_a_gap_is_needed():
    assert "two ways" in no_offer_text(Rack.from_rows(["R3 R4 R5 Y5 K5"]), VIEW)


@pytest.mark.parametrize(("slot", "carried"), [(Slot(0, 1), 3), (Slot(1, 4), 1)])
def test_a_long_press_lifts_a_set_but_not_a_row_of_loose_tiles(games, slot, carried):
    game = at_table(games, f"{TWELVES} . {SIXES} . {RUN}")
    game.press(slot)
    game.wait(0.6)
    game.move(Slot(0, 13))
    assert len(game.scene.gestures.in_hand) == carried
