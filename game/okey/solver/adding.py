"""Okey 101: the additions that take the most points off a rack."""

from okey.engine import Add, View
from okey.engine.okey101 import table_moves
from okey.engine.okey101.legal_moves import additions
from okey.engine.okey101.table_moves import Turn
from okey.engine.queries import turn_of
from okey.engine.search.packing import Packer, supply_of, unit
from okey.solver.pieces import in_order, to_add


def add_all(view: View) -> list[Add]:
    """The additions, in order, that take the most points off the rack without spending an okey."""
    return most_added(turn_of(view)) if Add.kind in view.can else []


def most_added(turn: Turn) -> list[Add]:
    pieces, places = to_add(turn)
    supply = supply_of([tile for tile in turn.rack if tile is not turn.okey], turn.okey) + places
    packer = Packer(pieces, supply)
    using = 0 if turn.taken is None else unit(turn.taken, turn.okey)
    adds = []
    for piece in in_order(packer.best(supply, using=using) or packer.best(supply) or (), turn):
        for placed in piece.added:
            # The last tile stays on the rack, to finish with.
            add = next((a for a in additions(turn, placed.tile) if a.set == piece.onto), None)
            if add is not None:
                adds.append(add)
                turn = table_moves.play(turn, add)[0]
    return adds
