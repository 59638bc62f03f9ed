"""What a tile has to go with, on the rack and among the tiles still unseen."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from okey.coach.claims import Claim
from okey.coach.reasons import Common
from okey.engine import Tile, Tiles, View
from okey.engine.sets import can_be_a_set
from okey.engine.tiles import FACES, plays_as, without


def mates(view: View, tile: Tile) -> Sequence[tuple[Tile, Tile]]:
    """Each two tiles, okeys apart, that make a set of three with this one."""
    return _mates(tile, view.okey, view.rules.run_12_13_1)


@cache
def _mates(tile: Tile, okey: Tile, wraps: bool) -> Sequence[tuple[Tile, Tile]]:
    face = plays_as(tile, okey)
    others = ((other, plays_as(other, okey)) for other in FACES if other not in (okey, tile))
    near = [
        other for other, its in others if its.colour == face.colour or its.number == face.number
    ]
    twos = combinations(near, 2)
    return [two for two in twos if can_be_a_set((tile, *two), okey, run_12_13_1=wraps)]


def go_together(view: View, tile: Tile, other: Tile) -> bool:
    """Whether they could share a set of three."""
    return any(other in two for two in mates(view, tile))


def friends(view: View, tile: Tile) -> Tiles:
    """The rack's other faces, okeys apart, that could share a set of three or a pair with it."""
    others = sorted(set(without(view.rack, tile)))
    return tuple(other for other in others if other is tile or go_together(view, tile, other))


def is_lonely(view: View, tile: Tile) -> bool:
    return not friends(view, tile)


def chances(view: View, tile: Tile, loose: Tiles) -> int:
    """How many unseen tiles would make a set of this one and a loose one."""
    unseen = view.unseen()
    twos = (order for two in mates(view, tile) for order in permutations(two))
    return sum(unseen[face] for face in {awaited for held, awaited in twos if held in loose})


def why_useless(view: View, tile: Tile, kept: Tile) -> Claim | None:
    """The plainest reasons, which need no counting."""
    if is_lonely(view, tile) and not is_lonely(view, kept):
        return Claim(Common.LONELY, tile)
    if view.rack.count(tile) > view.rack.count(kept):
        return Claim(Common.SPARE_COPY, tile, about=(tile, tile))
    return None


def why_less_promising(view: View, tile: Tile, kept: Tile, loose: Tiles) -> Claim | None:
    if tile in loose and chances(view, tile, loose) < chances(view, kept, loose):
        return Claim(Common.LESS_CHANCE, tile, kept=kept)
    if len(friends(view, tile)) < len(friends(view, kept)):
        return Claim(Common.FEWER_FRIENDS, tile, kept=kept)
    return None


def why_no_pair(view: View, tile: Tile, kept: Tile) -> Claim | None:
    unseen = view.unseen()
    if view.rack.count(tile) == 1 and not unseen[tile] and unseen[kept]:
        return Claim(Common.TWIN_GONE, tile, kept=kept)
    return None
