"""The cost of the real scenes: python -m tools.bench_scenes [PART ...]

The parts are frames, frames_4k, figures, start, memory and idle. A missed target exits with 1.
Frames are CPU time on SDL's dummy driver, so the system's own copy to the screen is left out.
Memory is read from /proc, so that part needs Linux.
"""

import argparse
import os
import subprocess
import sys
import tempfile

from tools.bench_scenes.figures import figures
from tools.bench_scenes.frames import frames, frames_4k
from tools.bench_scenes.idle import idle
from tools.bench_scenes.memory import memory
from tools.bench_scenes.start import start

# A part returns False if it missed a target.
PARTS = {part.__name__: part for part in (frames, frames_4k, figures, start, memory, idle)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")
    parser.add_argument(
        "--against", metavar="COMMIT", help="for start and idle: measure this one too, turn about"
    )
    args = parser.parse_args()
    chosen, against = args.parts or list(PARTS), [args.against] if args.against else []
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    if len(chosen) == 1:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["OKEY_HOME"] = folder
            part = PARTS[chosen[0]]
            return 1 if part(*against if part in (start, idle) else ()) is False else 0
    # A process each, or the memory that the 4K frames took would be counted against 1080p.
    command = [sys.executable, "-m", "tools.bench_scenes", *(f"--against={c}" for c in against)]
    runs = [subprocess.run([*command, part]) for part in chosen]
    return 1 if any(run.returncode for run in runs) else 0


if __name__ == "__main__":
    sys.exit(main())
