"""Teach me for classic: the move that Hard rates best among those with a simple reason."""

from collections import Counter
from dataclasses import replace
from functools import partial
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
from okey.coach.contrast import Option, Throws
from okey.coach.defence import why_collected, why_less_use, why_passed_over, why_unwanted
from okey.coach.friends import is_lonely, why_less_promising, why_no_pair, why_useless
from okey.coach.reasons import Common
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View, is_run
from okey.engine.tiles import without
from okey.solver import arrange, distance, helpers, pairs_distance, sets_distance

_SLIGHT = 0.04
"""Two throws are as good as each other within this share of the best one's worth."""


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
    takes = _could_widen(view, offered) and hard.takes(view, offered)
    if takes and (claim := _why_take_anyway(view, offered)):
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
    return _why_a_set(view, tile) or Claim(Why.TAKE_TO_GET_CLOSER, tile, away)


def _why_a_set(view: View, tile: Tile) -> Claim | None:
    """The set that the tile makes or lengthens, in the best arrangement of the rack with it."""
    okey = view.okey
    before, after = arrange(view.rack, okey).sets, arrange((*view.rack, tile), okey).sets
    for made in after:
        is_new = not any(Counter(made) <= Counter(old) for old in before)
        if tile in made and len(made) > 2 and is_new:
            if is_run(made, okey):
                why = Why.TAKE_FOR_RUN if len(made) == 3 else Why.TAKE_FOR_LONG_RUN
            else:
                why = Why.TAKE_FOR_GROUP if len(made) == 3 else Why.TAKE_FOR_FULL_GROUP
            return Claim(why, tile, len(made), about=without(made, tile))
    return None


def _could_widen(view: View, tile: Tile) -> bool:
    """Unless it could, there is no reason to give, and Hard's slow opinion is not needed."""
    if (now := distance(view.rack, view.okey)) == 0:
        return True
    few = _live_helpers(view)
    return any(t.distance == now and t.live > few for t in rank_throws(after_taking(view, tile)))


def _live_helpers(view: View) -> int:
    unseen = view.unseen()
    return sum(unseen[face] for face in helpers(view.rack, view.okey))


def _why_take_anyway(view: View, tile: Tile) -> Claim | None:
    """The reason to take a tile that leaves the distance as it is, if that is simply said."""
    now = distance(view.rack, view.okey)
    if now == 0:
        return Claim(Why.TAKE_TO_FINISH, tile)
    throw, _claim = reasoned_throw(after_taking(view, tile))
    many, few = throw.live, _live_helpers(view)
    if throw.distance == now and many > few:
        return _why_a_set(view, tile) or Claim(Why.TAKE_TO_WIDEN, tile, many)
    return None


def _why_draw(view: View, tile: Tile) -> Claim:
    if distance((*view.rack, tile), view.okey) < distance(view.rack, view.okey):
        return Claim(Why.DRAW_DEAD_END, tile)
    if tile in view.rack:
        return Claim(Why.DRAW_HAS_TWIN, tile, about=(tile,))
    if pairs_distance(view.rack, view.okey) < sets_distance(view.rack, view.okey):
        return Claim(Why.DRAW_NO_PAIR, tile)
    return Claim(Why.DRAW_NO_HELP, tile)


def reasoned_throw(view: View) -> tuple[Prospect, Claim]:
    prospects = {throw.tile: throw for throw in rank_throws(view)}
    throws = _weighed(view, prospects)
    nearest = min(prospects[option.tile].distance for option in throws.options)
    near = [o for o in throws.options if prospects[o.tile].distance == nearest]
    best = throws.options[0]
    if near == [best]:
        claim = _why_pairs(view, best.tile) or Claim(Why.ONLY_SPARE, best.tile, about=(best.tile,))
    else:
        # No child would understand a step away from a finish, unless the tile is plainly useless.
        fit = [o for o in throws.options if o in near or is_lonely(view, o.tile)]
        throws, tile = replace(throws, options=fit), fit[0].tile
        claim = _both_dead(throws) or throws.reasoned() or Claim(Why.CAN_SPARE, tile, about=(tile,))
    assert claim.tile is not None
    return prospects[claim.tile], claim


def why_rather(view: View, tile: Tile, kept: Tile) -> tuple[float, float, Claim | None]:
    """What each of two throws is worth, and why the first is better, if that is simply said."""
    throws = _weighed(view, {throw.tile: throw for throw in rank_throws(view)})
    options = {option.tile: option for option in throws.options}
    one = options[tile]
    if kept is view.okey:
        return one.worth, 0.0, Claim(Why.KEEP_OKEY, tile, kept=kept, about=(tile, kept))
    return one.worth, options[kept].worth, throws.why_rather(one, options[kept])


def _weighed(view: View, prospects: dict[Tile, Prospect]) -> Throws:
    """Hard's worths, in two parts: the rack that is left, and the harm of feeding."""
    value = ExpectedValue(view)
    own, careful = value.throws(view.rack), value.careful_throws(view.rack)
    options = [Option(t, (own[t], careful[t] - own[t])) for t in prospects if t in own]
    options.sort(key=lambda option: -careful[option.tile])
    explainers = partial(_why_throw, view, prospects), partial(_why_safer, view, prospects)
    return Throws(view, options, explainers, _SLIGHT * options[0].worth)


def _why_throw(view: View, prospects: dict[Tile, Prospect], tile: Tile, kept: Tile) -> Claim | None:
    """Why the rack is better off without the one than without the other."""
    one, other = prospects[tile], prospects[kept]
    if view.rack.count(kept) > 1 and (claim := _why_pairs(view, tile)):
        return claim
    if one.distance < other.distance:
        return Claim(Common.NEEDED, tile, kept=kept)
    if (dead := _dead_wait(view, tile)) and dead.kept is not kept:
        return dead
    if _goes_for_pairs(view, tile) and (claim := why_no_pair(view, tile, kept)):
        return claim
    if claim := why_useless(view, tile, kept):
        return claim
    if one.distance == other.distance and one.live > other.live:
        return Claim(Why.MORE_HELP, tile, one.live, other.live, kept)
    return why_less_promising(view, tile, kept, arrange(view.rack, view.okey).loose)


def _why_safer(view: View, prospects: dict[Tile, Prospect], tile: Tile, kept: Tile) -> Claim | None:
    """In the order of the weights that Hard's reading of the table gives these clues."""
    if not view.stock:
        return None
    claim = why_unwanted(view, tile, kept) or why_passed_over(view, tile, kept)
    now = distance(view.rack, view.okey)
    if claim is None and prospects[tile].distance == prospects[kept].distance == now:
        return why_collected(view, tile, kept) or why_less_use(view, tile, kept)
    return claim


def _both_dead(throws: Throws) -> Claim | None:
    """The two best throws are the two halves of a run that cannot be made."""
    if len(throws.options) < 2:
        return None
    best, second = throws.options[:2]
    dead = _dead_wait(throws.view, best.tile)
    if dead and dead.kept is second.tile and best.worth - second.worth <= throws.slight:
        return replace(dead, why=Why.BOTH_RUN_GONE)
    return None


def _goes_for_pairs(view: View, thrown: Tile) -> bool:
    rest = without(view.rack, thrown)
    return pairs_distance(rest, view.okey) < sets_distance(rest, view.okey)


def _why_pairs(view: View, tile: Tile) -> Claim | None:
    if view.rack.count(tile) > 1 or not _goes_for_pairs(view, tile):
        return None
    paired = _paired(without(view.rack, tile), view.okey)
    return Claim(Why.GOING_FOR_PAIRS, tile, len(paired) // 2, about=(tile, *paired))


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
