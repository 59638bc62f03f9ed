"""Partnered hands of 101 with the café's penalties, each with the state at its end."""

from functools import cache

from okey.bots.levels import bot_for
from okey.engine import CAFE_PENALTIES, Rules
from tools.support.hands import played_out

RULES = Rules(game="101", teams=True, **CAFE_PENALTIES)


@cache
def hands(count=4):
    return [played_out(RULES, [bot_for("easy")] * 4, seed) for seed in range(count)]
