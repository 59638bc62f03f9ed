"""Hands of 101 that the tests of its bots, Teach me and review share."""

from functools import cache

from okey.engine import CAFE, Rules, view_for
from tools.support.hands import hands_at
from tools.support.positions import table_with

TABLES = [
    Rules(game="101"),
    Rules(game="101", teams=True, **CAFE),
    Rules(game="101", players=3, okey_swap="off", rising_opening=True),
    Rules(game="101", players=2),
]


def seen(*position, **more):
    return view_for(table_with(*position, **more), 0)


@cache
def hands(count=16):
    return hands_at(TABLES, count)


def turns(count=16):
    return [turn for hand in hands(count) for turn in hand]
