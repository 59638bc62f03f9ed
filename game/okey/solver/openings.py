"""Okey 101: the highest total of sets on a rack, and its most pairs."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from okey.engine.search.highest import highest_sets
from okey.engine.search.packing import Packer, supply_of
from okey.engine.search.shapes import Shape, pair_count, set_shapes
from okey.engine.tiles import Tile, Tiles, without
from okey.solver.arrangements import by_colour


class BestOpening(NamedTuple):
    points: int
    sets: tuple[Tiles, ...]
    """Printed faces, each set in rising order, the highest set first."""
    loose: Tiles


def best_opening(tiles: Sequence[Tile], okey: Tile, *, run_12_13_1: bool = True) -> BestOpening:
    """The sets of the highest total in at most 21 of up to 22 tiles, with the fewest okeys."""
    shapes = highest_sets(tuple(sorted(tiles)), okey, run_12_13_1, None)
    sets = _printed(shapes, okey)
    loose = by_colour(without(tiles, *chain(*sets)), okey, run_12_13_1=run_12_13_1)
    return BestOpening(sum(shape.points for shape in shapes), sets, loose)


def whole_rack(tiles: Sequence[Tile], okey: Tile, run_12_13_1: bool) -> tuple[Tiles, ...] | None:
    """The highest sets that hold every one of the tiles, if any do."""
    supply = supply_of(tiles, okey)
    shapes = Packer(set_shapes(tiles, okey, run_12_13_1, 5), supply, whole=True).best(supply)
    return None if shapes is None else _printed(shapes, okey)


def most_pairs(tiles: Sequence[Tile], okey: Tile) -> int:
    """How many pairs the tiles can form at once."""
    return pair_count(tiles, okey)


def _printed(shapes: Sequence[Shape], okey: Tile) -> tuple[Tiles, ...]:
    return tuple(
        tuple(placed.tile for placed in shape.placed(okey))
        for shape in sorted(shapes, key=lambda shape: -shape.points)
    )
