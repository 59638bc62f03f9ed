"""What each frame costs, against the least that one could."""

import statistics
import time
from collections.abc import Callable
from itertools import pairwise

import pygame

from okey.engine import Rules, Tile
from okey.play.record import Record
from okey_scenes.ui.tile_art import tile_sprite
from tools.bench_scenes.sizes import FULL_HD
from tools.support.driver import Driver, Games, dealt
from tools.support.positions import PAIRS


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
