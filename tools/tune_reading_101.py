"""Fit the weights in okey/bots/okey101/opponent_model.py to hands between all kinds of player."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from okey.bots import Bot
from okey.bots.levels import bot_for
from okey.bots.okey101.opponent_model import clues
from okey.bots.okey101.yardsticks import eager
from okey.engine import (
    CAFE,
    CAFE_PENALTIES,
    Rules,
    Throw,
    Tile,
    View,
    apply,
    new_game,
    queries,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.okey101.legal_moves import opens_with_pairs, opens_with_sets
from okey.engine.state import Hand

Array = NDArray[np.float64]
TABLES = [
    Rules(game="101", **CAFE_PENALTIES),
    Rules(game="101"),
    Rules(game="101", **CAFE_PENALTIES),
    Rules(game="101", **CAFE | {"rising_opening": True}),
]
PLAYERS: list[Bot] = [eager, eager, bot_for("medium"), bot_for("hard")]


def throws(rules: Rules, random: Random) -> Iterator[tuple[View, Hand, Hand]]:
    """Each throw that another turn follows: its view, the hand then, and the hand at its end."""
    bots, found = random.choices(PLAYERS, k=rules.players), []
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, random))
    while state.in_play:
        assert state.hand is not None
        view = view_for(state, state.hand.turn)
        move = bots[view.turn](view)
        if isinstance(move, Throw) and view.stock:
            found.append((view, state.hand))
        state, _events = apply(state, view.turn, move)
    assert state.hand is not None
    return ((view, hand, state.hand) for view, hand in found)


def opens_with(view: View, hand: Hand, tile: Tile) -> tuple[bool, bool]:
    """Whether the next player could open with the tile: with sets, or else with pairs."""
    right = view.rules.after(view.turn)
    turn = replace(queries.turn_of(view), seat=right, rack=(*hand.racks[right], tile), taken=tile)
    by_sets = opens_with_sets(turn)
    return by_sets, not by_sets and opens_with_pairs(turn)


def fit(table: Array, happened: Array) -> Array:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(table.shape[1])
    for _step in range(8):
        chances = 1 / (1 + np.exp(-table @ weights))
        curvature = table.T @ (table * (chances * (1 - chances))[:, None]) + np.eye(len(weights))
        weights += np.linalg.solve(curvature, table.T @ (happened - chances) - weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rows, outcomes, rates = [], [], defaultdict(list)
    for number in range(args.hands):
        random = Random(f"reading/{args.seed}/{number}")
        for view, hand, end in throws(TABLES[number % len(TABLES)], random):
            right, turn = view.rules.after(view.turn), view.turns_played + 1
            assert end.result is not None
            finishes = end.result.finisher == right and end.turns_played == turn + 1
            if opening := view.openings[right]:
                kind = "pairs" if opening.pairs else "sets"
                rates[f"finishes after {kind}, tiles", view.rack_sizes[right]].append(finishes)
                continue
            opening, played = end.openings[right], len(view.piles[right])
            rates["finishes unopened, turns", played].append(finishes)
            rates["opens, turns", played].append(opening is not None and opening.turn == turn)
            for tile, row in sorted(clues(view, view.unseen()).items()):
                if tile is not view.okey:
                    rows.append(row)
                    outcomes.append(opens_with(view, hand, tile))
    for name, happened in zip(("_BY_SETS", "_BY_PAIRS"), np.array(outcomes, float).T, strict=True):
        weights = [f"{weight:.2f}," for weight in fit(np.array(rows, float), happened)]
        print(f"{name} = (\n   ", *weights[:9], "\n   ", *weights[9:], "\n)")
    for (name, count), cases in sorted(rates.items()):
        print(f"{name} {count}: {fmean(cases):.3f} of {len(cases)}")


if __name__ == "__main__":
    main()
