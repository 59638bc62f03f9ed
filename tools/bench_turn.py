"""Time the best turn of Okey 101 under each preset, on the turns of hands between eager bots."""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import islice
from random import Random

from okey.bots.okey101.yardsticks import eager
from okey.engine import (
    CAFE,
    CAFE_PENALTIES,
    Lay,
    Rules,
    View,
    apply,
    new_game,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.search.highest import all_in_sets, highest_sets
from okey.solver import best_turn
from okey.solver.turns import _plan_for

PRESETS = {"standard": {}, "cafe": CAFE, "penalties": CAFE_PENALTIES}


def turns(rules: Rules, random: Random) -> Iterator[View]:
    """The first view of each turn in which a seat has opened or can open."""
    while True:
        state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, random))
        last = -1
        while state.in_play:
            assert state.hand is not None
            view = view_for(state, seat := state.hand.turn)
            playing = view.openings[seat] or Lay.kind in view.can
            if playing and not view.must_draw and view.turns_played != last:
                last = view.turns_played
                yield view
            state, _events = apply(state, seat, eager(view))


def milliseconds(view: View) -> float:
    for cached in _plan_for, highest_sets, all_in_sets:
        cached.cache_clear()
    start = time.process_time()
    best_turn(view)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(f"CPU ms a turn, {args.turns} turns\n{'':14}{'mean':>10}{'median':>10}{'p99':>10}")
    for name, preset in PRESETS.items():
        views = islice(turns(Rules(game="101", **preset), Random(args.seed)), args.turns)
        times = list(map(milliseconds, views))
        row = (
            statistics.fmean(times),
            statistics.median(times),
            statistics.quantiles(times, n=100)[98],
        )
        print(f"{name:14}" + "".join(f"{figure:10.1f}" for figure in row))


if __name__ == "__main__":
    main()
