"""With hidden racks, what is said depends on nothing that is hidden."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from okey.engine import Rules
from okey.play.seating import Player, Seating
from okey_scenes.ask import Answer, Ask
from okey_scenes.table.overlays.curtain import Curtain
from tools.support.driver import dealt
from tools.support.positions import SETS
from tools.support.speech import heard, listen

HELPED = Player(name="Ada", advice=True, helper=True)
FAMILY = Seating((HELPED, replace(HELPED, name="Bora")))
# The first can finish and holds the okey. The second holds the indicator's twin.
RACKS = (f"B2 {SETS[:-2]} B7", "B2 B6 R5 R7 R13 Y1 Y3 Y11 B4 B10 B13 K2 K6 K8 F")
# None of these makes a move, and so none makes anything public.
LOOKING = [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB, *b"hlwk13da"]


def behind_the_curtain(games, rack, game="classic", stock="R8", seating=FAMILY):
    record = dealt(rack, "K1", stock=stock, rules=Rules(game=game, players=2))
    game = games.seated(record, seating, size=(320, 180), step=0.25)
    game.by_keys, speech = True, listen(game, on=False)
    game.key(pygame.K_v)
    if seating.needs_curtain:
        game.lift_curtain()
    heard(game, speech)
    return game, speech


def throw_and_pass(game):
    game.steer(game.piece("B2"))
    game.key(pygame.K_t)
    if "answer 1" in game.scene.spots():
        game.wait(1)
        game.choose("answer 1")
    game.until(lambda: game.table.view.turn == 1)
    game.until_my_move()
    assert isinstance(game.scene, Curtain)
    game.lift_curtain()


@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@example(LOOKING, "classic")
@given(st.lists(st.sampled_from(LOOKING), min_size=6, max_size=12), st.just("101"))
def test_two_different_racks_sound_exactly_alike(games, keys, variant):
    transcripts = []
    for rack, stock in zip(RACKS, ("R8", "Y12"), strict=True):
        game, speech = behind_the_curtain(games, rack, variant, stock)
        told = []
        for key in keys:
            game.key(key)
            told.append(heard(game, speech))
        throw_and_pass(game)
        told.append("Ada threw blue 2." in heard(game, speech))
        game.key(pygame.K_d)
        told.append(heard(game, speech))
        transcripts.append(told)
    assert transcripts[0] == transcripts[1]
    assert transcripts[0][-2] is True and transcripts[0][-1].startswith("Bora drew. ")


def test_whatever_is_new_is_secret_until_it_says_otherwise(games):
    game, speech = behind_the_curtain(games, RACKS[0])
    game.app.voice.say("A new remark.")
    game.table.tell("A new notice.")
    game.tick()
    game.app.push(Ask(game.app, "A new question?", "", [Answer("Yes")]))
    game.key(pygame.K_w, pygame.K_TAB)
    assert heard(game, speech) == ""


@pytest.mark.parametrize(("answer", "once", "always"), [(0, 0, 0), (1, 1, 0), (2, 1, 1)])
def test_a_seat_may_ask_and_that_holds_for_it_alone(games, answer, once, always):
    game, speech = behind_the_curtain(games, RACKS[0])
    game.key(pygame.K_r, pygame.K_r)
    assert heard(game, speech).startswith("Read your tiles aloud?")
    game.choose(f"answer {answer}")
    assert ("red 1, red 2, red 3" in heard(game, speech)) == once
    game.steer(game.piece("Y5"))
    assert ("yellow 5" in heard(game, speech)) == always
    throw_and_pass(game)
    heard(game, speech)
    game.key(pygame.K_d)
    assert "red 8" not in heard(game, speech)


def test_the_next_player_can_neither_hear_the_end_of_a_rack_nor_have_it_repeated(games):
    game, speech = behind_the_curtain(games, RACKS[1])
    game.by_keys = False
    game.drag(game.piece("B2"), ("pile", 0))
    game.wait(2)
    game.app.voice.repeat("A secret. " * 40)
    game.until_my_move()
    game.tick()
    assert "secret" in speech.cut[-1]
    heard(game, speech)
    game.lift_curtain()
    game.key(pygame.K_l)
    assert "secret" not in heard(game, speech)


def test_the_curtains_button_is_named_once_it_can_be_pressed(games):
    game, speech = behind_the_curtain(games, RACKS[1])
    game.steer(game.piece("B2"))
    game.key(pygame.K_t)
    game.until_my_move()
    assert heard(game, speech).endswith("Everyone else, look away! I am Bora: show my tiles.")


def test_open_racks_are_no_secret(games):
    game, speech = behind_the_curtain(games, RACKS[0], seating=replace(FAMILY, open_racks=True))
    game.key(pygame.K_r)
    assert "red 1, red 2, red 3" in heard(game, speech)
