"""Time the solver on racks that it has not seen: random ones, and ones from bot play.

cold:    the tables are emptied before every single call (the first 200 racks only).
filling: they start empty, and keep what they learn.
warm:    they have first been through as many other racks again.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from okey.engine import Rules, Tile, Tiles, okey_for, shuffled_deal
from okey.engine.classic.finishing import finishing_tiles
from okey.solver import Sort, distance, helpers, outlooks, sort_rack

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.soak import bot_hand

Rack = tuple[Tiles, Tile]
Call = Callable[[Tiles, Tile], object]

CALLS: dict[str, Call] = {
    "distance": distance,
    "helpers": lambda tiles, okey: helpers(tiles[:14], okey),
    "outlooks": outlooks,
    "nearest_only": partial(outlooks, nearest_only=True),
    "sort_rack": partial(sort_rack, style=Sort.RUNS),
    "finishing_tiles": finishing_tiles,
}


def random_racks(random: Random) -> Iterator[Rack]:
    while True:
        deal = shuffled_deal(Rules(), 0, random)
        yield deal.racks[0], okey_for(deal.indicator)


def played_racks(random: Random) -> Iterator[Rack]:
    """One turn from each seat of each hand, so that no rack is a near copy of another."""
    while True:
        turns: dict[int, list[Rack]] = {}
        for state in bot_hand(Rules(), random):
            hand = state.hand
            if hand is not None and len(hand.racks[hand.turn]) == 15:
                turns.setdefault(hand.turn, []).append((hand.racks[hand.turn], hand.okey))
        yield from map(random.choice, turns.values())


def empty_tables() -> None:
    names = [
        n for n in sys.modules if n.startswith(("okey.solver.", "okey.engine.classic.finishing"))
    ]
    for name in names:
        for table in vars(sys.modules[name]).values():
            if hasattr(table, "cache_clear"):
                table.cache_clear()


def timed(call: Call, racks: list[Rack], *, cold: bool = False) -> str:
    times = []
    for tiles, okey in racks:
        if cold:
            empty_tables()
        start = time.process_time()
        call(tiles, okey)
        times.append(1000 * (time.process_time() - start))
    return f"{statistics.median(times):8.3f} /{statistics.quantiles(times, n=100)[98]:6.2f}"


def report_times(count: int, random: Random) -> None:
    print(f"CPU ms a call, median / 99th percentile, {count} racks")
    print(f"{'':23}{'cold':>16}{'filling':>16}{'warm':>16}")
    for source, racks in (("random", random_racks(random)), ("played", played_racks(random))):
        first, second = list(islice(racks, count)), list(islice(racks, count))
        for name, call in CALLS.items():
            cold = timed(call, first[:200], cold=True)
            empty_tables()
            print(f"{source:7}{name:16}{cold}{timed(call, first)}{timed(call, second)}")


def report_memory(random: Random) -> None:
    """Fill the tables with racks of few colours, which does it far sooner than play. Unix only."""
    import resource

    def peak() -> float:
        size = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return size / (2**20 if sys.platform == "darwin" else 2**10)

    before = peak()
    for count in range(1, 60_001):
        colours = random.sample(range(4), random.choice((2, 3, 4)))
        box = [Tile.of(colour, number) for colour in colours for number in range(1, 14)] * 2
        call = distance if count % 10 else outlooks
        call(random.sample(box, 15), random.choice(box))
        if count % 10_000 == 0:
            print(f"After {count} racks the process has grown by {peak() - before:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--racks", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--memory", action="store_true", help="measure the tables' size instead")
    args = parser.parse_args()
    if args.memory:
        report_memory(Random(args.seed))
    else:
        report_times(args.racks, Random(args.seed))


if __name__ == "__main__":
    main()
