"""Compare settings of Hard's weights in practice hands, which need far fewer deals than the arena.

A practice hand replays what three `counting` bots threw and took while nobody was allowed to
finish. It scores the turn on which the player finishes by the chance that a real hand would have
lasted so long. Every setting meets the same racks, draws and offers, so most luck cancels.

    python tools/tune_hard.py --hands 1000 pace=0.7 pace=1.1 detours=0.4,draw=1.5 counting
"""

import argparse
import time
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from random import Random
from statistics import fmean

from okey.arena.standings import estimate
from okey.bots import Bot, steady
from okey.bots.classic.evaluation import finish_worth
from okey.bots.classic.hard import hard
from okey.bots.classic.race import danger
from okey.bots.classic.styles import HARD
from okey.bots.classic.yardsticks import counting
from okey.engine import (
    Draw,
    Drew,
    Event,
    Finish,
    Rules,
    Take,
    Threw,
    Throw,
    Tile,
    Tiles,
    Took,
    View,
    apply,
    new_game,
    shuffled_deal,
    start_hand,
    view_for,
)
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.tiles import without
from okey.solver import helpers

RULES = Rules(show_indicator=False)
RACKS_A_TABLE = 8
FED = 0.9
"""What is left of the player's chance after the right takes a throw: about a third of a turn."""


@dataclass
class Table:
    """Seat 0's turns at a table where it only ever threw what it drew."""

    views: list[View]
    wanted: list[Tiles]
    """At each turn, the faces that the right would take."""
    hidden: Tiles
    """The tiles that no other seat ever held."""


def recorded_table(random: Random) -> Table:
    deal = shuffled_deal(RULES, random.choice((1, 2, 3)), random)
    state, _events = start_hand(new_game(RULES), deal)
    views, wanted, hidden = [], [], list(deal.racks[0])
    while state.in_play:
        assert state.hand is not None
        view = view_for(state, state.hand.turn)
        if view.turn == 0 and view.must_draw:
            views.append(view)
            wanted.append(helpers(state.hand.racks[1], view.okey))
            hidden.append(state.hand.stock[0])
        if view.turn < 2 and view.must_draw:
            move = Draw()
        else:
            move = Throw(view.rack[-1]) if view.turn == 0 else counting(view)
        move = Throw(move.tile) if isinstance(move, Finish) else move
        state, _events = apply(state, view.turn, move)
    return Table(views, wanted, tuple(hidden))


def practise(bot: Bot, table: Table, tiles: Tiles) -> float:
    """The edge that the bot would expect with these tiles as its rack and its draws."""
    rack, pile, history = tiles[:14], (), list[Event]()
    taken: Tiles = ()
    lasting, read = 1.0, 0
    for seen, wanted, drawn in zip(table.views, table.wanted, tiles[14:], strict=True):
        for before in range(max(0, seen.turns_played - 3), seen.turns_played):
            lasting *= 1 - danger((before + 3) // 4)
        history += seen.history[read:]
        read = len(seen.history) + 2
        piles = (pile, *seen.piles[1:3], without(seen.piles[3][:-1], *taken) + seen.piles[3][-1:])
        view = replace(seen, rack=rack, piles=piles, history=tuple(history))
        if isinstance(bot(view), Take):
            drawn = piles[3][-1]
            taken, piles = (*taken, drawn), (*piles[:3], piles[3][:-1])
            history.append(Took(0, drawn))
        else:
            history.append(Drew(0, None))
        rack = (*rack, drawn)
        can = ("throw", "finish") if finishing_tiles(rack, view.okey) else ("throw",)
        view = replace(view, rack=rack, piles=piles, history=tuple(history), can=can)
        move = bot(view)
        assert isinstance(move, Throw | Finish)
        if isinstance(move, Finish):
            return lasting * (finish_worth(view, move.tile) + 2 / 3) - 2 / 3
        thrown: Tile = move.tile
        rack, pile = without(rack, thrown), (*pile, thrown)
        history.append(Threw(0, thrown))
        lasting *= FED if thrown in wanted else 1
    return -2 / 3


def bot_with(setting: str) -> Bot:
    if setting in ("counting", "steady"):
        return counting if setting == "counting" else steady
    changes = dict(change.split("=") for change in setting.split(","))
    return partial(hard, weights=replace(HARD, **{k: float(v) for k, v in changes.items()}))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("settings", nargs="*", help="changes to the weights, or another bot")
    parser.add_argument("--hands", type=int, default=1000, help="rounded up to whole tables")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.hands < 1:
        parser.error("--hands must be at least 1")
    bots = [hard, *map(bot_with, args.settings)]
    edges = []
    for number in range(ceil(args.hands / RACKS_A_TABLE)):
        random = Random(f"practice/{args.seed}/{number}")
        table = recorded_table(random)
        deals = [random.sample(table.hidden, len(table.hidden)) for _rack in range(RACKS_A_TABLE)]
        played = [[practise(bot, table, tuple(tiles)) for bot in bots] for tiles in deals]
        edges.append([fmean(column) for column in zip(*played, strict=True)])
    print(f"Change in points a hand from the tuned weights ({time.process_time():.0f} s of CPU):")
    for at, setting in enumerate(args.settings, 1):
        change, interval = estimate([row[at] - row[0] for row in edges], [1] * len(edges))
        spread = f"± {interval[1] - change:.3f}" if interval else "(too few hands for an interval)"
        print(f"{setting:32} {change:+.3f} {spread}")


if __name__ == "__main__":
    main()
