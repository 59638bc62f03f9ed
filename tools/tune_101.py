"""Compare styles of the 101 bot on the same deals, each in one seat against `eager`.

    python tools/tune_101.py --hands 600 feeding=0 depth=2,horizon=3

Each argument changes some of Hard's weights. Since the deals are shared, its difference from Hard
is known far more closely than its own edge.
"""

import argparse
import time
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, stdev

from okey.bots import Bot
from okey.bots.okey101.styles import HARD, Style
from okey.bots.okey101.turn import decide
from okey.bots.okey101.yardsticks import eager
from okey.engine import CAFE, Rules, State, apply, new_game, shuffled_deal, start_hand, view_for


def edges(rules: Rules, bots: list[Bot], seed: str) -> list[float]:
    """Each bot's edge in seat 0 of one deal. Moves that they agree on are played only once."""
    random = Random(seed)
    deal = shuffled_deal(rules, random.randrange(rules.players), random)
    found = [0.0] * len(bots)
    lines: list[tuple[State, list[int]]] = [
        (start_hand(new_game(rules), deal)[0], list(range(len(bots))))
    ]
    while lines:
        state, playing = lines.pop()
        assert state.hand is not None
        if not state.in_play:
            for at in playing:
                found[at] = fmean(state.scores[1:]) - state.scores[0]
            continue
        seat = state.hand.turn
        view = view_for(state, seat)
        moves = [eager(view)] * len(playing) if seat else [bots[at](view) for at in playing]
        for move in dict.fromkeys(moves):
            agreed = [at for at, own in zip(playing, moves, strict=True) if own == move]
            lines.append((apply(state, seat, move)[0], agreed))
    return found


def style_from(text: str) -> Style:
    changes = (change.split("=") for change in text.split(",") if change)
    return replace(HARD, **{name: type(getattr(HARD, name))(float(to)) for name, to in changes})


def interval(values: list[float]) -> str:
    return f"{fmean(values):+6.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:4.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="*")
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--cafe", action="store_true")
    parser.add_argument("--seed", default="tuning")
    args = parser.parse_args()
    rules = Rules(game="101", players=args.players, **(CAFE if args.cafe else {}))
    bots: list[Bot] = [partial(decide, style=style_from(text)) for text in ("", *args.changes)]
    started = time.process_time()
    hands = [edges(rules, bots, f"{args.seed}/{number}") for number in range(args.hands)]
    print(f"{'Hard':<40} {interval([hand[0] for hand in hands])}")
    for at, text in enumerate(args.changes, 1):
        print(f"{text:<40} {interval([hand[at] - hand[0] for hand in hands])} on Hard")
    print(f"{time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main()
