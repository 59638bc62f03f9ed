"""Positions and played hands, for the tests of the bots and the coach."""

from random import Random

from okey.bots.levels import bot_for
from okey.coach.moments import Turn
from okey.engine import apply, new_game, shuffled_deal, start_hand, view_for

PLAYERS = [("easy", "pip"), ("hard", None), ("medium", "shelly"), ("easy", None)]


def played(rules, bots, seed):
    """Each turn of one hand. A refused move raises Refused."""
    return iter(played_out(rules, bots, seed)[0])


def played_out(rules, bots, seed):
    """The turns of one hand, and the state at its end."""
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, Random(seed)))
    turns = []
    while state.in_play:
        view = view_for(state, state.hand.turn)
        turns.append(Turn(view, bots[view.seat](view)))
        state, _events = apply(state, view.seat, turns[-1].move)
    return turns, state


def hands_at(tables, count):
    """Every level and taste at every kind of table."""
    found = []
    for seed in range(count):
        first = seed // len(tables) % len(PLAYERS)
        bots = [bot_for(*player) for player in PLAYERS[first:] + PLAYERS[:first]]
        found.append(list(played(tables[seed % len(tables)], bots, seed)))
    return found
