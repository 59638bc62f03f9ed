"""How soon the title shows, against a bare window, at a first start and among long saved games."""

import statistics
import tempfile
from pathlib import Path

from okey.engine import Rules
from okey.play.seating import against_mascots
from okey.progress.stakes import Stakes
from okey.storage import Store
from tools.bench_scenes.trees import probe, trees
from tools.support.long_games import drawn_out

MOST_TIMES_BARE = 4.4
_RUNS = 9
_SAVES, _HANDS = 3, 10

_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("", (1920, 1080))
window.get_surface()
window.flip()
import os, time
print(time.thread_time(), flush=True)
os._exit(0)
"""
# The `okey` command itself, with a loop that times its frames and then leaves.
_TITLE = """
import os, sys, time
sys.argv[1:] = ["--size", "1920x1080"]
import okey_scenes.main
build = okey_scenes.main._open_window

def run(app):
    marks = []
    for frame in range(120):
        app.frame(1 / 60 if frame else 0)
        marks.append(time.thread_time())
    print(marks[0], max(b - a for a, b in zip(marks, marks[1:])), flush=True)
    os._exit(0)

def open_window(*given):
    import okey_scenes.app
    okey_scenes.app.App.run = run
    return build(*given)

okey_scenes.main._open_window = open_window
okey_scenes.main.main()
"""


def start(against: str | None = None) -> bool:
    """Times are the CPU time of the thread that shows the frames."""
    with trees(against) as copies, tempfile.TemporaryDirectory() as folder:
        homes = {"a new home": None, f"{_SAVES} saves of {_HANDS} hands": _used(Path(folder))}
        cases = [(when, home) for home in homes for when in copies]
        bare, found = [], {case: [] for case in cases}
        for _run in range(_RUNS):
            bare += probe(copies["now"], _BARE_WINDOW)
            for when, home in cases:
                found[when, home].append(probe(copies[when], _TITLE, homes[home]))
    floor, met = statistics.median(bare), True
    print(f"start: a bare window {floor:.3f} s")
    for (when, home), runs in found.items():
        first, worst = (statistics.median(column) for column in zip(*runs, strict=True))
        missed = when == "now" and first > MOST_TIMES_BARE * floor
        print(
            f"  {when}, {home}: the title {first:.3f} s ({first / floor:.2f} ×), and the worst "
            f"frame of its first two seconds {1000 * worst:.0f} ms" + " MISSED" * missed
        )
        met &= not missed
    return met


def _used(home: Path) -> Path:
    store = Store(home)
    for seed in range(_SAVES):
        record = drawn_out(Rules(), _HANDS, seed)
        store.start(record, against_mascots(4, store.profiles.me), Stakes()).close()
    return home
