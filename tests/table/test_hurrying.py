"""A tap hurries the mascots' turns."""

import pygame
import pytest
from pygame import Vector2

from okey.play.rack import Slot
from okey.play.seating import Player, against_mascots
from tools.support.driver import dealt

FELT = Vector2(450, 440)
HURRIES = {
    "felt": lambda game: game.click(FELT),
    "stock": lambda game: game.click("stock"),
    "mascot": lambda game: game.click(Vector2(640, 80)),
    "button": lambda game: game.click("hurry"),
    "key": lambda game: game.key(pygame.K_d),
}


def round_with(games, act):
    """The game after the mascots' turns, and how long they took on its own clock."""
    game = games.dealt("K13 Y2", stock="K1 K2 K3 K4")
    game.click(game.piece("K13"), times=2)
    start = game.app.time
    act(game)
    game.until_my_move()
    return game, game.app.time - start


@pytest.mark.parametrize("way", HURRIES)
def test_a_tap_hurries_one_round_and_changes_no_move(games, way):
    game, watched = round_with(games, lambda game: None)
    view = game.table.view
    game, hurried = round_with(games, HURRIES[way])
    assert hurried < watched / 3 and game.table.view == view and not game.table.notice
    game.wait(1)
    assert not game.scene.hurry.on and "hurry" not in game.scene.spots()


def test_arranging_the_rack_hurries_nobody(games):
    _, watched = round_with(games, lambda game: None)
    _, arranging = round_with(games, lambda game: game.drag(game.piece("Y2"), Slot(1, 15)))
    assert arranging == pytest.approx(watched)


def test_tapping_the_stock_on_and_on_does_not_draw_as_the_turn_arrives(games):
    game = games.dealt("K13")
    game.click(game.piece("K13"), times=2)
    game.click("stock")
    while not game.table.my_turn:
        game.press("stock")
        game.release("stock")
    game.click("stock")
    assert game.table.view.must_draw
    game.wait(0.5)
    game.click("stock")
    assert not game.table.view.must_draw


def test_a_tap_ends_the_wait_for_a_take_back(games):
    seating = against_mascots(4, Player(take_back=True))
    game = games.seated(dealt("K13"), seating)
    game.click(game.piece("K13"), times=2)
    game.wait(0.5)
    assert "take back" in game.scene.spots()
    game.click(FELT)
    assert "take back" not in game.scene.spots()
    game.until(lambda: game.table.my_turn, seconds=2)


def test_a_doubled_throw_key_keeps_the_take_back(games):
    game = games.seated(dealt("K13"), against_mascots(4, Player(take_back=True)))
    game.click(game.piece("K13"))
    game.key(pygame.K_t, pygame.K_t)
    game.wait(2)
    assert "take back" in game.scene.spots()
