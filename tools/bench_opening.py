"""Time the best opening on random racks of 22 with two okeys, beside okey-solver-py 0.6.0.

Install that with `pip install okey-solver-py==0.6.0`. It is a baseline for speed only, since it
reads the rules differently. Both solve the same racks, turn about, and neither sees one twice.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random

from okey.engine import Colour, Tile, Tiles, okey_for
from okey.engine.tiles import ALL_TILES, FACES, without
from okey.solver import best_opening


def random_rack(random: Random) -> tuple[Tiles, Tile]:
    indicator = random.choice(FACES[:52])
    okey = okey_for(indicator)
    return (*random.sample(without(ALL_TILES, indicator, okey, okey), 20), okey, okey), okey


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racks", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--alone", action="store_true", help="leave the baseline out")
    args = parser.parse_args()
    if not args.alone and not find_spec("okey_solver"):
        print("The baseline is left out. To time it too: pip install okey-solver-py==0.6.0")
        args.alone = True
    random = Random(args.seed)
    times: dict[str, list[float]] = {}
    for _rack in range(args.racks):
        tiles, okey = random_rack(random)
        calls = {"best_opening": partial(best_opening, tiles, okey)}
        for name, call in (
            calls if args.alone else {**calls, "baseline": baseline(tiles, okey)}
        ).items():
            times.setdefault(name, []).append(milliseconds(call))

    print(f"CPU ms a rack, {args.racks} racks\n{'':14}{'mean':>10}{'median':>10}{'p99':>10}")
    rows = {
        name: (statistics.fmean(own), statistics.median(own), statistics.quantiles(own, n=100)[98])
        for name, own in times.items()
    }
    if not args.alone:
        rows["times as fast"] = tuple(b / a for a, b in zip(*rows.values(), strict=True))
    for name, row in rows.items():
        print(f"{name:14}" + "".join(f"{figure:10.1f}" for figure in row))


if __name__ == "__main__":
    main()
