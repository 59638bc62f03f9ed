"""Play seeded bot hands, checking after every move that all 106 tiles are still there."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from random import Random

from okey.bots import steady
from okey.engine import Rules, State, apply, new_game, shuffled_deal, start_hand, view_for
from okey.engine.state import Hand
from okey.engine.tiles import ALL_TILES

TABLES = {
    "4 players": Rules(players=4),
    "4 in teams": Rules(players=4, teams=True),
    "3 players": Rules(players=3),
    "2 players": Rules(players=2),
}
_BOX = sorted(ALL_TILES)


@dataclass
class Tally:
    hands: int = 0
    finishes: int = 0
    turns: int = 0


def bot_hand(rules: Rules, random: Random) -> Iterator[State]:
    """Every state of one hand between steady bots. A refused move raises Refused."""
    deal = shuffled_deal(rules, random.randrange(rules.players), random)
    state, _events = start_hand(new_game(rules), deal)
    yield state
    while state.in_play:
        assert state.hand is not None
        seat = state.hand.turn
        state, _events = apply(state, seat, steady(view_for(state, seat)))
        yield state


def check_tiles(hand: Hand) -> None:
    middle = [hand.indicator]
    if hand.result is not None and hand.result.tile is not None:
        middle.append(hand.result.tile)
    if sorted(chain(middle, hand.stock, *hand.racks, *hand.piles)) != _BOX:
        raise AssertionError(f"the tiles are not the 106 of the box: {hand}")


def soak(hands: int, seed: int) -> dict[str, Tally]:
    """Play the hands at each kind of table in turn."""
    tallies = {name: Tally() for name in TABLES}
    for number in range(hands):
        name = list(TABLES)[number % len(TABLES)]
        for state in bot_hand(TABLES[name], Random(f"{seed}/{number}")):
            assert state.hand is not None
            check_tiles(state.hand)
        assert state.hand is not None
        tallies[name].hands += 1
        tallies[name].finishes += state.results[-1].finisher is not None
        tallies[name].turns += state.hand.turns_played
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name, tally in soak(args.hands, args.seed).items():
        if tally.hands:
            print(
                f"{name:<11} {tally.hands} hands, {tally.finishes} finished, "
                f"{tally.turns / tally.hands:.1f} turns a hand"
            )
    print("No move was refused, and no tile was lost.")


if __name__ == "__main__":
    main()
