"""Time the solver on racks that it has not seen: random ones, and ones from bot play.

cold:    the tables are emptied before every single call.
filling: they start empty, and keep what they learn.
warm:    they have first been through as many other racks again.
"""

import argparse
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from okey.engine import Rules, Tile, Tiles, okey_for, shuffled_deal
from okey.engine.finishing import finishing_tiles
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


def tables() -> list[Callable[[], None]]:
    """What empties each memo table."""
    names = [n for n in sys.modules if n.startswith(("okey.solver.", "okey.engine.finishing"))]
    found = {id(it): it for name in names for it in vars(sys.modules[name]).values()}
    return [it.cache_clear for it in found.values() if hasattr(it, "cache_clear")]


def empty_tables() -> None:
    for clear in tables():
        clear()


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


def report_memory(count: int, random: Random) -> None:
    """Racks of two colours fill the tables far sooner than play does."""
    empty_tables()
    tracemalloc.start()
    for _rack in range(count):
        colours = random.sample(range(4), random.choice((2, 3, 4)))
        box = [Tile.of(colour, number) for colour in colours for number in range(1, 14)] * 2
        outlooks(random.sample(box, 15), random.choice(box))
    print(f"The tables hold {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--racks", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--memory", action="store_true", help="measure the tables' size instead")
    args = parser.parse_args()
    (report_memory if args.memory else report_times)(args.racks, Random(args.seed))


if __name__ == "__main__":
    main()
