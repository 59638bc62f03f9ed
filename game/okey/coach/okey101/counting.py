"""Counts of a 101 rack that a player can repeat, for Teach me and the review to quote."""

from collections.abc import Sequence
from itertools import permutations

from okey.coach.friends import mates
from okey.engine import Add, Lay, TableMove, TableSet, Tile, Tiles, View, queries
from okey.engine.events import Cause
from okey.engine.search.highest import highest_sets
from okey.engine.table_sets import okey_standing_for
from okey.engine.tiles import plays_as, without
from okey.solver import BestOpening, best_opening, most_pairs
from okey.solver.turns import plan_for


def set_points(view: View, rack: Tiles) -> int:
    shapes = highest_sets(tuple(sorted(rack)), view.okey, view.rules.run_12_13_1, None)
    return sum(shape.points for shape in shapes)


def opening_tiles(view: View, thrown: Tile) -> int:
    """How many unseen tiles would let the rack open, if one were drawn after this throw."""
    rack = without(view.rack, thrown)
    return sum(copies for tile, copies in view.unseen().items() if opens(view, (*rack, tile)))


def opens(view: View, rack: Tiles) -> bool:
    return (
        most_pairs(rack, view.okey) >= view.pairs_to_open
        or set_points(view, rack) >= view.points_to_open
    )


def best_sets(view: View, rack: Tiles) -> BestOpening:
    return best_opening(rack, view.okey, run_12_13_1=view.rules.run_12_13_1)


def awaited_by(view: View, tile: Tile, thrown: Tile) -> Tiles:
    """The unseen faces that would each give this tile a place, for a seat that has opened."""
    okey, unseen, opening = view.okey, view.unseen(), view.openings[view.turn]
    assert opening is not None
    face, found = plays_as(tile, okey), []
    for laid in view.sets:
        first = laid.tiles[0].face
        if laid.kind != "run" or first.colour != face.colour:
            continue
        low, high = first.number, first.number + len(laid.tiles) - 1
        for between, beyond in (low - 1, low - 2), (high + 1, high + 2):
            if 1 <= beyond <= 13 + view.rules.run_12_13_1 and Tile.of(face.colour, beyond) is face:
                link = Tile.of(face.colour, between)
                found.append(Tile.F if link is okey else link)
    if opening.pairs:
        found.append(tile)
    else:
        rest = without(view.rack, tile, thrown)
        twos = (order for two in mates(view, tile) for order in permutations(two))
        found += [awaited for held, awaited in twos if held in rest]
    return tuple(face for face in dict.fromkeys(found) if unseen[face])


def exposed_okeys(view: View, sets: Sequence[TableSet]) -> int:
    """How many of these sets have an okey that stands for a tile which is still unseen."""
    unseen = view.unseen()
    return sum(
        any(okey_standing_for(laid, tile, view.okey) is not None for tile in unseen)
        for laid in sets
    )


def would_expose_an_okey(view: View) -> bool:
    """Whether the turn that sheds most would leave one more okey for an unseen tile to win."""
    plan = plan_for(queries.turn_of(view))
    if plan is None or view.rules.okey_swap == "off":
        return False
    return exposed_okeys(view, plan.sets) > exposed_okeys(view, view.sets)


def scored_by(view: View, move: TableMove, why: Cause) -> int:
    """The points of this kind that the move would put on anybody's score."""
    penalties = queries.after(view, move).penalties[len(view.penalties) :]
    return sum(penalty.points for penalty in penalties if penalty.why == why)


def sets_of(lay: Lay) -> list[Tiles]:
    return [tuple(placed.tile for placed in tiles) for tiles in lay.sets]


def played_by(move: TableMove) -> Tiles:
    """The rack tiles that the move puts on the table."""
    if isinstance(move, Lay):
        return tuple(placed.tile for tiles in move.sets for placed in tiles)
    return (move.tile.tile if isinstance(move, Add) else move.tile,)
