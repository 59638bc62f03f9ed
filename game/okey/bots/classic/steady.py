"""The bots themselves. A bot sees one seat's view, and the same view gets the same move."""

from collections.abc import Callable

from okey.bots.classic.evaluation import best_finish, best_throw, worth_taking
from okey.engine import Draw, Finish, Move, Show, Take, Throw, View

Bot = Callable[[View], Move]


def steady(view: View) -> Move:
    """Sound play: head for the nearest finish, by the way that has the most live tiles."""
    if Show.kind in view.can:
        return Show()
    if Draw.kind in view.can:
        return Take() if worth_taking(view) else Draw()
    if (tile := best_finish(view)) is not None:
        return Finish(tile)
    return Throw(best_throw(view).tile)
