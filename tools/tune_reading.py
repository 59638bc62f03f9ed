"""Fit the weights in okey/bots/classic/opponent_model.py to hands between `counting` bots."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray

from okey.bots.classic.opponent_model import CLUES, KINDS, TIES, clues, live_copies
from okey.bots.classic.yardsticks import counting
from okey.engine import Rules, Throw, View, apply, new_game, shuffled_deal, start_hand, view_for
from okey.engine.state import Hand
from okey.engine.tiles import FACES
from okey.solver import helpers

Array = NDArray[np.float64]
RULES = Rules()


@dataclass
class Evidence:
    """For each face in each position: its clues, its chances, and how often it happened."""

    clues: list[Array] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    counts: list[float] = field(default_factory=list)

    def add(self, view: View, them: int, chances: list[float], counts: list[float]) -> None:
        table = np.zeros((len(FACES), CLUES))
        for face, clue, strength in clues(view, them):
            table[face, clue] += strength
        for face in np.flatnonzero(np.array(chances) > 0):
            self.clues.append(table[face].copy())
            self.chances.append(chances[face])
            self.counts.append(counts[face])

    def fit(self) -> Array:
        """Poisson regression, by Newton's method."""
        table, chances = np.array(self.clues), np.array(self.chances)
        weights = np.zeros(CLUES)
        for _step in range(8):
            expected = chances * np.exp(table @ weights)
            curvature = table.T @ (table * expected[:, None]) + np.eye(CLUES)
            weights += np.linalg.solve(curvature, table.T @ (self.counts - expected) - weights)
        return weights


def throws(random: Random) -> Iterator[tuple[View, Hand, Throw]]:
    state, _events = start_hand(new_game(RULES), shuffled_deal(RULES, 0, random))
    while state.in_play:
        assert state.hand is not None
        view = view_for(state, state.hand.turn)
        move = counting(view)
        if isinstance(move, Throw):
            yield view, state.hand, move
        state, _events = apply(state, view.turn, move)


def gather(hands: int, seed: int) -> tuple[Evidence, Evidence]:
    coming, wanted = Evidence(), Evidence()
    for number in range(hands):
        turns = list(throws(Random(f"reading/{seed}/{number}")))
        for (view, hand, _move), (_view, _hand, offer) in zip(turns, turns[3:], strict=False):
            copies = live_copies(view)
            coming.add(
                view,
                RULES.before(view.turn),
                [2 * count / sum(copies) for count in copies],
                [hand.stock.count(face) / len(hand.stock) + (face is offer.tile) for face in FACES],
            )
            right = RULES.after(view.turn)
            helpful = helpers(hand.racks[right], hand.okey)
            held = [float(face in view.rack) for face in FACES]
            wanted.add(view, right, held, [held[face] * (face in helpful) for face in FACES])
    return coming, wanted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=800)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name, evidence in zip(("_COMING", "_WANTED"), gather(args.hands, args.seed), strict=True):
        weights = evidence.fit()
        rows = [*weights[: -len(KINDS)].reshape(-1, len(TIES)), weights[-len(KINDS) :]]
        print(f"{name} = (")
        for row in rows:
            print("   ", *(f"{weight:.3f}," for weight in row))
        print(")")


if __name__ == "__main__":
    main()
