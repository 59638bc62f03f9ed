"""Okey 101 at the table, through real input events."""

from dataclasses import replace

import pytest
from pygame import Vector2

from okey.engine import CAFE, Placed, Rules, Throw, Tile
from okey.play.arranging import marks
from okey.play.rack import Slot
from okey.play.record import Played, Record
from okey.play.verdict import arithmetic
from okey_scenes.ask import Ask
from okey_scenes.menus.podium import Podium
from okey_scenes.table.overlays.pick import Pick
from tools.support.driver import dealt
from tools.support.reading import written

STANDARD, CAFE_RULES = Rules(game="101"), Rules(game="101", **CAFE)
OPENING = "R11 R12 R13 . K11 K12 K13 . Y9 Y10 Y11"
REST = "R10 B1 K10 B2 Y4 K6 B3 R2 Y12 K1 B9 R5 Y7"
MY_PILE = ("pile", 0)


def at_table(games, top=OPENING, bottom=REST, rules=STANDARD):
    game = games.dealt(f"{top} {bottom}".replace(".", ""), rules=rules)
    game.set_rack(top, bottom)
    return game


def lit(game):
    zones = {zone.name for zone in game.scene.zones() if zone.lit}
    return zones | {button.name for button in game.scene.buttons() if button.lit}


def laid(game):
    return [" ".join(str(placed.face) for placed in s.tiles) for s in game.table.view.sets]


def test_only_the_sets_that_stand_count_and_open_lays_just_those(games):
    game = at_table(games)
    assert "lay" in lit(game)
    game.drag(game.piece("K11"), Slot(1, 15))
    game.click("lay")
    assert "lay" not in lit(game) and "101" in game.table.notice
    game.drag(game.piece("K11"), Slot(0, 4))
    game.click("lay")
    assert laid(game) == ["R11 R12 R13", "K11 K12 K13", "Y9 Y10 Y11"]


def test_a_double_click_on_open_is_one_press(games):
    game = at_table(games)
    game.click("lay", times=2)
    assert (len(laid(game)), game.table.notice) == (3, "")


def test_best_opening_says_when_only_pairs_would_open_and_then_no_set_is_marked(games):
    game = at_table(
        games, "R1 R1 R5 R5 Y9 Y9 K3 K3 B12 B12", "R8 Y8 K8 Y1 Y3 Y6 K1 K6 K13 B2 B4 B10"
    )
    game.click("best")
    assert game.table.notice == "Your sets are not enough, but you could open with pairs."
    game.set_rack(
        "R1 R1 . R5 R5 . Y9 Y9 . K3 K3 . B12 B12", "R8 Y8 K8 . Y1 Y3 Y6 K1 K6 K13 B2 B4 B10"
    )
    assert len(marks(game.table.rack, game.table.view)) == 6
    game.click("lay")
    assert marks(game.table.rack, game.table.view) == []


def test_best_opening_arranges_the_highest_total(games):
    game = at_table(games)
    game.click("best")
    game.click("lay")
    assert game.table.view.openings[0].value == 46 + (46 + 1) + 42 + 6


def test_best_opening_makes_room_for_a_taken_tile(games):
    # The red 6 is worth more in a group than in a run with the taken red 4.
    mine = "K11 K12 K13 Y11 Y12 Y13 B11 B12 B13 R5 R6 Y6 K6 R1 Y2 K3 B1 Y9 K8 B4 R10"
    deal = dealt(mine, "", "", "R4", rules=STANDARD, starter=3)
    game = games.open(record=Record(STANDARD, (*deal.entries, Played(3, Throw(Tile.R4)))))
    for spot in (("pile", 3), "best", "lay"):
        game.until_my_move()
        game.click(spot)
    assert (game.table.view.openings[0].value, game.table.view.taken) == (36 + 36 + 37 + 15, None)


def test_open_asks_when_an_okey_could_mean_two_things(games):
    game = at_table(games, f"{OPENING} . Y2 B7 B7", "R10 B1 K10 B2 K6 B3 R2 K1 B9 R5")
    game.click("lay")
    assert isinstance(game.scene, Pick)
    game.click("option 1")
    assert game.table.view.sets[-1].kind == "group"


def test_a_tile_lights_the_sets_it_fits_and_is_added_by_drag_or_clicks(games):
    game = at_table(games, rules=CAFE_RULES)
    game.click("lay")
    game.until_my_move()
    game.click(game.piece("R10"))
    assert {name for name in lit(game) if name[0] == "set"} == {("set", 0)}
    game.click(Vector2(game.table.sets.box(0).center))
    game.drag(game.piece("Y12"), Vector2(game.table.sets.box(2).center))
    game.drag(game.piece("B9"), Vector2(game.table.sets.box(1).center))
    assert laid(game) == ["R10 R11 R12 R13", "K11 K12 K13", "Y9 Y10 Y11 Y12"]
    assert "fit" in game.table.notice


def test_a_whole_turn_can_be_undone_back_to_the_same_rack(games):
    game = at_table(games, rules=CAFE_RULES)
    rows = game.table.rack.rows()
    game.click("lay")
    game.until_my_move()
    game.click("add")
    assert len(game.table.view.rack) == 10
    for _ in range(4):
        game.click("undo")
    assert (laid(game), game.table.rack.rows()) == ([], rows)
    assert "undo" not in game.scene.spots()
    assert len(games.open().app.store.resume().record.entries) == 1


def test_a_set_is_laid_by_dragging_it_onto_the_felt(games):
    game = at_table(games, bottom="R10 K10 Y4 K6 R2 Y12 K1 B9 R5 Y7 B1 B3 B2")
    game.click("lay")
    game.set_rack("B1 B2 B3", "R10 K10 Y4 K6 R2 Y12 K1 B9 R5 Y7")
    game.drag(game.where(Slot(0, 1)) + Vector2(0, 42), Vector2(640, 420))
    assert laid(game)[-1] == "B1 B2 B3"


@pytest.mark.parametrize("swap", ["keep", "replay"])
def test_a_tile_put_on_an_okey_wins_it(games, swap):
    rules = Rules(game="101", add_on_opening_turn=True, okey_swap=swap)
    game = at_table(games, OPENING.replace("R12", "B7"), REST.replace("R10", "R12"), rules)
    game.click("lay")
    game.until_my_move()
    assert game.table.view.sets[0].tiles[1] == Placed(Tile.B7, Tile.R12)
    game.drag(game.piece("R12"), Vector2(game.table.sets.box(0).center))
    if swap == "replay":
        game.picture()
        game.wait(0.5)
        game.click(next(iter(game.table.half.places)))
    game.picture()
    assert Placed(Tile.R12, Tile.R12) in game.table.view.sets[0].tiles
    assert (Tile.B7 in game.table.rack.tiles) == (swap == "keep")
    assert sorted(game.table.rack.tiles) == sorted(game.table.view.rack)


def test_a_warning_comes_before_a_throw_that_costs_101(games):
    game = at_table(games)
    game.click("lay")
    game.click(game.piece("R10"), times=2)
    assert isinstance(game.scene, Ask) and "101" in game.scene.heading()
    game.click("answer 1")
    game.wait(2)
    assert game.table.scores[0] == 101


def test_a_taken_tile_blocks_the_throw_until_it_is_given_back(games):
    game = at_table(games)
    game.click(game.piece("K1"), times=2)
    game.until_my_move()
    offered = game.table.view.offered
    game.click(("pile", 3))
    game.click(game.piece("R5"), times=2)
    assert game.table.view.turn == 0 and game.table.notice
    game.click("give_back")
    assert game.table.view.piles[3][-1] is offered
    assert lit(game) == {"stock"}


def test_a_three_hand_team_match_shows_its_arithmetic_and_the_lowest_total_wins(games):
    game = games.open(seed=2, size=(640, 360))
    for spot in ("setup", "mascot 1 True", "game 101", "teams True", "preset cafe", "start"):
        game.click(spot)
    for _ in range(3):
        game.play_hand()
        view = game.table.view
        game.picture()
        for charge in view.result.charges:
            assert arithmetic(charge).replace("−", "-").endswith(str(charge.total))
        game.click("next")
    assert isinstance(game.scene, Podium) and view.rules.okey_swap == "keep"
    totals = [view.scores[seat] + view.scores[seat + 2] for seat in (0, 1)]
    assert totals[view.winners[0]] == min(totals)


def test_add_all_says_why_it_must_wait_even_when_the_okey_is_the_first_tile_that_fits(games):
    game = at_table(games, top=f"B7 . {OPENING}", bottom=REST[:-3])
    game.click("lay")
    game.click("add")
    assert game.table.notice == "You have only just opened. You can do that from your next turn."


def test_add_all_leaves_the_okey_to_its_owner_and_says_so(games):
    game = at_table(games, bottom="B7 B1 K2 B2 Y4 K6 B3 R2 Y1 K4 B9 R5 Y6", rules=CAFE_RULES)
    game.click("lay")
    game.click("add")
    assert game.table.notice.startswith("Only your okey fits.")


def test_a_refusal_goes_once_the_rack_is_rearranged(games):
    game = at_table(games)
    game.drag(game.piece("K11"), Slot(1, 15))
    game.click("lay")
    assert game.table.notice in written(game) and game.table.notice_refuses
    game.drag(game.piece("K11"), Slot(0, 4))
    assert "You have enough! Press Open." in written(game)
    game.click(Vector2(game.table.layout["okey"].center))
    assert game.table.notice in written(game) and not game.table.notice_refuses


def test_the_racks_total_is_seen_beside_undo(games):
    game = at_table(games)
    game.click("lay")
    game.wait(1)
    assert "undo" in game.scene.spots() and "Rack total: 72" in written(game)


def test_the_opening_is_still_counted_while_a_throw_can_be_taken_back(games):
    game = at_table(games)
    game.table.change_help(replace(game.table.player, take_back=True))
    game.drag(game.piece("K1"), MY_PILE)
    game.wait(1)
    assert "take back" in game.scene.spots() and "Opening 102/101" in written(game)
