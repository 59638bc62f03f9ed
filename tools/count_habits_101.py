"""Count what four Hard bots do in 101: their throws, their waits, and their play for a partner.

python tools/count_habits_101.py --preset cafe --hands 200
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from okey.bots.levels import bot_for
from okey.engine import (
    Rules,
    Throw,
    View,
    apply,
    new_game,
    queries,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.okey101.legal_moves import opens_with_sets
from okey.play.rule_choices import presets

HARD = bot_for("hard")


def habits(view: View) -> Iterator[str]:
    move = HARD(view)
    yield "moves"
    if move != HARD(replace(view, rules=replace(view.rules, teams=True))):
        yield "moves that differ in teams"
    if not isinstance(move, Throw):
        return
    yield "throws"
    if queries.wins_okey(view, move.tile):
        yield "throws of a table okey's tile"
        if view.stock:
            yield "throws of a table okey's tile, with a turn to follow"
    if not view.openings[view.turn] and opens_with_sets(queries.turn_of(view)):
        yield "throws from a closed rack that could open with sets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=presets("101"), default="standard")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rules, counts = Rules(game="101", **presets("101")[args.preset]), Counter[str]()
    for number in range(args.hands):
        deal = shuffled_deal(rules, 0, Random(f"habits/{args.seed}/{number}"))
        state, _events = start_hand(new_game(rules), deal)
        while state.in_play:
            assert state.hand is not None
            view = view_for(state, state.hand.turn)
            counts.update(habits(view))
            state, _events = apply(state, view.turn, HARD(view))
        counts["hands that someone finished"] += state.results[-1].finisher is not None
    for habit, count in sorted(counts.items()):
        print(f"{count:6} {habit}")


if __name__ == "__main__":
    main()
