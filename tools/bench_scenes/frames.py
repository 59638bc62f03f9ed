"""What each frame costs, against the least that one could."""

import compileall
import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import asdict
from os import environ

from tools.bench_scenes.sizes import FULL_HD
from tools.bench_scenes.stopwatch import Stopwatch, Stretch
from tools.bench_scenes.trees import HERE, ROOTS
from tools.bench_scenes.visits import VISITS

MEDIAN, WORST = 2.5, 12
"""The targets at 1080p, as multiples of the floor."""
_ULTRA_HD = (3840, 2160)


def frames() -> bool:
    return _report(FULL_HD)


def frames_4k() -> None:
    _report(_ULTRA_HD)


def _report(size: tuple[int, int]) -> bool:
    print(f"{size[0]} × {size[1]:<17}frames  floor, ms  median, ms  × floor  worst, ms  × floor")
    # As the launcher's set-up does, and pip.
    for root in ROOTS:
        compileall.compile_dir(HERE / root, quiet=1)
    met = True
    for visit in VISITS:
        for name, stretch in _played(visit.__name__, size).items():
            floor = statistics.median(stretch.floors)
            median, worst = statistics.median(stretch.frames), max(stretch.frames)
            missed = size == FULL_HD and (median > MEDIAN * floor or worst > WORST * floor)
            met &= not missed
            print(
                f"{name:24}{len(stretch.frames):6}{floor:11.2f}{median:12.2f}{median / floor:9.2f}"
                f"{worst:11.1f}{worst / floor:9.1f}{'  missed' * missed}",
                flush=True,
            )
    return met


def _played(visit: str, size: tuple[int, int]) -> dict[str, Stretch]:
    """In a process of its own, in which nothing has been loaded or drawn."""
    with tempfile.TemporaryDirectory() as home:
        # Users' Pythons keep bytecode, so the measured ones must be allowed to.
        settings = environ | {"OKEY_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-m", __name__, visit, *map(str, size)]
        done = subprocess.run(command, env=settings, stdout=subprocess.PIPE, check=True)
    found = json.loads(done.stdout.splitlines()[-1])
    return {name: Stretch(**stretch) for name, stretch in found.items()}


def _play(name: str, width: str, height: str) -> None:
    watch = Stopwatch((int(width), int(height)))
    try:
        next(visit for visit in VISITS if visit.__name__ == name)(watch)
    finally:
        watch.app.close()
    print(json.dumps({name: asdict(stretch) for name, stretch in watch.stretches.items()}))


if __name__ == "__main__":
    _play(*sys.argv[1:])
