"""Where an okey can go on the 101 table, so that both clients can mark it there.

A swap that must put its okey back is one move, which a player makes in two halves.
"""

from dataclasses import dataclass, replace

from okey.engine import Add, Lay, Swap, Tiles, View, queries
from okey.engine.okey101 import table_moves
from okey.engine.table_sets import Placeds, extended
from okey.engine.tiles import without


@dataclass(frozen=True, slots=True)
class Place:
    """One end of a set on the table."""

    set: int
    low: bool


def exchanged(view: View, swap: Swap) -> View:
    """The view between a swap's halves: the tile is in the set, and the okey on the rack."""
    turn, _events = table_moves.exchange(queries.turn_of(view), swap.set, swap.tile)
    return replace(view, rack=turn.rack, sets=turn.sets, taken=turn.taken)


def place_for(view: View, move: Add | Swap) -> Place | None:
    """Where a legal addition puts its tile, or a swap its okey. None if that is kept or laid."""
    if isinstance(move, Swap):
        return place_for(exchanged(view, move), move.then) if isinstance(move.then, Add) else None
    return Place(move.set, extended(view.sets[move.set], move.tile, view.okey)[1] == 0)


def laid_by(swap: Swap) -> Placeds:
    """The new set in which a swap lays its okey, if it does."""
    return sum(swap.then.sets, ()) if isinstance(swap.then, Lay) else ()


def partners(view: View, move: Add | Swap) -> Tiles:
    """The rack's tiles with which a swap lays its okey."""
    laid = tuple(placed.tile for placed in laid_by(move)) if isinstance(move, Swap) else ()
    return without(laid, view.okey) if laid else ()
