"""Hands of 101 that the tests of its bots, Teach me and review share."""

from functools import cache
from random import Random

from okey.bots.levels import bot_for
from okey.coach.moments import Turn
from okey.engine import CAFE, Rules, apply, new_game, shuffled_deal, start_hand, view_for
from tools.support.positions import table_with

TABLES = [
    Rules(game="101"),
    Rules(game="101", teams=True, **CAFE),
    Rules(game="101", players=3, okey_swap="off", rising_opening=True),
    Rules(game="101", players=2),
]
PLAYERS = [("easy", "pip"), ("hard", None), ("medium", "shelly"), ("easy", None)]


def seen(*position, **more):
    return view_for(table_with(*position, **more), 0)


def played(rules, bots, seed):
    """Each turn of one hand. A refused move raises Refused."""
    random = Random(seed)
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, random))
    while state.in_play:
        view = view_for(state, state.hand.turn)
        yield Turn(view, move := bots[view.seat](view))
        state, _events = apply(state, view.seat, move)


@cache
def hands(count=16):
    return hands_at(TABLES, count)


def hands_at(tables, count):
    """Every level and taste at every kind of table."""
    found = []
    for seed in range(count):
        first = seed // len(tables) % len(PLAYERS)
        bots = [bot_for(*player) for player in PLAYERS[first:] + PLAYERS[:first]]
        found.append(list(played(tables[seed % len(tables)], bots, seed)))
    return found


def turns(count=16):
    return [turn for hand in hands(count) for turn in hand]
