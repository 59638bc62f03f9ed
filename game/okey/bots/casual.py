"""Easy and Medium in classic: players who overlook what people overlook."""

from dataclasses import replace
from random import Random

from okey.bots.evaluation import rank_throws
from okey.bots.players import steady
from okey.engine import Draw, Move, Take, Throw, View


def whim(view: View) -> Random:
    """Chance that depends on the view alone, and is the same in every process."""
    return Random(repr((view.seat, view.indicator, sorted(view.rack), view.piles, view.stock)))


def casual(view: View, slips: float) -> Move:
    """Play without counting the piles, and now and then miss a tile or the best throw."""
    move = steady(view)
    slipping = whim(view).random() < slips
    if isinstance(move, Take) and slipping:
        return Draw()
    if isinstance(move, Throw):
        return Throw(rank_throws(replace(view, piles=()))[slipping].tile)
    return move
