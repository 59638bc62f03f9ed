"""The order in which lines are said, and the words themselves."""

import pytest

from okey import i18n
from okey.storage.settings import Settings
from okey_scenes.speech.engine import Status
from okey_scenes.speech.phrasing import breaths, plain
from okey_scenes.speech.prism_jobs import best_voice
from okey_scenes.speech.voice import FOCUS, NEWS, Voice
from tools.support.speech import FakeSpeech


@pytest.fixture
def speech():
    return FakeSpeech(languages=("en", "tr"))


@pytest.fixture
def voice(speech):
    return Voice(Settings(read_aloud=True), speech, lambda: False)


def finish(voice):
    voice.update(0)
    while voice.speaking:
        voice.update(0.5)


def test_lines_wait_their_turn_and_a_newer_one_replaces_its_topic(voice, speech):
    voice.say("Pip drew.", NEWS)
    voice.say("Old prompt.", "prompt")
    voice.update(0)
    voice.say("New prompt.", "prompt")
    voice.update(0.1)
    assert speech.said == ["Pip drew."]
    finish(voice)
    assert (speech.said, speech.cut) == (["Pip drew.", "New prompt."], [])


def test_the_answer_to_a_press_cuts_in_and_the_move_that_it_cut_is_told_again(voice, speech):
    voice.say("Pip threw red 5.", NEWS)
    voice.say("Some advice.")
    voice.update(0)
    voice.heed()
    voice.say("blue 2.", FOCUS)
    finish(voice)
    assert speech.said == ["Pip threw red 5.", "blue 2.", "Pip threw red 5."]
    assert speech.cut == ["Pip threw red 5."]


def test_speech_never_falls_far_behind_a_game_that_cannot_wait(voice, speech):
    for move in range(40):
        voice.say(f"Move {move}.", NEWS)
    finish(voice)
    assert speech.said == [f"Move {move}." for move in range(34, 40)]


def test_an_engine_that_knows_sets_the_pace_but_cannot_hold_the_voice_for_ever(voice, speech):
    speech.busy = True
    voice.say("One.")
    voice.say("Two.")
    voice.update(0)
    voice.update(1)
    assert speech.said == ["One."]
    voice.update(10)
    assert speech.said == ["One.", "Two."]


@pytest.mark.parametrize("loss", [Status.FAILED, Status.NO_SERVICE, Status.NO_VOICE])
def test_a_lost_service_holds_nothing_up_and_is_looked_for_quietly_until_it_is_back(
    voice, speech, loss
):
    voice.say("Pip drew.", NEWS)
    assert voice.behind
    speech.status = loss
    speech.prepare = lambda language: setattr(speech, "status", Status.STARTING)
    assert not voice.behind
    voice.update(21)
    assert speech.status is Status.STARTING and voice.why_off and not voice.on
    speech.status = Status.READY
    assert voice.on


def test_a_repeat_passes_over_the_focus(voice, speech):
    voice.say("Your turn!")
    voice.say("Stock.", FOCUS)
    finish(voice)
    voice.repeat()
    finish(voice)
    assert speech.said == ["Your turn!", "Stock.", "Your turn!"]


@pytest.mark.parametrize("settings", [Settings(), Settings(read_aloud=True, mute=True)])
def test_when_off_or_muted_only_what_is_asked_for_is_said(speech, settings):
    voice = Voice(settings, speech, lambda: False)
    voice.say("Unasked.")
    voice.repeat("Asked.")
    finish(voice)
    assert speech.said == ["Asked."]


def test_the_voice_follows_the_language_and_never_reads_one_in_another(voice, speech):
    voice.say("Hello.")
    i18n.set_language("hi")
    voice.say("नमस्ते")
    finish(voice)
    assert not voice.on and voice.why_off and speech.said == []
    i18n.set_language("tr")
    assert voice.on and not voice.why_off


def test_what_is_for_the_eye_or_would_upset_an_engine_is_left_out():
    assert plain("Ada\u2069\n−101 · <b>\0") == "Ada. -101, b ."
    assert all(len(breath) < 170 for breath in breaths("A run is three or more tiles. " * 30))


@pytest.mark.parametrize(
    ("language", "wishes", "best"),
    [("en", [], 2), ("en", ["en_GB.UTF-8"], 1), ("ar", ["en_GB"], 4), ("hi", [], None)],
)
def test_a_voice_is_chosen_by_language_and_then_by_region(language, wishes, best):
    assert best_voice(["en-029", "en-GB", "en_US", "arn", "ar-SA"], language, wishes) == best
