"""Time the best opening on random racks of 22 with two okeys, beside okey-solver-py 0.6.0.

Install that with `pip install okey-solver-py==0.6.0`. It is a baseline for speed only, since it
reads the rules differently. All solve the same racks, turn about, and none sees one twice.
`okey solve --batch` is a process of its own, and its time includes its start and its JSON.
It is given the racks all at once, and also one at a time, which wakes it for each. The exit status
is 1 if the first is less than 40 times as fast. It needs Linux or macOS.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from random import Random

from okey.engine import Colour, Tile, Tiles, okey_for
from okey.engine.tiles import ALL_TILES, FACES, without
from okey.solver import best_opening

BATCH_TARGET = 40


def random_rack(random: Random) -> tuple[Tiles, Tile]:
    indicator = random.choice(FACES[:52])
    okey = okey_for(indicator)
    return (*random.sample(without(ALL_TILES, indicator, okey, okey), 20), okey, okey), indicator


def baseline(tiles: Tiles, okey: Tile) -> Callable[[], object]:
    """The other package's call, ready to run, so that building its objects is not timed."""
    import okey_solver as other

    def face(tile: Tile) -> dict[str, object]:
        if tile is Tile.F:
            return {"color": other.TileColor.JOKER, "value": 0}
        return {"color": other.TileColor[Colour(tile.colour).name], "value": tile.number}

    rack = [other.Tile(id=str(at), **face(tile)) for at, tile in enumerate(tiles)]
    solver = other.create_okey_101_solver()
    return partial(solver.find_best_arrangement, rack, other.OkeyMeta(**face(okey)))


def milliseconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


class Batch:
    def __init__(self, home: str) -> None:
        # Users' Pythons keep bytecode, so the measured one must be allowed to.
        env = os.environ | {"OKEY_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [Path(sys.executable).with_name("okey"), "solve", "--batch"]
        subprocess.run(command, env=env, input=b"", check=True)
        self._before = _childrens_seconds()
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True)

    def opening(self, line: str) -> int:
        assert self._process.stdin and self._process.stdout
        print(line, file=self._process.stdin, flush=True)
        return int(json.loads(self._process.stdout.readline())["opening"])

    def end(self, *lines: str) -> float:
        """The CPU milliseconds of its whole life, in which it answers these lines too."""
        answers = self._process.communicate("\n".join(lines))[0]
        assert answers.count('"opening"') == len(lines)
        return 1000 * (_childrens_seconds() - self._before)


def _childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(racks: int, seed: int, alone: bool) -> tuple[dict[str, list[float]], dict[str, float]]:
    """The milliseconds of each call, and the batch's for a rack."""
    random = Random(seed)
    times: dict[str, list[float]] = {}
    lines = []
    with tempfile.TemporaryDirectory() as home:
        batch = Batch(home)
        for _rack in range(racks):
            tiles, indicator = random_rack(random)
            okey = okey_for(indicator)
            calls = {"best_opening": partial(best_opening, tiles, okey)}
            for name, call in (
                calls if alone else {**calls, "baseline": baseline(tiles, okey)}
            ).items():
                times.setdefault(name, []).append(milliseconds(call))
            rack = {"game": "101", "indicator": indicator.name, "tiles": [t.name for t in tiles]}
            lines.append(json.dumps(rack))
            assert batch.opening(lines[-1]) == best_opening(tiles, okey).points
        by_line = batch.end() / racks
        return times, {"all at once": Batch(home).end(*lines) / racks, "one at a time": by_line}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racks", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--alone", action="store_true", help="leave the baseline out")
    args = parser.parse_args()
    if not args.alone and not find_spec("okey_solver"):
        print("The baseline is left out. To time it too: pip install okey-solver-py==0.6.0")
        args.alone = True
    times, batch = measure(args.racks, args.seed, args.alone)

    print(f"CPU ms a rack, {args.racks} racks\n{'':14}{'mean':>10}{'median':>10}{'p99':>10}")
    rows = {
        name: (statistics.fmean(own), statistics.median(own), statistics.quantiles(own, n=100)[98])
        for name, own in times.items()
    }
    if not args.alone:
        rows["times as fast"] = tuple(b / a for a, b in zip(*rows.values(), strict=True))
    for name, row in rows.items():
        print(f"{name:14}" + "".join(f"{figure:10.2f}" for figure in row))
    for name, each in batch.items():
        ratio = "" if args.alone else f", {rows['baseline'][0] / each:.1f} times as fast"
        print(f"The batch, {name}: {each:.2f}{ratio}")
    return int(not args.alone and rows["baseline"][0] < BATCH_TARGET * batch["all at once"])


if __name__ == "__main__":
    sys.exit(main())
