"""The Helper, Sort for me, and the questions before a finish and a costly throw."""

from random import Random

import pytest

from okey.engine import Rules, Throw, Tile
from okey.play.arranging import stands_in_pairs
from okey.play.host import Host
from okey.play.record import Record
from okey.play.seating import Player, against_mascots
from okey.progress.daily import RULES, numbered_deal
from okey_scenes.ask import Ask
from okey_scenes.table.helper_strip import HelpfulTiles
from tools.support.driver import dealt
from tools.support.hands.classic import THREE_SETS
from tools.support.positions import SETS
from tools.support.tours.common import MIDDLE_GAME

RACK_101 = "R11 R12 R13 K1 Y9 B1 K11 Y10 B2 K13 Y12 B5 K4 K4 Y2 R5 B8 B12 Y6 R2 R8 Y4"


def seated(games, record, **helps):
    game = games.seated(record, against_mascots(record.rules.players, Player(**helps)))
    game.until_my_move()
    game.wait(0.3)
    return game


def offering(tile, rack, **deal):
    host = Host(dealt(rack, tile, rules=Rules(players=2), starter=1, **deal), Random(0))
    host.play(1, Throw(Tile[tile]))
    return host.record


def test_a_helpful_tile_on_the_left_leads_the_strip_and_the_rest_are_one_press_away(games):
    game = seated(games, offering("K12", MIDDLE_GAME), helper=True)
    strip = game.scene.controls.helper
    assert strip.shown()[0] is strip.found.offered is Tile.K12
    (more,) = strip.buttons()
    assert len(strip.shown()) + int(more.label) == len(strip.found.live)
    game.click("helpers")
    assert isinstance(game.scene, HelpfulTiles)
    assert game.scene.spoken().count(",") == len(strip.found.live) - 1


@pytest.mark.parametrize(
    "record", [dealt(f"{THREE_SETS} K3 K4 B12 K13"), dealt(RACK_101, rules=Rules(game="101"))]
)
def test_with_help_on_a_throw_out_of_a_set_is_asked_about(games, record):
    game = seated(games, record, auto_sort=True)
    rack, first = game.table.rack, game.table.rack.blocks()[0]
    game.click(first[1], times=2)
    assert game.scene.heading() == "Break up this set?"
    game.click("answer 0")
    assert game.table.rack == rack
    game.drag(first[0], ("pile", 0))
    game.click("answer 1")
    assert game.table.view.piles[0] == (first[0].tile,)


@pytest.mark.parametrize(("helps", "tile"), [({}, "R2"), ({"helper": True}, "K13")])
def test_no_question_is_put_to_an_expert_or_about_a_loose_tile(games, helps, tile):
    game = seated(games, dealt(f"{THREE_SETS} K3 K4 B12 K13"), **helps)
    game.click("runs")
    game.click(game.piece(tile), times=2)
    assert game.table.view.piles[0] == (Tile[tile],)


def test_five_sets_of_three_are_told_why_they_do_not_finish_and_may_throw_unasked(games):
    rack = "R1 R2 R3 Y2 Y3 Y4 K6 K7 K8 K10 K11 K12 R9 Y9 B9"
    game = seated(games, dealt(rack), auto_sort=True)
    why = "To finish you need a spare tile. Throw one from a set."
    assert game.scene.prompt() == why
    game.click("finish")
    assert game.table.notice == why
    game.click(game.piece("Y2"), times=2)
    assert game.table.view.piles[0] == (Tile.Y2,)


def test_a_plain_finish_says_nothing_of_points(games):
    game = seated(games, offering("K13", f"{THREE_SETS} K11 K12 B2"))
    game.click(("pile", 1))
    game.click("finish")
    assert [button.label for button in game.scene.buttons()] == ["Finish", "Not yet"]
    assert "point" not in game.scene.spoken()
    game.click("answer 0")
    assert game.table.view.result.tile is Tile.B2


def test_a_better_finish_comes_first_and_says_what_it_gives(games):
    game = seated(games, dealt(f"{SETS} B7"))
    game.click(game.piece("R1"), times=2)
    assert isinstance(game.scene, Ask)
    assert "lose 4 points instead of 2" in game.scene.spoken()
    game.click("answer 0")
    assert game.table.view.result.tile is Tile.B7


def test_a_deal_that_is_already_made_is_sorted_like_any_other(games):
    game = seated(games, Record(RULES, (numbered_deal(1),)), auto_sort=True)
    assert len(game.table.rack.blocks()) > 2


def test_sort_for_me_keeps_to_pairs_while_sets_are_only_a_little_nearer(games):
    rack = "R1 R1 R2 R2 R3 R3 Y5 Y5 Y6 Y7 K9 K10 B12 K13"
    game = seated(games, offering("B4", rack, stock="Y12"), auto_sort=True)
    assert not stands_in_pairs(game.table.rack, game.table.view)
    game.click("pairs")
    game.click("stock")
    assert stands_in_pairs(game.table.rack, game.table.view)
    assert game.table.notice == ""


def test_sort_for_me_says_so_when_it_changes_its_way(games):
    rack = "R1 R1 R2 R2 R3 R3 Y5 Y6 Y7 K9 K10 K11 B12 K13"
    game = seated(games, offering("B4", rack, stock="Y12"), auto_sort=True)
    game.click("pairs")
    game.click("stock")
    assert not stands_in_pairs(game.table.rack, game.table.view)
    assert "sorted them into sets" in game.table.notice
