"""The beginnings of sets on a rack, and the tiles that would complete them."""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from okey.coach.pictures import Cluster, cluster
from okey.engine import Tile, Tiles, View, is_set
from okey.engine.sets import can_be_a_set
from okey.engine.tiles import plays_as

_MOST_HOPES = 2


def as_a_set(view: View, tiles: Iterable[Tile]) -> Tiles | None:
    """Three or four tiles in the order in which they are a set, if they can be one."""
    okey, wraps = view.okey, view.rules.run_12_13_1
    orders = permutations(sorted(tiles, key=lambda tile: plays_as(tile, okey)))
    return next((order for order in orders if is_set(order, okey, run_12_13_1=wraps)), None)


def completing(view: View, two: Sequence[Tile], faces: Iterable[Tile]) -> Tiles:
    """Those of the faces that make a set of these two. The okey goes without saying."""
    first, second = (plays_as(tile, view.okey) for tile in two)
    if view.okey in two or (first.colour != second.colour and first.number != second.number):
        return ()
    okey, wraps = view.okey, view.rules.run_12_13_1
    plain = (face for face in faces if face is not okey)
    return tuple(face for face in plain if can_be_a_set((*two, face), okey, run_12_13_1=wraps))


def hopes(
    view: View, loose: Sequence[Tile], faces: Sequence[Tile], first: Tile | None = None
) -> list[Cluster]:
    """The likeliest twos of loose tiles, each among the faces that would make it a set.

    No tile is in two of them, and one that holds `first` leads.
    """
    unseen = view.unseen()
    live = [face for face in faces if unseen[face]]
    options = [
        (two, wanted)
        for two in combinations(sorted(set(loose)), 2)
        if (wanted := completing(view, two, live))
    ]
    options.sort(key=lambda o: (first not in o[0], -sum(unseen[face] for face in o[1])))
    found, used = [], set[Tile]()
    for two, wanted in options:
        if used.isdisjoint(two):
            used.update(two)
            found.append(cluster(as_a_set(view, (*two, *wanted)) or (), wanted=wanted))
    return found[:_MOST_HOPES]
