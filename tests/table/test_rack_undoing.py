"""Whatever moves the rack can be undone, and a taken tile goes back where it came from."""

import pygame
import pytest

from okey import words
from okey.engine import CAFE, CAFE_PENALTIES, Reason, Rules, Throw, Tile
from okey.play.rack import Slot
from okey.play.record import Played, Record
from okey.play.seating import Player, against_mascots
from okey_scenes.ui.button import Look
from tools.support.driver import dealt
from tools.support.reading import written

CAFE_RULES = Rules(game="101", **CAFE)
TOP, BOTTOM = (
    ". R11 R12 R13 . K11 B7 K13 . . Y9 Y10 Y11 . Y4",
    "R10 . B1 K12 B2 Y4 K6 . R2 Y12 K1 B9 R5 Y7",
)
LEFT_PILE = ("pile", 3)


def at_table(games, player=None):
    record = dealt(f"{TOP} {BOTTOM}".replace(".", ""), rules=CAFE_RULES)
    game = games.seated(record, against_mascots(4, player or Player()))
    game.until_my_move()
    game.set_rack(TOP, BOTTOM)
    return game


def continued(games):
    game = games.open()
    game.click("continue")
    game.click("game 0")
    return game


def rows(game):
    return game.table.rack.rows()


def button(game, name):
    return next(button for button in game.scene.buttons() if button.name == name)


@pytest.mark.parametrize("leaves", [False, True], ids=["at once", "after Continue"])
@pytest.mark.parametrize("throws", [False, True], ids=["", "after Take back"])
def test_undo_puts_every_tile_back_where_it_stood(games, leaves, throws):
    game = at_table(games, Player(take_back=True))
    stood = [rows(game)]
    game.click("lay")
    game.drag(game.piece("K1"), Slot(0, 2))
    for tile, at in (("R10", 0), ("K12", 1), ("Y12", 2)):
        stood.append(rows(game))
        game.drag(game.piece(tile), ("set", at))
        game.wait(0.5)
    assert Tile.B7 in game.table.rack.tiles and len(game.table.rack.tiles) == 11
    if throws:
        before = rows(game)
        game.drag(game.piece("Y4"), ("pile", 0))
        game.until(lambda: "take back" in game.scene.spots())
        game.click("take back")
        assert rows(game) == before
    if leaves:
        game = continued(games)
    for before in reversed(stood):
        game.click("undo")
        assert rows(game) == before
    assert "undo" not in game.scene.spots()


def test_take_back_keeps_what_was_moved_meanwhile(games):
    game = at_table(games, Player(take_back=True))
    game.drag(game.piece("K6"), ("pile", 0))
    game.drag(game.piece("K1"), Slot(1, 15))
    game.click("take back")
    assert game.tier(1) == "R10 . B1 K12 B2 Y4 K6 . R2 Y12 . B9 R5 Y7 . K1"


def offered(games, rules=CAFE_RULES):
    mine = "K11 K12 K13 Y11 Y12 Y13 B11 B12 B13 R10 R11 R12 R5 R6 K3 B1 Y9 K8 B4 Y1 Y2"
    deal = dealt(mine, "", "", "R13", rules=rules, starter=3)
    game = games.open(record=Record(rules, (*deal.entries, Played(3, Throw(Tile.R13)))))
    game.until_my_move()
    game.click(LEFT_PILE)
    return game


def test_undo_gives_back_the_bonus_and_the_penalty_that_the_lay_caused(games):
    game = offered(games, Rules(game="101", **CAFE_PENALTIES))
    game.click("best")
    before = rows(game)
    game.click("lay")
    assert game.scene.table.session.view.scores == (-101, 0, 0, 130)
    game.click("undo")
    game.wait(3)
    assert (game.table.scores, game.table.view.penalties) == ([0, 0, 0, 0], ())
    assert (rows(game), game.table.view.taken) == (before, Tile.R13)


@pytest.mark.parametrize("way", ["drag", "clicks", "keys"])
def test_a_taken_tile_put_on_its_pile_is_given_back(games, way):
    game = offered(games)
    game.by_keys = way == "keys"
    if way == "clicks":
        game.click(game.piece("R13"))
        assert LEFT_PILE in {zone.name for zone in game.scene.zones() if zone.lit}
        game.click(LEFT_PILE)
    else:
        game.carry(game.piece("R13"), LEFT_PILE)
    assert (game.table.view.piles[3], game.table.view.can) == ((Tile.R13,), ("draw",))


def test_while_a_tile_is_taken_nothing_else_is_fetched_or_given_back(games):
    game = offered(games)
    for spot in ("stock", LEFT_PILE):
        game.table.drop_notice()
        game.click(spot)
        assert game.table.notice == words.refusal(Reason.USE_THE_TAKEN_TILE)
    game.drag(game.piece("K3"), LEFT_PILE)
    assert "that you took" in game.table.notice and game.table.view.taken is Tile.R13


@pytest.mark.parametrize("name", ["classic", "101"])
def test_sorts_are_undone_one_by_one_from_a_button_that_was_always_there(games, name):
    game = games.dealt("R1 K5 R2 Y5 R3 B5 K9 K9", rules=Rules(game=name))
    places, stood = game.scene.spots()["undo sort"], []
    for sort in ("runs", "pairs", "best" if name == "101" else "colours"):
        stood.append(rows(game))
        game.click(sort, times=2)
    assert button(game, "undo sort").box == places
    for before, key in zip(reversed(stood), (None, pygame.K_5, pygame.K_u), strict=True):
        assert button(game, "undo sort").look is Look.PLAIN
        game.key(key, scancode=pygame.KSCAN_5 * (key == pygame.K_5)) if key else game.click(
            "undo sort"
        )
        assert rows(game) == before
    game.click("undo sort")
    assert button(game, "undo sort").look is Look.RESTING
    assert rows(game) == stood[0] and "After a sort" in game.table.notice


def test_a_sort_is_undone_after_a_throw_but_not_over_the_player_s_own_moves(games):
    game = at_table(games)
    game.click("colours")
    game.drag(game.piece("K6"), ("pile", 0))
    game.click("undo sort")
    assert (game.tier(0), game.tier(1)) == (TOP.strip(". "), BOTTOM.replace("K6", "."))
    game.click("colours")
    game.drag(game.piece("B1"), Slot(1, 15))
    assert button(game, "undo sort").look is Look.RESTING


def test_sort_for_me_says_when_it_regroups_a_set_and_can_be_undone(games):
    top, bottom = "R4 Y4 K4 R1", "R5 K5 Y9 B11 K13 B2 Y7 R10 K10 Y12"
    deal = dealt(f"{top} {bottom}", starter=3, stock="R6")
    game = games.seated(deal, against_mascots(4, Player()))
    game.until_my_move()
    game.set_rack(top, bottom)
    game.table.change_help(Player(auto_sort=True))
    game.click("stock")
    assert "R4 R5 R6" in game.tier(0) and "regrouped" in game.table.notice
    game.click("undo sort")
    assert game.tier(0).startswith(top) and game.tier(1).startswith(bottom)


def test_a_regrouping_that_makes_the_rack_ready_does_not_hide_the_finish(games):
    top, bottom = "Y9 Y10 B7 Y12 Y13 . B2 B3 B4 . R12 B12 K12", "K3 K4 . Y3"
    deal = dealt(f"{top} {bottom}".replace(".", ""), starter=3, stock="Y4")
    game = games.seated(deal, against_mascots(4, Player()))
    game.until_my_move()
    game.set_rack(top, bottom)
    game.table.change_help(Player(auto_sort=True))
    game.click("stock")
    game.wait(0.5)
    assert "Y3 B3 K3" in game.tier(0)
    assert "You can finish! Press the flag." in written(game)
