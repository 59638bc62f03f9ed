"""Teach me for classic: the move that Hard rates best among those with a simple reason."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from okey.bots.classic import hard, race
from okey.bots.classic.evaluation import (
    Prospect,
    after_taking,
    best_finish,
    finish_worth,
    rank_throws,
    worth_taking,
)
from okey.bots.classic.expected_value import ExpectedValue
from okey.coach.claims import Claim
from okey.coach.classic.reasons import Why
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View, is_run
from okey.engine.tiles import without
from okey.solver import arrange, distance, helpers, pairs_distance, sets_distance

_NEARLY_AS_GOOD = 0.97
"""A throw with this share of the best one's worth is advised instead, if its reason is clearer."""


def reasoned_move(view: View) -> tuple[Move, Claim]:
    if race.should_show(view):
        return Show(), Claim(Why.SHOW, view.indicator, about=(view.indicator,))
    if (offered := view.offered) is not None:
        return reasoned_fetch(view, offered)
    if (tile := best_finish(view)) is not None:
        return Finish(tile), Claim(Why.FINISH, tile, finish_worth(view, tile), about=(tile,))
    throw, claim = reasoned_throw(view)
    return Throw(throw.tile), claim


def reasoned_fetch(view: View, offered: Tile) -> tuple[Take | Draw, Claim]:
    if offered is view.okey or worth_taking(view):
        return Take(), _why_take(view, offered)
    if hard.takes(view, offered) and (claim := _why_take_anyway(view, offered)):
        return Take(), claim
    return Draw(), _why_draw(view, offered)


def _why_take(view: View, tile: Tile) -> Claim:
    """The reason to take a tile that lowers the distance."""
    okey, rack = view.okey, (*view.rack, tile)
    away = distance(rack, okey)
    if away == 0:
        return Claim(Why.TAKE_TO_FINISH, tile)
    if tile is okey:
        return Claim(Why.TAKE_OKEY, tile)
    if sets_distance(rack, okey) > away:
        return Claim(Why.TAKE_FOR_PAIRS, tile, 7 - away, about=(tile,))
    before, after = arrange(view.rack, okey).sets, arrange(rack, okey).sets
    if all(len(made) > 2 for made in before) and sum(map(len, after)) > sum(map(len, before)):
        for made in after:
            if tile in made and not any(Counter(made) <= Counter(old) for old in before):
                if is_run(made, okey):
                    why = Why.TAKE_FOR_RUN if len(made) == 3 else Why.TAKE_FOR_LONG_RUN
                else:
                    why = Why.TAKE_FOR_GROUP if len(made) == 3 else Why.TAKE_FOR_FULL_GROUP
                return Claim(why, tile, len(made), about=without(made, tile))
    return Claim(Why.TAKE_TO_GET_CLOSER, tile, away)


def _why_take_anyway(view: View, tile: Tile) -> Claim | None:
    """The reason to take a tile that leaves the distance as it is, if that is simply said."""
    now, unseen = distance(view.rack, view.okey), view.unseen()
    if now == 0:
        return Claim(Why.TAKE_TO_FINISH, tile)
    throw, _claim = reasoned_throw(after_taking(view, tile))
    many, few = throw.live, sum(unseen[face] for face in helpers(view.rack, view.okey))
    if throw.distance == now and many > few:
        return Claim(Why.TAKE_TO_WIDEN, tile, many)
    return None


def _why_draw(view: View, tile: Tile) -> Claim:
    if distance((*view.rack, tile), view.okey) < distance(view.rack, view.okey):
        return Claim(Why.DRAW_DEAD_END, tile)
    if tile in view.rack:
        return Claim(Why.DRAW_HAS_TWIN, tile, about=(tile,))
    return Claim(Why.DRAW_NO_HELP, tile)


def reasoned_throw(view: View) -> tuple[Prospect, Claim]:
    ranked, worths = rank_throws(view), ExpectedValue(view).careful_throws(view.rack)
    throws = sorted((t for t in ranked if t.tile in worths), key=lambda t: -worths[t.tile])
    nearest = min(throw.distance for throw in throws)
    for at, throw in enumerate(throws):
        bar = _NEARLY_AS_GOOD * worths[throw.tile]
        for other in throws[at:]:
            if worths[other.tile] >= bar and (claim := _why_throw(view, other, ranked)):
                return other, claim
        if throw.distance == nearest:
            break
    return throw, Claim(Why.CAN_SPARE, throw.tile, about=(throw.tile,))


def _why_throw(view: View, throw: Prospect, throws: list[Prospect]) -> Claim | None:
    """What sets one of these ranked throws apart from the rest, if that is simply said."""
    okey, tile = view.okey, throw.tile
    rest = without(view.rack, tile)
    if throw.distance > throws[0].distance:
        return None if throw.ties or tile in rest else Claim(Why.LONELY, tile, about=(tile,))
    if tile not in rest and pairs_distance(rest, okey) < sets_distance(rest, okey):
        paired = _paired(rest, okey)
        return Claim(Why.GOING_FOR_PAIRS, tile, len(paired) // 2, about=(tile, *paired))
    if dead := _dead_wait(view, tile):
        return dead
    nearest = min(other.distance for other in throws)
    if throw.distance == nearest:
        if tile in rest:
            return Claim(Why.SPARE_COPY, tile, about=(tile, tile))
        if not throw.ties:
            return Claim(Why.LONELY, tile, about=(tile,))
        if sum(other.distance == nearest for other in throws) == 1:
            return Claim(Why.ONLY_SPARE, tile, about=(tile,))
    most = max(o.live for o in throws if o.distance <= throw.distance and o.tile is not okey)
    return Claim(Why.KEEPS_LIVE, tile, most, about=(tile,)) if throw.live == most > 0 else None


def _paired(rack: Tiles, okey: Tile) -> Tiles:
    """The twins, and each okey with a tile that has none."""
    plain = sorted(tile for tile in rack if tile is not okey)
    singles = [tile for tile in plain if plain.count(tile) == 1][: rack.count(okey)]
    twins = [tile for tile in plain if plain.count(tile) == 2]
    return (*twins, *chain(*((tile, okey) for tile in singles)))


def _dead_wait(view: View, tile: Tile) -> Claim | None:
    """A gap beside the tile that cannot be filled, if the tile would be kept but for that."""
    if tile is Tile.F:
        return None
    table = Counter(chain(*view.piles, [view.indicator]))
    places = (1, 14) if tile.number == 1 else (tile.number,)
    for at, step in ((at, step) for at in places for step in (-1, 1) if 1 <= at + 2 * step <= 14):
        gone, mate = Tile.of(tile.colour, at + step), Tile.of(tile.colour, at + 2 * step)
        if table[gone] == 2 and mate in view.rack and view.okey not in (gone, mate):
            piles = tuple(tuple(t for t in pile if t is not gone) for pile in view.piles)
            if rank_throws(replace(view, piles=piles))[0].tile is not tile:
                return Claim(Why.RUN_GONE, tile, kept=mate, awaited=gone, about=(tile, mate))
    return None
