"""The fixed classic players that bots are measured against. They must never get stronger."""

from okey.bots.classic.evaluation import best_finish, best_throw, worth_taking
from okey.bots.classic.mistakes import random_for
from okey.engine import Draw, Finish, Move, Show, Take, Throw, View
from okey.solver import distance, outlooks


def greedy(view: View) -> Move:
    """Throw at random among the tiles that keep the distance lowest."""
    if move := _before_the_throw(view):
        return move
    return Throw(random_for(view).choice(list(outlooks(view.rack, view.okey, nearest_only=True))))


def counting(view: View) -> Move:
    """As `greedy`, but leave the most unseen tiles that would lower the distance."""
    if move := _before_the_throw(view):
        return move
    unseen = view.unseen()
    live = {
        tile: sum(unseen[face] for face in outlook.helpers)
        for tile, outlook in outlooks(view.rack, view.okey, nearest_only=True).items()
    }
    most = max(live.values())
    return Throw(random_for(view).choice([tile for tile in live if live[tile] == most]))


def steady(view: View) -> Move:
    """Sound play: head for the nearest finish, by the way that has the most live tiles."""
    if Show.kind in view.can:
        return Show()
    if Draw.kind in view.can:
        return Take() if worth_taking(view) else Draw()
    if (tile := best_finish(view)) is not None:
        return Finish(tile)
    return Throw(best_throw(view).tile)


def _before_the_throw(view: View) -> Move | None:
    if Show.kind in view.can:
        return Show()
    if (offered := view.offered) is not None:
        nearer = distance((*view.rack, offered), view.okey) < distance(view.rack, view.okey)
        return Take() if nearer else Draw()
    tile = best_finish(view)
    return None if tile is None else Finish(tile)
