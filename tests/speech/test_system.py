"""The real engine: its worker process, prismatoid and a Speech Dispatcher of the test's own."""

import multiprocessing
import sys
import time
from types import SimpleNamespace

import pygame
import pytest

from okey_scenes.speech import prism_jobs
from okey_scenes.speech.engine import Status
from okey_scenes.speech.system import SystemSpeech
from tests.speech import faulty
from tools.support.dispatcher import dispatcher
from tools.support.programs import require, require_module

VOICES = {"en": "English", "tr": "Turkish", "ar": "Arabic", "hi": "Hindi"}


def eventually(done, step=lambda: None):
    deadline = time.monotonic() + 90
    while not done():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would speak aloud")
def test_the_title_is_spoken_in_each_language_with_its_own_voice(games, monkeypatch):
    require_module("prism")
    with dispatcher(require("speech-dispatcher")) as service:
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        game = games.open(size=(320, 180))
        game.app.voice.use(SystemSpeech(patience=60))
        game.key(pygame.K_v)
        for code, voice in VOICES.items():
            game.app.change_language(code)
            title = game.scene.spoken()

            def voices(title=title):
                return [name for name, text in service.said() if title.endswith(text)]

            eventually(voices, game.tick)
            assert voices()[0].startswith(voice)
        games.close()


def test_without_the_library_it_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    assert prism_jobs.prepare("en") is Status.NO_LIBRARY


@pytest.mark.parametrize(
    ("refusal", "status"),
    [("PrismNoVoicesError", Status.NO_VOICE), ("PrismUnknownError", Status.NO_SERVICE)],
)
def test_a_service_with_no_voices_is_not_called_missing(monkeypatch, refusal, status):
    errors = require_module("prism").common
    refusals = {"OneCore": "PrismUnknownError", "SAPI": refusal, "Spiel": "PrismUnknownError"}

    def create(name):
        raise getattr(errors, refusals[name])(0, name)

    context = SimpleNamespace(
        backends_count=len(refusals), id_of=list(refusals).__getitem__, name_of=str, create=create
    )
    monkeypatch.setattr(prism_jobs, "_context", lambda: context)
    assert prism_jobs.prepare("en") is status


@pytest.mark.parametrize(("fault", "patience"), [("crash", 60), ("hang", 0.5)])
def test_a_worker_that_crashes_or_hangs_only_silences_the_voice_until_it_is_tried_again(
    fault, patience
):
    speech = SystemSpeech(faulty, patience)
    speech.prepare("en")
    speech.speak(fault)
    eventually(lambda: speech.status is Status.FAILED)
    speech.prepare("en")
    speech.speak("hello")
    assert speech.busy
    eventually(lambda: speech.status is Status.READY and speech.busy is False)
    speech.close()


def test_closing_ends_a_worker_that_is_stuck():
    others = set(multiprocessing.active_children())
    speech = SystemSpeech(faulty, 600)
    speech.prepare("en")
    speech.speak("hang")
    eventually(lambda: speech.status is Status.READY)
    (worker,) = set(multiprocessing.active_children()) - others
    speech.close()
    eventually(lambda: worker not in multiprocessing.active_children())
