"""The result of a hand and the score sheet, where penalties have been paid."""

import pygame

from okey.engine import Rules
from okey.play.record import Record
from okey_scenes.table.overlays.hand_result import HandResultPanel
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.tours.common import played_on


def at_the_result(games):
    game = games.open(record=costly_hand(*ONE_ROUND, *THE_FINISH))
    game.until(lambda: isinstance(game.scene, HandResultPanel))
    game.wait(3)
    game.click("scores")
    game.wait(0.5)
    return game


def test_the_sheet_gives_each_penalty_a_line_in_mid_hand(games):
    game = games.open(record=costly_hand(*ONE_ROUND))
    game.until_my_move()
    game.click("scores")
    assert [(line.words, line.points) for line in game.scene.shown] == [
        ("Big opening", (-101, 0, 0, 0)),
        ("Fed an opening", (130, 0, 0, 0)),
        ("Lost an okey", (101, 0, 0, 0)),
        ("Threw a tile that fits", (0, 101, 0, 0)),
        ("Threw an okey", (0, 0, 101, 0)),
    ]
    assert "You pay 130: Pip opened with your black 13." in game.scene.spoken()
    assert "You and Hops together: 231 points." in game.scene.spoken()


def test_a_long_sheet_opens_at_its_end_and_turns_back_to_its_start(games):
    game = games.open(record=played_on(Record(Rules(teams=True, points=40)), 420))
    game.until_my_move()
    game.click("scores")
    assert "right" not in game.scene.spots()
    assert game.scene.shown[0].kind != "start"
    while "left" in game.scene.spots():
        game.click("left")
    assert game.scene.shown[0].points == (40, 40, 40, 40)


def test_the_result_is_put_aside_and_comes_back_without_dealing(games):
    game = at_the_result(games)
    panel, spots = game.scene, game.scene.spots()
    game.click(pygame.Vector2(spots["table"].center), times=2)
    assert (panel.aside, panel.covers_the_felt, "next" in panel.spots()) == (True, False, False)
    game.wait(0.5)
    game.click(pygame.Vector2(spots["next"].center), times=2)
    assert (game.scene, panel.aside, game.table.view.hand_number) == (panel, False, 1)
    game.wait(0.5)
    game.click("next")
    assert game.table.view.hand_number == 2


def test_back_returns_from_the_table_to_the_result(games):
    game = at_the_result(games)
    game.click("table")
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, HandResultPanel)
    assert not game.scene.aside
