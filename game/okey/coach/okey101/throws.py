"""Teach me's throw in 101, and what separates it from the next best."""

from dataclasses import replace
from functools import partial

from okey.bots.okey101.evaluation import Weighed, held_back, opening_of, weigh_throws
from okey.bots.okey101.styles import TEACHER
from okey.coach.claims import Claim
from okey.coach.contrast import Option, Throws
from okey.coach.defence import why_beside_unwanted, why_less_use, why_unwanted
from okey.coach.friends import is_lonely, why_less_promising, why_no_pair, why_useless
from okey.coach.okey101.counting import (
    awaited_by,
    best_sets,
    opening_tiles,
    set_points,
    would_expose_an_okey,
)
from okey.coach.okey101.reasons import Why
from okey.engine import Added, Drew, Laid, Threw, Throw, Tile, View, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.tiles import without
from okey.solver import most_pairs

_SLIGHT = 1.5
"""Points of the score within which two throws are as good as each other."""
_IN_REACH = 50
"""With sets further than this from an opening, it is not worth counting the tiles that open."""


def reasoned_throw(view: View) -> tuple[Throw, Claim]:
    weighed = weigh_throws(view, TEACHER)
    best = weighed[0]
    if best.penalty:
        claim = Claim(Why.ALL_COSTLY, best.tile, about=(best.tile,))
    else:
        claim = (
            _why_hold_the_okey(view, best.tile)
            or _why_break_a_set(view, weighed)
            or _trap(view, weighed)
            or _throws(view, [throw for throw in weighed if not throw.penalty]).reasoned()
            or Claim(Why.SAFE, best.tile, about=(best.tile,))
        )
    assert claim.tile is not None
    return Throw(claim.tile), claim


def why_rather(view: View, tile: Tile, kept: Tile) -> tuple[float, Claim | None]:
    """By how many points the first of two throws is better, and why, if that is simply said."""
    weighed = {throw.tile: throw for throw in weigh_throws(view, TEACHER)}
    throws = _throws(view, [weighed[tile], weighed[kept]])
    one, other = throws.options
    if weighed[kept].penalty < weighed[tile].penalty:
        return one.worth - other.worth - weighed[kept].penalty, _why_free(view, tile, kept)
    return one.worth - other.worth, throws.why_rather(one, other)


def _throws(view: View, weighed: list[Weighed]) -> Throws:
    options = [Option(t.tile, (t.rack, t.feed, t.okey, t.partner)) for t in weighed]
    own = _after_opening if opening_of(view) else _before_opening
    chances = {throw.tile: throw.chance for throw in weighed}
    explainers = (
        partial(own, view),
        partial(_why_no_feed, view),
        partial(_why_no_gift, view),
        partial(_why_for_partner, view, chances),
    )
    return Throws(view, options, explainers, _SLIGHT)


def _why_hold_the_okey(view: View, tile: Tile) -> Claim | None:
    """For a seat that has opened, and throws while its okey could still go on the table."""
    if view.okey not in view.rack or not opening_of(view) or held_back(view, TEACHER) != "okey":
        return None
    why = Why.HIDES_OKEY if would_expose_an_okey(view) else Why.SAVES_OKEY
    return Claim(why, tile, kept=view.okey, about=(tile, view.okey))


def _why_break_a_set(view: View, weighed: list[Weighed]) -> Claim | None:
    """For a seat that has not opened, once the stock will hardly last until its next turn."""
    best = weighed[0]
    if opening_of(view) or not 0 < view.stock < view.rules.players or _both_spare(view, best.tile):
        return None
    safest = all(best.feed > throw.feed for throw in weighed[1:] if not throw.penalty)
    return Claim(Why.TOO_LATE, best.tile, about=(best.tile,)) if safest and best.feed else None


def _trap(view: View, weighed: list[Weighed]) -> Claim | None:
    """The tile that would be the throw but for a penalty, or for the okey that it gives away."""
    best, others = weighed[0], [throw for throw in weighed[1:] if throw.tile is not view.okey]
    no_choice = all(throw.penalty for throw in others)
    for throw in others:
        natural = throw.rack + throw.feed >= best.rack + best.feed - _SLIGHT
        if throw.penalty:
            tempts = natural and _newly_costly(view, throw.tile)
            if tempts or no_choice or queries.waits_for_the_limit(view, throw.tile):
                return _why_free(view, best.tile, throw.tile)
        elif (
            natural
            and throw.okey < best.okey
            and (gift := _why_no_gift(view, best.tile, throw.tile))
        ):
            return replace(gift, about=(best.tile, throw.tile), rival=throw.tile)
    return _why_free(view, best.tile, view.okey) if no_choice and weighed[1:] else None


def _newly_costly(view: View, tile: Tile) -> bool:
    """Whether the tile, or the place that it fits, has come since the seat last threw."""
    places = {*queries.fits(view, tile), *queries.wins_okey(view, tile)}
    for event in reversed(view.history):
        match event:
            case Threw(view.turn):
                return False
            case Drew(view.turn, drawn) if drawn is tile:
                return True
            case Added(_, at) if at in places:
                return True
            case Laid(_, first, sets) if places & set(range(first, first + len(sets))):
                return True
    return True


def _why_free(view: View, tile: Tile, kept: Tile) -> Claim:
    match queries.why_costly(view, kept):
        case "okey":
            why = Why.KEEP_OKEY
        case "swaps":
            why = Why.KEEP_SWAPPING
        case _:
            why = Why.KEEP_LIMITED if queries.waits_for_the_limit(view, kept) else Why.KEEP_FITTING
    limit = view.rules.add_limit or 0
    return Claim(why, tile, limit, kept=kept, about=(tile, kept), rival=kept)


def _before_opening(view: View, tile: Tile, kept: Tile) -> Claim | None:
    if not view.stock:
        return None
    rest, needed = without(view.rack, tile), view.points_to_open
    points, pairs = set_points(view, rest), most_pairs(rest, view.okey)
    if (less := set_points(view, without(view.rack, kept))) < points:
        return Claim(Why.KEEPS_SETS, tile, points, less, kept)
    near_pairs = pairs >= view.pairs_to_open - 1
    if near_pairs and tile not in rest and rest.count(kept) > 1:
        why = Why.KEEPS_PAIRS if pairs >= view.pairs_to_open else Why.GOING_FOR_PAIRS
        return Claim(why, tile, pairs, view.pairs_to_open, kept)
    if claim := why_useless(view, tile, kept):
        return claim
    if pairs == view.pairs_to_open - 1 and (claim := why_no_pair(view, tile, kept)):
        return claim
    if points >= needed - _IN_REACH and pairs < view.pairs_to_open:
        many, few = opening_tiles(view, tile), opening_tiles(view, kept)
        if many > few:
            return Claim(Why.MORE_OPEN, tile, many, few, kept)
    if claim := why_less_promising(view, tile, kept, best_sets(view, view.rack).loose):
        return claim
    if not _both_spare(view, tile, kept) or _number(view, tile) == _number(view, kept):
        return None
    if _number(view, tile) > _number(view, kept):
        return _why_dearer(view, tile, kept)
    return None if is_lonely(view, kept) else Claim(Why.HIGHER_SET, tile, kept=kept)


def _after_opening(view: View, tile: Tile, kept: Tile) -> Claim | None:
    if _number(view, tile) > _number(view, kept):
        return _why_dearer(view, tile, kept)
    if not view.stock:
        return None
    unseen = view.unseen()
    awaited = awaited_by(view, kept, tile)
    few, many = (
        sum(unseen[face] for face in faces) for faces in (awaited_by(view, tile, kept), awaited)
    )
    if few < many:
        why = Why.KEEP_FOR_TWIN if awaited == (kept,) else Why.KEEP_WAITING
        return Claim(why, tile, kept=kept, awaited=awaited[0])
    return why_useless(view, tile, kept) or why_less_promising(view, tile, kept, ())


def _why_dearer(view: View, tile: Tile, kept: Tile) -> Claim:
    if all(_number(view, held) <= _number(view, tile) for held in view.rack):
        return Claim(Why.HIGHEST, tile)
    return Claim(Why.DEARER, tile, kept=kept)


def _why_no_feed(view: View, tile: Tile, kept: Tile) -> Claim | None:
    if not view.stock or view.openings[view.rules.after(view.turn)]:
        return None
    if claim := why_unwanted(view, tile, kept):
        return claim
    if _both_spare(view, tile, kept):
        # Between numbers that are near each other, what is left to go with them matters more.
        if 3 * _number(view, tile) > 2 * _number(view, kept) and (
            claim := why_beside_unwanted(view, tile, kept) or why_less_use(view, tile, kept)
        ):
            return claim
        if _number(view, tile) < _number(view, kept):
            return Claim(
                Why.FEEDS_DEARLY if view.rules.feed_penalty else Why.FEEDS, tile, kept=kept
            )
        if not view.unseen()[tile] and view.unseen()[kept]:
            return Claim(Why.FEEDS_NO_PAIR, tile, kept=kept)
        return why_beside_unwanted(view, tile, kept) or why_less_use(view, tile, kept)
    return why_beside_unwanted(view, tile, kept)


def _why_no_gift(view: View, tile: Tile, kept: Tile) -> Claim | None:
    if not view.stock or queries.wins_okey(view, tile) or not queries.wins_okey(view, kept):
        return None
    if not (view.openings[view.rules.after(view.turn)] or view.rules.add_on_opening_turn):
        return Claim(Why.WINS_LATER, tile, kept=kept)
    owner = queries.okeys_owner(view, kept)
    partners = owner != view.turn and owner in view.rules.side(view.turn)
    return Claim(Why.GIVES_PARTNERS_OKEY if partners else Why.GIVES_OKEY, tile, kept=kept)


def _why_for_partner(
    view: View, chances: dict[Tile, float], tile: Tile, kept: Tile
) -> Claim | None:
    if (gift := _why_no_gift(view, tile, kept)) and gift.why is Why.GIVES_PARTNERS_OKEY:
        return gift
    if view.rules.teams and opening_of(view) and chances[tile] > chances[kept]:
        return Claim(Why.FINISH_FOR_PARTNER, tile, kept=kept)
    return None


def _both_spare(view: View, *tiles: Tile) -> bool:
    """Whether the rack's sets make as much without either."""
    points = set_points(view, view.rack)
    return all(set_points(view, without(view.rack, tile)) == points for tile in tiles)


def _number(view: View, tile: Tile) -> int:
    return rack_points([tile], view.okey)
