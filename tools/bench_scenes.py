"""The cost of the real scenes: python -m tools.bench_scenes [PART ...]

The parts are frames, figures, start, memory and idle.
Frames are CPU time on SDL's dummy driver, so the system's own copy to the screen is left out.
Memory is read from /proc, so that part needs Linux.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

import pygame

from okey.engine import Rules, Tile
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey_scenes.games import begin
from okey_scenes.mascots import Mood
from okey_scenes.ui.tile_art import tile_sprite
from tools.support.driver import Driver, Games, dealt
from tools.support.positions import PAIRS

FULL_HD = (1920, 1080)
BARE_WINDOW = "import pygame; pygame.display.init(); w = pygame.Window('', (1920, 1080));" + (
    "w.get_surface(); w.flip()"
)
TITLE = "import okey_scenes.main; from okey_scenes.launch import open_app;" + (
    "open_app((1920, 1080), None).frame(0)"
)


def floor_ms(game: Driver) -> float:
    """One full background blit and 100 tile blits."""
    canvas = game.app.display.canvas
    background = canvas.surface.copy()
    tiles = [tile_sprite(canvas, tile, None).surface for tile in Tile]
    times = []
    for _ in range(200):
        start = time.thread_time()
        canvas.surface.blit(background, (0, 0))
        for at in range(100):
            place = at % 20 * 60 * canvas.scale, at // 20 * 120 * canvas.scale
            canvas.surface.blit(tiles[at % len(tiles)], place, None, pygame.BLEND_PREMULTIPLIED)
        times.append(time.thread_time() - start)
    return 1000 * statistics.median(times)


def timed(game: Driver, play: Callable[[], object]) -> list[float]:
    marks = [time.thread_time()]
    game.after_frame = lambda: marks.append(time.thread_time())
    play()
    return [1000 * (after - before) for before, after in pairwise(marks)]


def frame_times(size: tuple[int, int]) -> tuple[float, dict[str, list[float]]]:
    """Each stretch is played for the first time, so it pays for all that it has to rasterise."""
    games = Games()
    game = games.open(size=size, seed=3, record=Record(Rules()), draws=True, step=1 / 60)
    times = {"deal": timed(game, lambda: game.wait(5)), "turns": timed(game, game.until_my_move)}

    def drag() -> None:
        for piece in game.table.rack.blocks()[0][:3]:
            game.drag(piece, game.table.rack.blocks()[-1][-2], steps=60)

    times["drag"] = timed(game, drag)
    for _ in range(4):
        times["turns"] += timed(game, lambda: (game.play_move(), game.until_my_move()))
    floor = floor_ms(game)
    game = games.open(size=size, record=dealt(f"{PAIRS} B7"), draws=True, step=1 / 60)
    game.wait(3)
    times["finish"] = timed(game, lambda: (game.drag(game.piece("B7"), "middle"), game.wait(6)))
    games.close()
    return floor, times


def frames() -> None:
    for size in (FULL_HD, (3840, 2160)):
        floor, times = frame_times(size)
        times["all"] = [ms for stretch in times.values() for ms in stretch]
        print(f"{size[0]} × {size[1]}: the floor is {floor:.2f} ms")
        for name, stretch in times.items():
            median, p99 = statistics.median(stretch), statistics.quantiles(stretch, n=100)[98]
            print(
                f"  {name:7} median {median:5.2f} ms ({median / floor:.2f} × floor), "
                f"p99 {p99:5.2f}, worst {max(stretch):6.1f}, {len(stretch)} frames"
            )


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


def start() -> None:
    def seconds(code: str) -> float:
        """Until the first frame is shown, as CPU time of the thread that shows it."""
        script = f"{code}; import os, time; print(time.thread_time(), flush=True); os._exit(0)"
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
        return float(done.stdout.split()[-1])

    # Users' Pythons keep bytecode, so the measured ones must be allowed to.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    runs = [(seconds(BARE_WINDOW), seconds(TITLE)) for _ in range(7)]
    bare, title = (statistics.median(column) for column in zip(*runs, strict=True))
    print(f"start: a bare window {bare:.2f} s, the title {title:.2f} s ({title / bare:.2f} ×)")


def memory() -> None:
    game = Driver(FULL_HD, step=1 / 5)
    game.app.change_settings(speed="fast")
    game.draws = True
    game.click("play")
    for hand in range(1, 51):
        game.play_hand()
        game.wait(2)
        game.click("next")
        if "again" in game.scene.spots():
            game.click("again")
        if hand == 1 or hand % 10 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"memory after {hand} hands: {pages * os.sysconf('SC_PAGESIZE') / 1e6:.0f} MB")
    game.app.close()


def idle() -> None:
    for name, event in (
        ("minimised", pygame.WINDOWMINIMIZED),
        ("unfocused", pygame.WINDOWFOCUSLOST),
        ("watched", pygame.WINDOWFOCUSGAINED),
    ):
        game = Driver(FULL_HD, record=dealt(), draws=True)
        time.sleep(1)
        game.wait(3)
        game.post(event)
        pygame.time.set_timer(pygame.QUIT, 4000, loops=1)
        before = time.process_time()
        game.app.run()
        print(f"{name}, waiting for the player: {(time.process_time() - before) / 4:.1%} of a core")
        game.app.close()


def main() -> None:
    parts = {part.__name__: part for part in (frames, figures, start, memory, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    if len(chosen) == 1:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["OKEY_HOME"] = folder
            parts[chosen[0]]()
    else:
        # A process each, or the memory that the 4K frames took would be counted against 1080p.
        for part in chosen:
            subprocess.run([sys.executable, "-m", "tools.bench_scenes", part], check=True)


if __name__ == "__main__":
    main()
