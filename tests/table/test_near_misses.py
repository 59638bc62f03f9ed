"""Tiles that are let go nearly in the right place, or in a place that only looks right."""

from pygame import Vector2

from okey.engine import CAFE, Rules
from okey_scenes.table.questions import FinishQuestion
from tools.support.phone_positions import OPENING, one_round_on
from tools.support.positions import SETS

CLOTH = Vector2(640, 460)


def ready_to_open(games):
    top, bottom = (
        "Y11 Y12 Y13 . R10 K10 Y10 . B11 B12 B13",
        "Y1 K2 R4 B5 K5 Y3 R7 K8 B2 R12 Y7 K12 R2",
    )
    game = games.dealt(
        f"{top} {bottom}".replace(".", ""), rules=Rules(game="101", **{**CAFE, "run_12_13_1": True})
    )
    game.set_rack(top, bottom)
    return game


def test_a_tile_goes_on_its_run_though_its_place_is_on_the_next_set(games):
    game = ready_to_open(games)
    game.click("lay")
    game.until_my_move()
    run, group = (game.table.sets.box(at) for at in (0, 1))
    place = Vector2(run.right + run.width / 6, run.centery)
    assert group.collidepoint(place)
    game.drag(game.piece("Y1"), Vector2(group.center))
    assert game.table.notice == "That tile does not fit that set."
    game.drag(game.piece("Y1"), place)
    assert [len(laid.tiles) for laid in game.table.view.sets] == [4, 3, 3]


def test_one_tile_on_the_bare_cloth_is_told_where_it_can_go(games):
    game = ready_to_open(games)
    game.drag(game.piece("K2"), CLOTH)
    assert game.table.notice.startswith("To lay your sets, press Open.")
    game.click("lay")
    game.until_my_move()
    game.drag(game.piece("K2"), CLOTH)
    assert game.table.notice.startswith("One tile goes on a set")


def test_a_thrown_tile_that_is_carried_straight_to_the_sets_is_sent_by_the_rack(games):
    game = games.open(record=one_round_on(OPENING, Rules(game="101")))
    game.until_my_move()
    game.drag(("pile", 3), CLOTH)
    assert game.table.notice == "First bring the tile to your rack." and game.table.view.must_draw


def test_the_twin_that_is_put_by_the_indicator_is_shown(games):
    game = games.dealt("B6")
    game.drag(game.piece("B6"), "middle")
    game.until_my_move()
    assert game.table.scores == [20, 19, 19, 19]


def test_the_glowing_middle_offers_the_finish(games):
    game = games.dealt(f"{SETS} B2")
    game.click("middle")
    assert isinstance(game.scene, FinishQuestion)
