"""What the animals at the table cost."""

import time
from collections.abc import Iterator

from okey.play.seating import Player, Seating, against_mascots
from okey_scenes.games import begin
from okey_scenes.mascots import Mood
from tools.bench_scenes.sizes import FULL_HD
from tools.support.driver import Driver, dealt


def figures() -> None:
    """The same table with three mascots in sight, and with three people's animals."""
    family = tuple(Player(avatar=name) for name in ("otter", "dragonfly", "ladybird", "fish"))
    for name, seating in (("mascots", against_mascots()), ("people", Seating(family, True))):
        game = Driver(FULL_HD, draws=True, step=1 / 60)
        before = time.thread_time()
        begin(game.app, dealt(starter=0), seating)
        game.tick()
        print(f"{name}: the table opens in {1000 * (time.thread_time() - before):.0f} ms")
        for mood in (Mood.IDLE, Mood.THINK, Mood.CHEER):
            times = sorted(_acting(game, mood))
            print(f"  {mood:6} median {times[150]:.2f} ms, p99 {times[296]:.2f}")
        game.app.close()


def _acting(game: Driver, mood: Mood) -> Iterator[float]:
    """The milliseconds that the figures alone take, in each of 300 frames."""
    for figure in (cast := game.table.cast).figures.values():
        figure.play(mood, seconds=5)
    for _ in range(300):
        before = time.thread_time()
        cast.update(1 / 60)
        for figure in cast.figures.values():
            figure.draw(game.app.display.canvas)
        yield 1000 * (time.thread_time() - before)
