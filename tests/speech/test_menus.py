"""Switching speech on, and the menus by ear."""

import pygame
import pytest

from okey_scenes.ask import Answer, Ask
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.speech.engine import Status
from tools.support.speech import heard, listen


@pytest.fixture
def game(games):
    return games.open(step=0.1)


def test_a_game_opened_by_a_test_has_no_speech(game):
    assert game.app.voice.why_off == "Speech is not installed for this computer."


def test_one_key_switches_it_on_even_when_muted_and_off_again(game):
    speech = listen(game, on=False)
    game.app.change_settings(mute=True)
    game.key(pygame.K_v)
    assert heard(game, speech).startswith("Read aloud is on. Press K to hear the keys. Pond Okey.")
    game.key(pygame.K_v)
    assert heard(game, speech) == "I will be quiet. Press V to hear me again."
    game.key(pygame.K_DOWN, pygame.K_w, pygame.K_l)
    assert heard(game, speech) == "" and not game.app.settings.read_aloud


def test_while_typing_v_is_a_letter_and_f2_is_the_switch(game):
    speech = listen(game, on=False)
    game.app.push(TextEntry(game.app, "", print))
    game.key(pygame.K_v)
    game.post(pygame.TEXTINPUT, text="V")
    assert heard(game, speech) == ""
    game.key(pygame.K_F2)
    assert "What is your name? V." in heard(game, speech)


@pytest.mark.parametrize(
    ("engine", "why"),
    [
        ({"languages": ("tr",)}, "This computer has no voice for this language."),
        ({"status": Status.NO_SERVICE}, "This computer has no speech service."),
    ],
)
def test_with_no_voice_the_key_and_the_setting_say_why(game, engine, why):
    speech = listen(game, on=False, **engine)
    game.key(pygame.K_v, pygame.K_v)
    assert why in game.scene.spoken()
    game.click("answer 0")
    game.click("settings")
    game.click("read_aloud True")
    assert game.scene.name_of("read_aloud False") == "Read aloud: Off, chosen."
    assert game.app.voice.why_off == why and speech.said == []


def test_the_settings_are_named_with_their_state_as_it_changes(game):
    speech = listen(game, on=False)
    game.click("settings")
    game.click("read_aloud True")
    assert heard(game, speech) == "I will read to you! Settings."
    game.steer("music plus")
    assert heard(game, speech).endswith("Music: 4 of 10, louder.")
    game.key(pygame.K_RETURN)
    assert heard(game, speech) == "Music: 5 of 10, louder."
    assert game.app.settings.music_volume == 5


def test_the_first_arrow_names_the_focus_and_leaves_it_there(game):
    speech = listen(game)
    heard(game, speech)
    game.key(pygame.K_DOWN)
    assert heard(game, speech) == game.scene.name_of(game.scene.first_focus())


def test_a_question_is_read_with_its_answers_and_stops_when_it_is_answered(game):
    speech = listen(game)
    heard(game, speech)
    game.app.push(Ask(game.app, "Tea?", "It is hot.", [Answer("Yes"), Answer("No")]))
    game.wait(0.6)
    game.click("answer 1")
    assert speech.cut == ["Tea? It is hot. Gold button: Yes. Next button: No."]


def test_a_button_under_a_resting_pointer_is_named_once(game):
    speech = listen(game)
    heard(game, speech)
    for _ in range(2):
        game.move("settings")
        game.wait(3)
    assert speech.said == ["Settings."]


def test_the_second_tap_on_a_button_that_closes_a_panel_presses_nothing_beneath(game):
    pressed = []
    game.app.push(Ask(game.app, "Below", "", [Answer("Yes", lambda: pressed.append("below"))]))
    game.app.push(Ask(game.app, "Above", "", [Answer("Yes", lambda: pressed.append("above"))]))
    game.wait(1)
    game.click("answer 0", times=2)
    assert pressed == ["above"]
