"""Teach me for Okey 101."""

from okey.bots.okey101.yardstick import eager
from okey.engine import Add, Finish, GiveBack, Lay, Move, Swap, Take, Throw, Tiles, View
from okey.i18n import _
from okey.words import tile_name


def advise(view: View) -> tuple[Move, str, Tiles]:
    """The move to make, one line that says why, and the rack tiles that the line is about."""
    match move := eager(view):
        case Take():
            return move, _("Take that tile: you can put it on the table this turn."), ()
        case GiveBack():
            return move, _("You can't use the tile that you took, so give it back."), ()
        case Lay():
            return move, _("Lay these: tiles on the table cost you nothing."), ()
        case Add() | Swap():
            return move, _("Put this tile on the table, where it costs you nothing."), ()
        case Throw(tile) | Finish(tile):
            return move, _("Throw the {tile}.").format(tile=tile_name(tile)), (tile,)
    return move, _("Draw a new tile."), ()
