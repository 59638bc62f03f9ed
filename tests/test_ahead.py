"""The clock here counts pictures, so that no test depends on the computer's speed."""

import mmap
import subprocess
import sys
from itertools import pairwise

import pygame
import pytest

from okey.engine import Rules
from okey.play import record
from okey.play.seating import against_mascots
from okey_scenes.menus.podium import Podium
from okey_scenes.pond import Pond, Vista
from okey_scenes.ui import svg, text
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.workshop import Allowance
from tools.support.crowded import crowded_table
from tools.support.driver import dealt
from tools.support.positions import PAIRS

SMALL = 640, 360


@pytest.fixture
def made(monkeypatch):
    """Each drawing and text that is rasterised. A frame has time for six."""
    log = []

    def count(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: log.append(given) or real(*given))

    # It would keep this test's game for ever.
    monkeypatch.setattr("gc.freeze", lambda: None)
    count(svg, "_load")
    count(text, "_render")
    return log


def pace(game, made):
    game.app.ahead.on, game.app.ahead.clock, game.draws = True, lambda: len(made) / 1000, True


def is_whole(game):
    """Whether the window shows what a canvas would that has made nothing ahead or late."""
    shown = game.app.display.canvas.surface
    game.app.ahead.on, game.app.ahead.allowance = False, None
    game.app.draw(fresh := Canvas(pygame.Surface(shown.size, 0, shown)))
    pairs = zip(*(pygame.image.tobytes(it, "RGB") for it in (shown, fresh.surface)), strict=True)
    # Bands move a long edge by a fraction of a pixel.
    return sum(abs(one - other) > 64 for one, other in pairs if one != other) < 20


def finish_preparing(game):
    while game.app.ahead.busy:
        game.app.ahead.begin_frame()
        game.app.ahead.end_frame()


def test_a_table_that_was_prepared_at_the_title_is_whole(games, made):
    game = games.open(size=SMALL, step=0.1)
    pace(game, made)
    finish_preparing(game)
    game.click("short")
    game.wait(0.8)
    assert game.scene is game.table_scene
    assert is_whole(game)


@pytest.mark.thorough
def test_a_panel_comes_over_several_frames_and_is_then_whole(games, made):
    game = games.open(size=SMALL, record=dealt(), step=1 / 60)
    game.wait(1)
    game.picture()
    pace(game, made)
    game.app.routes.settings()
    counts = [len(made)]
    game.after_frame = lambda: counts.append(len(made))
    game.until(lambda: game.scene.arriving <= 0 and game.scene.age > 0.3)
    assert counts[-1] - counts[0] > 20
    assert max(after - before for before, after in pairwise(counts)) <= 8
    assert is_whole(game)


def test_a_computer_that_crawls_gets_a_panel_whole(games, made):
    game = games.open(size=SMALL, step=0.1)
    pace(game, made)
    game.tick()
    game.app.routes.language()
    game.tick()
    assert is_whole(game)


def test_a_still_panel_answers_the_pointer_at_once(games, made):
    game = games.open(size=SMALL, record=dealt(), step=1 / 60)
    game.wait(1)
    game.click("menu")
    game.picture()
    pace(game, made)
    game.wait(0.05)
    game.move("resume")
    assert is_whole(game)


def test_sets_that_came_late_are_not_left_out(games, made):
    game = games.open(size=SMALL, record=crowded_table(), step=1 / 20)
    game.wait(1)
    pace(game, made)
    game.scene.arrive()
    game.wait(1)
    game.app.ahead.on = False
    sprites = game.table.sets._still[1]
    assert len(sprites) >= 24
    assert all(sprite.surface.width > 1 for sprite, _centre in sprites)


def test_the_party_is_drawn_while_the_last_tile_flies(games, made):
    game = games.open(size=SMALL, record=dealt(f"{PAIRS} B7"), step=1 / 30)
    game.wait(3)
    game.picture()
    pace(game, made)
    rays = []
    game.after_frame = lambda: rays.append(
        (any("radialGradient" in str(it[0]) and "-440" in it[0] for it in made), game.scene)
    )
    game.drag(game.piece("B7"), "middle")
    game.wait(0.3)
    assert game.scene.party
    assert next(scene for drawn, scene in rays if drawn) is game.table_scene


@pytest.mark.thorough
def test_the_table_is_loaded_a_few_modules_at_a_time():
    script = (
        "import sys, okey_scenes.launch; from okey_scenes.loading import loading;"
        "steps = loading('okey_scenes.games', lambda: None);"
        "counts = [len(sys.modules), *(len(sys.modules) for _ in steps)];"
        "print(max(b - a for a, b in zip(counts, counts[1:])), counts[-1] - counts[0])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    most, total = map(int, done.stdout.split()[-2:])
    assert total > 100
    assert most < total / 5


def test_a_game_is_played_through_before_its_podium_and_not_again(games, made, monkeypatch):
    game = games.seated(dealt(f"{PAIRS} B7", rules=Rules(hands=1)), against_mascots(), size=SMALL)
    pace(game, made)
    game.draws = False
    game.drag(game.piece("B7"), "middle")
    game.until(lambda: "next" in game.scene.spots())
    finish_preparing(game)
    monkeypatch.setattr(record, "steps", None)
    game.click("next")
    assert isinstance(game.scene, Podium)


def test_on_a_slow_frame_the_prompt_waits_but_never_for_long(games, made, monkeypatch):
    game = games.open(size=SMALL, record=dealt(), step=1 / 60)
    game.wait(1)
    game.picture()
    pace(game, made)
    game.tick()
    game.table.tell("News")
    monkeypatch.setattr(game.scene, "update", lambda _seconds: made.extend([()] * 3))
    written = []
    for _ in range(3):
        game.tick()
        written.append("News" in str(made))
    assert written == [False, False, True]
    assert is_whole(game)


def test_a_long_step_is_not_followed_by_another_that_would_overrun():
    now = [0.002]
    allowance = Allowance(lambda: now[0], until=0.0075)
    assert allowance.allows()
    now[0] += 0.001
    allowance.note_a_step()
    assert allowance.allows()
    now[0] += 0.004
    allowance.note_a_step()
    assert not allowance.allows()


@pytest.mark.parametrize("ahead", [True, False])
def test_a_backdrop_that_is_made_ahead_takes_its_memory_first(games, monkeypatch, ahead):
    taken, real = [], mmap.mmap
    monkeypatch.setattr(mmap, "mmap", lambda *a, **k: taken.append(real(*a, **k)) or taken[-1])
    games.open(size=SMALL)
    canvas, pond = Canvas(pygame.Surface((1280, 720))), Pond(Vista.TITLE)
    with canvas.within(Allowance(lambda: 0, 1) if ahead else None):
        pond.prepare(canvas)
    assert bool(taken) == ahead
    assert all(memory.closed for memory in taken)
