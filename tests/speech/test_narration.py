"""The table by ear."""

import pygame
import pytest

from okey.engine import Rules, Threw
from okey.play.record import Record
from okey.words import tile_name
from okey_scenes.table.scene import TableScene
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.speech import heard, listen

WITH_JOKERS = "R1 R2 R3 B7 K4 F Y9 B9 K9 Y2 Y2 K13 R11 B1 Y6"


def at_the_table(games, record, by_keys=True):
    game = games.open(record=record, step=0.25)
    speech = listen(game, on=not by_keys)
    if by_keys:
        game.key(pygame.K_v)
    return game, speech


def press(game, speech, *keys):
    """What is said from these keys until the table next waits for the player."""
    game.key(*keys)
    game.until_my_move()
    return heard(game, speech)


@pytest.mark.parametrize("rules", [Rules(players=2), Rules(game="101")], ids=["classic", "101"])
def test_a_hand_is_played_with_two_keys_and_every_throw_is_heard(games, rules):
    game = games.open(seed=4, record=Record(rules), step=0.25)
    speech = listen(game, on=False)
    told = press(game, speech, pygame.K_v)
    while not game.table.view.result:
        if isinstance(game.scene, TableScene):
            told += press(game, speech, pygame.K_h)
        answer = press(game, speech, pygame.K_RETURN)
        if answer.startswith("Holding"):
            answer += press(game, speech, pygame.K_RETURN)
        assert answer
        told += answer
    view = game.table.view
    for event in view.history:
        if isinstance(event, Threw) and event.tile is not view.okey:
            told = told[told.index(f"threw {tile_name(event.tile)}") + 1 :]
    assert "finished" in told


def test_the_mascots_wait_for_their_moves_to_be_told(games):
    game, speech = at_the_table(games, dealt(WITH_JOKERS))
    game.app.change_settings(speed="fast")
    game.steer(game.piece("K13"))
    game.key(pygame.K_t)
    game.until_my_move()
    assert sum("threw" in line for line in speech.said[-7:]) >= 3
    assert not any("threw" in line for line in speech.cut)


def test_a_tile_is_named_with_what_it_is_and_where_it_stands(games):
    game, speech = at_the_table(games, dealt(WITH_JOKERS))
    game.set_rack("R1 R2 R3 . B7 . F . Y2 Y2", "Y9 B9 K9 . K4 K13 R11 B1 Y6")
    for tile, name in {
        "R2": "red 2, in a run, top row, place 2.",
        "B7": "the okey, top row, place 5.",
        "F": "false joker as blue 7, top row, place 7.",
        "K9": "black 9, in a group, bottom row, place 3.",
    }.items():
        game.steer(game.piece(tile))
        assert heard(game, speech).count(name) == 1
    assert press(game, speech, pygame.K_RETURN).startswith("Holding black 9. Choose")
    assert press(game, speech, pygame.K_RIGHT) == "empty, bottom row, place 4."
    assert press(game, speech, pygame.K_RETURN) == "Put down. black 9, bottom row, place 4."
    assert press(game, speech, pygame.K_r).startswith(
        "top row: A run: red 1, red 2, red 3. Loose: the okey, false joker as blue 7. "
        "A pair: yellow 2, yellow 2. bottom row: Loose: yellow 9,"
    )


def test_a_refusal_is_said_each_time_and_can_be_heard_again(games):
    game, speech = at_the_table(games, dealt(WITH_JOKERS))
    heard(game, speech)
    for key in (pygame.K_d, pygame.K_d, pygame.K_l):
        assert press(game, speech, key) == "You start with an extra tile, so just throw one."


def test_a_gamepad_switches_it_on_and_reads_the_rack_and_the_table(games):
    game = games.open(record=dealt(WITH_JOKERS), step=0.25)
    speech = listen(game, on=False)
    game.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_BACK, instance_id=0)
    assert "press X to throw it" in heard(game, speech)
    for axis, words in (
        (pygame.CONTROLLER_AXIS_TRIGGERLEFT, "top row"),
        (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, "Stock, 48 tiles."),
    ):
        for value in (25_000, 32_000, 0):
            game.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=0)
        assert heard(game, speech).count(words) == 1


def test_a_child_with_a_mouse_is_not_nagged_but_is_reminded_when_stuck(games):
    game, speech = at_the_table(games, dealt(WITH_JOKERS, "K1", rules=Rules(players=2)), False)
    turns = []
    for _ in range(10):
        game.until_my_move()
        turns.append(heard(game, speech))
        game.play_move()
    long = "Your turn: draw from the stock, or take from the left."
    assert turns[1::2] == [long, long, "Your turn!", "Your turn!", "Your turn!"]
    assert turns[-2] == ""
    game.wait(60)
    assert speech.said == ["Now throw a tile you don't need on your pile."]


def test_a_finish_is_always_announced(games):
    game, speech = at_the_table(games, dealt(f"{SETS} B2"), by_keys=False)
    assert "You can finish!" in heard(game, speech)
