"""Counts of a 101 rack that a player can repeat, for Teach me and the review to quote."""

from okey.coach.hopes import as_a_set
from okey.engine import Add, Lay, TableMove, Tile, Tiles, View
from okey.engine.search.highest import highest_sets
from okey.engine.tiles import FACES, plays_as, without
from okey.solver import most_pairs


def set_points(view: View, rack: Tiles) -> int:
    shapes = highest_sets(tuple(sorted(rack)), view.okey, view.rules.run_12_13_1)
    return sum(shape.points for shape in shapes)


def opening_tiles(view: View, thrown: Tile) -> int:
    """How many unseen tiles would let the rack open, if one were drawn after this throw."""
    rack = without(view.rack, thrown)
    return sum(
        copies
        for tile, copies in view.unseen().items()
        if most_pairs((*rack, tile), view.okey) >= view.pairs_to_open
        or set_points(view, (*rack, tile)) >= view.points_to_open
    )


def is_lonely(view: View, tile: Tile) -> bool:
    """Whether no other tile on the rack, okeys apart, could share a set of three or a pair."""
    others = {other for other in without(view.rack, tile) if other is not view.okey}
    return tile not in others and not any(as_a_set(view, (tile, o, view.okey)) for o in others)


def awaited_by(view: View, tile: Tile, thrown: Tile) -> Tile | None:
    """An unseen tile that would give this one a place on the table, for a seat that has opened."""
    okey, unseen, opening = view.okey, view.unseen(), view.openings[view.turn]
    assert opening is not None
    live = [face for face in FACES if unseen[face] and face is not okey]
    face, wraps = plays_as(tile, okey), view.rules.run_12_13_1
    for laid in view.sets:
        first = laid.tiles[0].face
        if laid.kind != "run" or first.colour != face.colour:
            continue
        low, high = first.number, first.number + len(laid.tiles) - 1
        for between, beyond in (low - 1, low - 2), (high + 1, high + 2):
            if 1 <= beyond <= 13 + wraps and Tile.of(face.colour, beyond) is face:
                link = Tile.of(face.colour, between)
                if found := next((t for t in live if plays_as(t, okey) is link), None):
                    return found
    if opening.pairs:
        return tile if tile in live else None
    mates = sorted(set(without(view.rack, tile, thrown)) - {okey})
    return next((t for mate in mates for t in live if as_a_set(view, (tile, mate, t))), None)


def sets_of(lay: Lay) -> list[Tiles]:
    return [tuple(placed.tile for placed in tiles) for tiles in lay.sets]


def played_by(move: TableMove) -> Tiles:
    """The rack tiles that the move puts on the table."""
    if isinstance(move, Lay):
        return tuple(placed.tile for tiles in move.sets for placed in tiles)
    return (move.tile.tile if isinstance(move, Add) else move.tile,)
