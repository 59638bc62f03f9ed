"""Classic hands that the tests of its bots, Teach me and review share."""

from dataclasses import replace
from functools import cache

from okey.engine import Rules, parse_tiles, view_for
from okey.solver import distance
from tools.support.hands import hands_at
from tools.support.positions import after, state_with

TABLES = [Rules(), Rules(teams=True), Rules(players=3, pairs_double=False), Rules(players=2)]
THREE_SETS = "R1 R2 R3 Y4 Y5 Y6 Y7 R9 Y9 B9 K9"
OKEY_TO_SPARE = "R1 R2 R3 R4 Y4 Y5 Y6 K9 K10 K11 B2 B3 B4 B7 K1"


def throwing(rack, gone="", **rules):
    """The starter's view, as if these tiles had been thrown."""
    view = view_for(state_with(rack, **rules), 0)
    return replace(view, piles=((), (), parse_tiles(gone), ()))


def offered(tile, rack, gone=""):
    """Seat 1's view when the starter has thrown this tile."""
    view = view_for(after(state_with(tile, rack), f"throw {tile}"), 1)
    return replace(view, piles=(view.piles[0], (), parse_tiles(gone), ()))


@cache
def hands(count=12):
    return hands_at(TABLES, count)


def turns():
    return [turn for hand in hands() for turn in hand]


def hoped_for(view, rack):
    """The unseen tiles that would bring fourteen nearer a finish."""
    now, unseen = distance(rack, view.okey), view.unseen()
    return sum(unseen[face] for face in unseen if distance((*rack, face), view.okey) < now)


def moves(bot, view):
    """What the bot does here on different turns, since its slips depend on the position."""
    return [bot(replace(view, stock=stock)) for stock in range(8, 48)]
