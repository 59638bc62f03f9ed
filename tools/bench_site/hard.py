"""Seeded hands with Hard in every seat. This one file is run by CPython and by Pyodide."""

import json
import sys
from random import Random

from okey.bots.levels import bot_for
from okey.engine import Rules, apply, new_game, shuffled_deal, start_hand, view_for


def play(game, seed):
    """Every move of one hand, as JSON. The referee's share of the time is small."""
    rules, bot, moves = Rules(game=game), bot_for("hard"), []
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, Random(seed)))
    while state.in_play:
        seat = state.hand.turn
        move = bot(view_for(state, seat))
        state, _events = apply(state, seat, move)
        moves.append(repr(move))
    return json.dumps(moves)


if __name__ == "__main__":
    from time import process_time

    for line in sys.stdin:
        began, moves = process_time(), play(*json.loads(line))
        print(json.dumps([process_time() - began, moves]), flush=True)
