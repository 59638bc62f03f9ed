"""How soon the title shows, against a bare window."""

import os
import statistics
import subprocess
import sys

BARE_WINDOW = "import pygame; pygame.display.init(); w = pygame.Window('', (1920, 1080));" + (
    "w.get_surface(); w.flip()"
)
TITLE = "import okey_scenes.main; from okey_scenes.launch import open_app;" + (
    "open_app((1920, 1080), None).frame(0)"
)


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
