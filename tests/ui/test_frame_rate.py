"""The game's own loop, on a clock that moves only when it sleeps."""

from itertools import pairwise

import pygame
import pytest

from okey_scenes.ui.frame_rate import FrameRate


class Loop:
    def __init__(self, game, monkeypatch):
        self.game, self.now, self._ticked, self._due, self._frames = game, 0, 0, [], []
        monkeypatch.setattr(pygame.time, "get_ticks", lambda: self.now)
        monkeypatch.setattr(pygame.time, "wait", self._sleep)
        monkeypatch.setattr(pygame, "Clock", lambda: self)
        monkeypatch.setattr(game.app, "frame", self._frame)
        game.app.frame_rate = FrameRate()

    def tick(self, rate):
        self._sleep(max(0, self._ticked + 1000 // rate - self.now))
        passed, self._ticked = self.now - self._ticked, self.now
        return passed

    def post(self, after, kind, **fields):
        self._due.append((self.now + after, pygame.Event(kind, **fields)))

    def run(self, seconds):
        """The milliseconds from now at which frames come."""
        began, self._frames, self.game.app.running = self.now, [], True
        self.post(1000 * seconds, pygame.QUIT)
        self.game.app.run()
        return [at - began for at in self._frames]

    def _sleep(self, ms):
        self.now += ms
        for due in [due for due in self._due if due[0] <= self.now]:
            self._due.remove(due)
            pygame.event.post(due[1])

    def _frame(self, seconds):
        self._frames.append(self.now)
        self.game.app.update(seconds)


@pytest.fixture
def loop(games, monkeypatch):
    loop = Loop(games.dealt("K13"), monkeypatch)
    loop.run(2)
    return loop


@pytest.mark.parametrize(
    ("event", "rate"), [(pygame.WINDOWFOCUSGAINED, 20), (pygame.WINDOWFOCUSLOST, 4)]
)
def test_a_waiting_table_draws_seldom_and_its_clock_keeps_time(loop, event, rate):
    loop.post(0, event)
    loop.run(2)
    before = loop.game.app.time
    assert len(loop.run(4)) == pytest.approx(4 * rate, abs=1)
    assert loop.game.app.time - before == pytest.approx(4, abs=1 / rate)


@pytest.mark.parametrize("after", [3, 20, 36])
@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (pygame.MOUSEMOTION, {"pos": (9, 300), "buttons": (0, 0, 0)}),
        (pygame.KEYDOWN, {"key": pygame.K_TAB, "scancode": 0, "mod": 0}),
    ],
)
def test_any_input_is_heard_within_a_frame_and_brings_the_full_rate(loop, kind, fields, after):
    loop.post(after, kind, **fields)
    frames = [at for at in loop.run(1) if at >= after]
    assert max(later - earlier for earlier, later in pairwise([after, *frames])) <= 18


def test_the_mascots_play_at_the_full_rate_even_in_an_unfocused_window(loop):
    loop.game.drag(loop.game.piece("K13"), ("pile", 0))
    loop.post(0, pygame.WINDOWFOCUSLOST)
    assert len(loop.run(3)) > 170
