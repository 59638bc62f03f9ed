import array
import math
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from okey.storage import Settings
from okey_scenes.ui import audio as module
from okey_scenes.ui.audio import AMBIENCES, EFFECTS, FOLDER, MUSIC, Audio
from tools.support.programs import require, require_module


@pytest.fixture
def decoded_once():
    """These tests are about the real decoder."""


@pytest.fixture
def opened(monkeypatch):
    """Makes an Audio on a device that plays to nowhere, and waits for its sounds."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    made = []

    def open_audio(settings, ambience=None):
        made.append(Audio(settings))
        made[-1].ambience(ambience)
        for thread in threading.enumerate():
            if thread.name == "sounds":
                thread.join()
        return made[-1]

    yield open_audio
    for audio in made:
        audio.close()
    pygame.mixer.quit()


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [sound for channel in channels if (sound := channel.get_sound())]


def left_side(path):
    return array.array("h", pygame.mixer.Sound(path).get_raw())[::2]


def test_with_no_device_it_is_silent_but_still_refuses_unknown_names(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    audio = Audio(Settings())
    audio.play("clack")
    audio.ambience("evening")
    audio.apply()
    with pytest.raises(ValueError, match="clang"):
        audio.play("clang")
    with pytest.raises(ValueError, match="night"):
        audio.ambience("night")
    audio.close()
    assert capfd.readouterr().err == ""


def test_a_variant_never_follows_itself(opened):
    audio, heard = opened(Settings()), []
    for _ in range(60):
        audio.play("shelly_sad")
        heard += sounding()
        pygame.mixer.stop()
    assert len(set(heard)) == EFFECTS["shelly_sad"]
    assert all(one is not other for one, other in pairwise(heard))


def test_volumes_are_apart_and_mute_reaches_what_is_already_sounding(opened):
    settings = Settings(effects_volume=10, ambience_volume=1)
    audio = opened(settings, "afternoon")
    audio.play("podium")
    pond, fanfare = sounding()
    assert 0 < pond.get_volume() < 0.1 < fanfare.get_volume() == 1
    settings.mute = True
    audio.apply()
    audio.play("finish")
    assert [sound.get_volume() for sound in sounding()] == [0, 0]
    settings.mute, settings.ambience_volume = False, 10
    audio.apply()
    assert pond.get_volume() == 1


def test_the_ambience_cross_fades_and_no_flood_of_effects_cuts_it_off(opened):
    audio = opened(Settings(), "afternoon")
    audio.ambience("afternoon")
    (afternoon,) = sounding()
    audio.ambience("evening")
    both = sounding()
    assert len(set(both)) == 2
    assert afternoon in both
    for _ in range(100):
        audio.play("podium")
    assert both[1] in sounding()


def music_after(audio, seconds, speaking=False):
    for _ in range(round(seconds * 30)):
        audio.update(1 / 30, speaking)
    return pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0


def test_the_music_has_its_own_volume_and_stops_at_once_when_muted_or_minimised(
    opened, monkeypatch
):
    for can_deadlock in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, can_deadlock)
    settings = Settings(music_volume=10, effects_volume=0, ambience_volume=0)
    audio = opened(settings, "afternoon")
    assert 0 < music_after(audio, 0.5) < music_after(audio, 2) == 1
    for name, quiet, loud in (("mute", True, False), ("music_volume", 0, 10)):
        setattr(settings, name, quiet)
        audio.apply()
        assert music_after(audio, 0) == music_after(audio, 1) == 0
        setattr(settings, name, loud)
        audio.apply()
        assert music_after(audio, 3) == 1
    audio.ambience(None)
    assert music_after(audio, 0) == 0


def test_the_music_makes_way_for_a_fanfare_and_a_voice_but_not_for_a_clack(opened):
    audio = opened(Settings(music_volume=10), "evening")
    assert music_after(audio, 3) == 1
    audio.play("clack")
    assert music_after(audio, 0.3) == 1
    audio.play("fanfare")
    assert 0 < music_after(audio, 0.3) == music_after(audio, 4) < 0.25
    assert music_after(audio, 4) == 1
    assert 0 < music_after(audio, 0.3, speaking=True) < 0.25


def test_one_piece_fades_out_before_the_other_begins(opened, monkeypatch):
    load, loaded = pygame.mixer.music.load, []

    def note(path):
        loaded.append((path.name, pygame.mixer.music.get_volume()))
        load(path)

    monkeypatch.setattr(pygame.mixer.music, "load", note)
    audio = opened(Settings(music_volume=10), "afternoon")
    music_after(audio, 3)
    audio.ambience("evening")
    assert music_after(audio, 3) == 1
    assert loaded == [("music_afternoon-1.ogg", 0), ("music_evening-1.ogg", 0)]


def test_a_missing_or_damaged_file_costs_only_its_own_sound(opened, monkeypatch, tmp_path):
    (tmp_path / "button-1.ogg").write_bytes(b"not a sound")
    (tmp_path / "podium-1.ogg").write_bytes((FOLDER / "podium-1.ogg").read_bytes())
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    audio = opened(Settings(), "evening")
    for name in ("button", "clack", "podium"):
        audio.play(name)
    assert len(sounding()) == 1
    assert music_after(audio, 1) == 0


def test_it_can_be_closed_while_loading_and_is_silent_afterwards(opened):
    audio = Audio(Settings())
    audio.close()
    audio.play("button")
    audio.ambience("evening")
    assert sounding() == []


def test_a_program_that_ends_while_sounds_are_loading_ends_cleanly(opened):
    program = """
import pygame, time
from okey.storage import Settings
from okey_scenes.ui.audio import Audio
audio = Audio(Settings())
time.sleep(0.05)
pygame.quit()
time.sleep(0.2)
audio.play("button")
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_the_folder_holds_just_the_sounds_that_are_named_in_under_four_megabytes():
    counts = EFFECTS | dict.fromkeys((*AMBIENCES, *MUSIC.values()), 1)
    wanted = {f"{name}-{n + 1}.ogg" for name, count in counts.items() for n in range(count)}
    assert {path.name for path in FOLDER.iterdir()} == wanted
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 4_000_000


def test_effects_neither_clip_nor_click_and_loops_have_no_seam(opened):
    opened(Settings())
    for path in FOLDER.iterdir():
        wave = left_side(path)
        assert 2000 < max(max(wave), -min(wave)) < 24_000, path.name
        if path.name.startswith(AMBIENCES):
            steps = [after - before for before, after in pairwise(wave[-2000:] + wave[:2000])]
            usual = math.hypot(*steps) / math.sqrt(len(steps))
            assert abs(wave[0] - wave[-1]) < 4 * usual, path.name
        else:
            assert max(abs(wave[0]), abs(wave[-1])) < 50, path.name


def test_the_script_makes_the_sounds_that_are_shipped(opened, tmp_path):
    require("sox")
    require("lame")
    require_module("numpy")
    script = Path(__file__).parents[2] / "tools" / "make_sounds.py"
    command = [sys.executable, script, "clack", "pip_sad", "show", "--out", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    opened(Settings())
    made = list(tmp_path.iterdir())
    assert len(made) == 2 * EFFECTS["clack"] + EFFECTS["pip_sad"] + 2
    for path in made:
        folder = FOLDER if path.suffix == ".ogg" else FOLDER.parent / "web" / "sounds"
        new, shipped = left_side(path), left_side(folder / path.name)
        # Another release of the encoder rounds differently.
        assert math.dist(new, shipped) < 0.2 * math.hypot(*shipped), path.name
