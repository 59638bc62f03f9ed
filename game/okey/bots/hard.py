"""Hard in classic: the move with the best chance of a finish, at what that finish is worth."""

from okey.bots import race
from okey.bots.evaluation import best_finish, best_throw, ties
from okey.bots.foresight import TUNED, Foresight, Weights
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, View
from okey.engine.tiles import without
from okey.solver import distance


def hard(view: View, weights: Weights = TUNED) -> Move:
    if Show.kind in view.can and not race.show_loses(view):
        return Show()
    if (offered := view.offered) is not None:
        return Take() if _takes(view, offered, weights) else Draw()
    if (tile := best_finish(view)) is not None:
        return _finish_or_wait(view, tile)
    return Throw(_throw(view, weights))


def _takes(view: View, offered: Tile, weights: Weights) -> bool:
    okey, larger = view.okey, (*view.rack, offered)
    if offered is okey:
        return True
    if distance(view.rack, okey) == 0:
        return distance(without(larger, okey), okey) == 0 if okey in larger else False
    if distance(larger, okey) == 0:
        return True
    if not ties(offered, view.rack, okey) and offered not in view.rack:
        return False
    take, draw = Foresight(view, weights).take_and_draw(offered)
    return take > draw


def _throw(view: View, weights: Weights) -> Tile:
    worths = Foresight(view, weights).careful_throws(view.rack)
    best = max(worths.values())
    if not best:
        return best_throw(view).tile
    level = (tile for tile, worth in worths.items() if worth == best)
    return min(level, key=lambda tile: ties(tile, view.rack, view.okey))


def _finish_or_wait(view: View, tile: Tile) -> Move:
    return Finish(tile)
