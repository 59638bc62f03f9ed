"""The game's memory over many hands. It is read from /proc, so this needs Linux."""

import re
import time
from itertools import cycle
from multiprocessing import active_children
from pathlib import Path
from statistics import fmean

from okey.engine import Rules
from okey_scenes.games import play_alone
from okey_scenes.table.overlays.hand_result import HandResultPanel
from tools.bench_scenes.sizes import FULL_HD
from tools.support.driver import Driver

MOST_MB = 250
MOST_GROWTH_MB = 5
"""From the ten hands before halfway to the last ten. The caches fill in the first half."""
_HANDS = 50
_GAMES = (Rules(hands=3), Rules(game="101", hands=2))


def memory() -> bool:
    """Classic and 101 by turns, each to its podium and the title, with a hint in every hand.

    The mascots and the hints think in the game's worker, whose memory is given apart.
    One frame in three is drawn, which fills the caches as well as all would.
    """
    game = Driver(FULL_HD, draws=True, step=1 / 5)
    game.app.change_settings(speed="fast")
    _use_the_worker(game)
    held, drawn = [], cycle((True, False, False))
    game.after_frame = lambda: setattr(game, "draws", next(drawn))
    while len(held) < _HANDS:
        for rules in _GAMES:
            _play(game, rules, held)
    for worker in active_children():
        print(f"the worker: at most {_megabytes('VmHWM', worker.pid):.0f} MB")
    game.app.close()
    peak, growth = _megabytes("VmHWM"), fmean(held[-10:]) - fmean(held[: _HANDS // 2][-10:])
    met = peak < MOST_MB and growth <= MOST_GROWTH_MB
    print(
        f"memory: at most {peak:.0f} MB, {growth:+.0f} in the second half" + " MISSED" * (not met)
    )
    return met


def _use_the_worker(game: Driver) -> None:
    """The clock here would outrun it, so each question waits for its answer."""
    thinker, ask = game.app.thinker, game.app.thinker.ask

    def waiting(*question):
        thought = ask(*question)
        while not thought.ready:
            time.sleep(0.002)
        return thought

    thinker.apart, thinker.ask = True, waiting


def _play(game: Driver, rules: Rules, held: list[float]) -> None:
    play_alone(game.app, rules)
    game.wait(1)
    while "again" not in game.scene.spots():
        game.until_my_move()
        if "teach" in game.scene.spots():
            game.click("teach")
        _play_to_the_scores(game)
        game.wait(2)
        game.click("next")
        held.append(_megabytes("VmRSS"))
        if len(held) == 1 or len(held) % 10 == 0:
            print(f"memory after {len(held)} hands: {held[-1]:.0f} MB", flush=True)
    game.wait(4)
    game.app.go_home()
    game.wait(1)


def _play_to_the_scores(game: Driver) -> None:
    game.play_hand()
    while not isinstance(game.scene, HandResultPanel):
        # Such as Hops' offer of stronger mascots, before a game.
        game.wait(1)
        game.click(game.scene.first_focus())
        game.play_hand()


def _megabytes(measure: str, process: object = "self") -> float:
    found = re.search(rf"{measure}:\s*(\d+) kB", Path(f"/proc/{process}/status").read_text())
    assert found is not None
    return int(found[1]) * 1024 / 1e6
