"""How good each throw, take and finish is, judged on what one seat can see."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain

from okey.engine import Throw, Tile, Tiles, Took, View
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.scoring import finish_points
from okey.engine.tiles import plays_as, without
from okey.solver import distance, outlooks, pairs_distance


@dataclass(frozen=True, slots=True, kw_only=True)
class Prospect:
    """How the rack would stand after one throw."""

    tile: Tile
    distance: int
    helpers: Tiles
    """The faces that would lower the distance and have a copy unseen."""
    live: int
    """How many copies of those are unseen."""
    dead: bool
    """Whether nothing could lower the distance any more, unless it were an okey."""
    ties: int
    """How well the thrown tile went with the rest of the rack; 0 for not at all."""


def rank_throws(view: View) -> list[Prospect]:
    """Each throw from the seat's fifteen tiles, best first.

    The nearest a finish come first, and among them those that leave the most live helpers.
    A dead wait counts as one step further away, and the okey always comes last.
    """
    return _ranked(view.rack, view, nearest_only=False)


def best_throw(view: View) -> Prospect:
    """The first of `rank_throws`, found more quickly."""
    return _best(view.rack, view)


def worth_taking(view: View) -> bool:
    """Whether the offered tile leaves the rack nearer a finish, after the best throw."""
    if view.offered is None:
        return False
    now = distance(view.rack, view.okey)
    rack = (*view.rack, view.offered)
    # A tile that leads only to a dead wait would be thrown again, and could go round for ever.
    return distance(rack, view.okey) < now and _best(rack, view).distance < now


def after_taking(view: View, offered: Tile) -> View:
    """The view from which the seat would choose its throw, had it taken the tile."""
    left = view.rules.before(view.turn)
    return replace(
        view,
        rack=(*view.rack, offered),
        piles=tuple(pile[:-1] if seat == left else pile for seat, pile in enumerate(view.piles)),
        history=(*view.history, Took(view.turn, offered)),
        must_draw=False,
        can=(Throw.kind,),
    )


def best_finish(view: View) -> Tile | None:
    """The tile that finishes for the most points, if the seat can finish."""
    if "finish" not in view.can:
        return None
    return max(finishing_tiles(view.rack, view.okey), key=lambda tile: finish_worth(view, tile))


def finish_worth(view: View, tile: Tile) -> int:
    """What each opponent loses if the seat finishes with this tile."""
    pairs = pairs_distance(without(view.rack, tile), view.okey) == 0
    return finish_points(view.rules, with_okey=tile is view.okey, with_pairs=pairs)


def _best(rack: Tiles, view: View) -> Prospect:
    best = _ranked(rack, view, nearest_only=True)[0]
    if best.dead or best.tile is view.okey:
        return _ranked(rack, view, nearest_only=False)[0]
    return best


def _ranked(rack: Tiles, view: View, *, nearest_only: bool) -> list[Prospect]:
    okey, unseen = view.okey, view.unseen()
    thrown = Counter(chain(*view.piles))
    prospects = []
    for tile, (away, helpers) in outlooks(rack, okey, nearest_only=nearest_only).items():
        alive = tuple(filter(unseen.get, helpers))
        prospects.append(
            Prospect(
                tile=tile,
                distance=away,
                helpers=alive,
                live=sum(map(unseen.__getitem__, alive)),
                dead=away > 0 and alive in ((), (okey,)),
                ties=0 if tile is okey else ties(tile, rack, okey),
            )
        )
    # Last of all, a face that has been thrown before is less likely to help the next player.
    return sorted(
        prospects,
        key=lambda p: (p.tile is okey, p.distance + p.dead, -p.live, p.ties, -thrown[p.tile]),
    )


def ties(tile: Tile, rack: Tiles, okey: Tile) -> int:
    """Two for each neighbour in a run or a group, and one for each tile a gap away."""
    face = plays_as(tile, okey)
    colour, at = divmod(face, 13)
    total = 0
    for other in {plays_as(held, okey) for held in rack if held is not okey} - {face}:
        other_colour, other_at = divmod(other, 13)
        if other_colour != colour:
            total += 2 * (other_at == at)
        else:
            low, high = sorted((at, other_at))
            apart = min(high, 13 - high) if low == 0 else high - low
            total += max(0, 3 - apart)
    return total
