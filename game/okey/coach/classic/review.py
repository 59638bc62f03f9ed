"""The review of a classic hand.

A move is faulted only if Hard's evaluation and a count that the player can repeat both say so.
Weights are in plain finishes, as Hard's are.
"""

from okey.bots.classic import race
from okey.bots.classic.evaluation import (
    Prospect,
    best_finish,
    finish_worth,
    rank_throws,
    worth_taking,
)
from okey.bots.classic.expected_value import ExpectedValue
from okey.bots.classic.hard import finish_or_wait
from okey.coach.claims import Claim, words_for
from okey.coach.classic.reasons import Why
from okey.coach.moments import Finding, Moment, Turn, Verdict, agreement, praise, slip
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, View
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.scoring import FINISH_POINTS
from okey.i18n import _, ngettext
from okey.solver import distance
from okey.words import tile_name

_AS_GOOD = 0.9
"""A move that keeps this share of the best one's worth is no slip."""
_WORTH_A_WORD = 0.015


def finding(turn: Turn) -> Finding | None:
    view, move = turn
    if isinstance(move, Show):
        return praise(turn, 0.01, _("Well spotted! Showing that tile cost your rivals a point."))
    if isinstance(move, Draw | Take):
        return _at_the_draw(turn)
    if race.should_show(view):
        words = _("Your {tile} matched the indicator. Show it first, and your rivals lose a point.")
        words = words.format(tile=tile_name(view.indicator))
        return slip(turn, 1 / FINISH_POINTS, Show(), words, (view.indicator,))
    if (tile := best_finish(view)) is not None:
        return _at_the_finish(turn, tile)
    return _at_the_throw(turn, move.tile) if isinstance(move, Throw) else None


def verdict(moment: Moment, move: Move) -> Verdict:
    view, better = moment.view, moment.better
    if isinstance(move, Throw) and isinstance(better, Throw):
        return _on_a_throw(view, move.tile, better.tile)
    if isinstance(move, Finish) and isinstance(better, Finish):
        good = finish_worth(view, move.tile) >= finish_worth(view, better.tile)
    else:
        good = move == better
    if good:
        return agreement()
    if isinstance(move, Show) and not race.show_loses(view):
        return Verdict(True, _("Yes, show it: that costs your rivals a point."))
    return Verdict(False, moment.words)


def _at_the_draw(turn: Turn) -> Finding | None:
    view, took = turn.view, isinstance(turn.move, Take)
    if (offered := view.offered) is None or not (now := distance(view.rack, view.okey)):
        return None
    away, name = distance((*view.rack, offered), view.okey), tile_name(offered)
    if away == 0 and not took:
        return slip(turn, 1.0, Take(), words_for(Claim(Why.TAKE_TO_FINISH, offered)))
    if away == 0 or (away == now and not took):
        return None
    take, draw = ExpectedValue(view).take_and_draw(offered)
    if away == now:
        if take >= _AS_GOOD * draw and offered in _kept_after_taking(view, offered):
            return None
        words = _("The {tile} brought you no closer to a finish. A new tile might have.")
        return slip(turn, max(draw - take, _WORTH_A_WORD), Draw(), words.format(tile=name))
    if draw >= _AS_GOOD * take or not worth_taking(view):
        return None
    if took:
        words = ngettext(
            "Good take! The {tile} left you only {count} tile from a finish.",
            "Good take! The {tile} left you only {count} tiles from a finish.",
            away,
        )
        return praise(turn, (take - draw) / 2, words.format(tile=name, count=away))
    return slip(turn, take - draw, Take(), words_for(Claim(Why.TAKE_TO_GET_CLOSER, offered, away)))


def _kept_after_taking(view: View, offered: Tile) -> set[Tile]:
    worths = ExpectedValue(view).throws((*view.rack, offered))
    best = max(worths.values())
    return {view.okey, *(tile for tile, worth in worths.items() if worth < best)}


def _at_the_finish(turn: Turn, best: Tile) -> Finding | None:
    view, move = turn
    most, name = finish_worth(view, best), tile_name(best)
    if not isinstance(move, Finish):
        if _waits_with_reason(turn, best):
            return None
        words = _("You could finish here! Put the {tile} in the middle.").format(tile=name)
        return slip(turn, most / FINISH_POINTS, Finish(best), words, (best,))
    if (points := finish_worth(view, move.tile)) < most:
        words = ngettext(
            "Finish with the {tile}, and your rivals lose {most} point instead of {points}.",
            "Finish with the {tile}, and your rivals lose {most} points instead of {points}.",
            most,
        )
        words = words.format(tile=name, most=most, points=points)
        return slip(turn, (most - points) / FINISH_POINTS, Finish(best), words, (best,))
    if points > FINISH_POINTS:
        words = ngettext(
            "What a finish! It cost your rivals {points} point instead of {plain}.",
            "What a finish! It cost your rivals {points} points instead of {plain}.",
            points,
        )
        return praise(turn, 1.0, words.format(points=points, plain=FINISH_POINTS))
    return None


def _waits_with_reason(turn: Turn, best: Tile) -> bool:
    """Whether Hard would have played on too, for an okey finish."""
    view, move = turn
    complete = isinstance(move, Throw) and move.tile in finishing_tiles(view.rack, view.okey)
    return complete and isinstance(finish_or_wait(view, best), Throw)


def _at_the_throw(turn: Turn, thrown: Tile) -> Finding | None:
    view = turn.view
    throws = {throw.tile: throw for throw in rank_throws(view)}
    worths, played = ExpectedValue(view).throws(view.rack), throws[thrown]
    worth = worths.get(thrown, 0.0)
    if clearly_better := [tile for tile in worths if _beats(throws[tile], played, view.okey)]:
        best = max(clearly_better, key=worths.__getitem__)
        if worth < _AS_GOOD * worths[best] and worths[best] - worth >= _WORTH_A_WORD:
            words = _compared(played, throws[best], view.okey)
            return slip(turn, worths[best] - worth, Throw(best), words, (best,))
        return None
    # Praise needs a tempting throw to have been passed over: one that is as near a finish.
    rivals = [t for t in worths if throws[t].distance == played.distance and t is not thrown]
    if not rivals or played.distance > 2 or worth < _AS_GOOD * max(worths.values()):
        return None
    rival = throws[min(rivals, key=lambda tile: throws[tile].live)]
    if played.live < rival.live + 2 or worth <= worths[rival.tile]:
        return None
    words = ngettext(
        "Good throw! It waits on {many} tile, where throwing the {other} waits on {few}.",
        "Good throw! It waits on {many} tiles, where throwing the {other} waits on {few}.",
        played.live,
    )
    words = words.format(many=played.live, other=tile_name(rival.tile), few=rival.live)
    return praise(turn, worth - worths[rival.tile], words)


def _on_a_throw(view: View, tried: Tile, better: Tile) -> Verdict:
    throws = {throw.tile: throw for throw in rank_throws(view)}
    if not _beats(throws[better], throws[tried], view.okey):
        words = ngettext(
            "Yes! That throw waits on {count} tile.",
            "Yes! That throw waits on {count} tiles.",
            throws[tried].live,
        )
        return Verdict(True, words.format(count=throws[tried].live))
    worths = ExpectedValue(view).throws(view.rack)
    if worths.get(tried, 0.0) >= (1 + _AS_GOOD) / 2 * worths[better]:
        words = _("Good! I would throw the {tile}, but yours is about as good.")
        return Verdict(True, words.format(tile=tile_name(better)))
    return Verdict(False, _compared(throws[tried], throws[better], view.okey))


def _beats(one: Prospect, other: Prospect, okey: Tile) -> bool:
    return other.tile is okey or (one.distance, -one.live) < (other.distance, -other.live)


def _compared(worse: Prospect, better: Prospect, okey: Tile) -> str:
    if worse.tile is okey:
        words = _("The {thrown} is the okey: it can be any tile! Keep it, and throw the {tile}.")
    elif better.distance < worse.distance:
        words = _("You need the {thrown}. Throw the {tile}, and you stay one tile nearer a finish.")
    else:
        words = ngettext(
            "Throwing the {thrown} waits on {few} tile; throwing the {tile} waits on {many}.",
            "Throwing the {thrown} waits on {few} tiles; throwing the {tile} waits on {many}.",
            worse.live,
        )
    names = {"thrown": tile_name(worse.tile), "tile": tile_name(better.tile)}
    return words.format(**names, few=worse.live, many=better.live)
