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
)
from okey.bots.classic.expected_value import ExpectedValue
from okey.bots.classic.hard import finish_or_wait
from okey.coach.claims import better_finish_text, words_for
from okey.coach.classic.advice import reasoned_fetch, reasoned_throw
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
    """Teach me decides whether to take, so the two cannot disagree."""
    view, took = turn.view, isinstance(turn.move, Take)
    if (offered := view.offered) is None:
        return None
    advised, claim = reasoned_fetch(view, offered)
    now, away = distance(view.rack, view.okey), distance((*view.rack, offered), view.okey)
    if isinstance(advised, Draw) and not (took and now):
        return None
    take, draw = (1.0, 0.0) if away == 0 else ExpectedValue(view).take_and_draw(offered)
    weight, name = max(abs(take - draw), _WORTH_A_WORD), tile_name(offered)
    if isinstance(advised, Draw):
        if take >= _AS_GOOD * draw and offered in _kept_after_taking(view, offered):
            return None
        return slip(turn, weight, advised, words_for(claim))
    if not took:
        return slip(turn, weight, advised, words_for(claim))
    if not 0 < away < now or draw >= _AS_GOOD * take:
        return None
    words = _("Good take! The {tile} brought you closer to a finish.")
    return praise(turn, weight / 2, words.format(tile=name))


def _kept_after_taking(view: View, offered: Tile) -> set[Tile]:
    worths = ExpectedValue(view).throws((*view.rack, offered))
    best = max(worths.values())
    return {view.okey, *(tile for tile, worth in worths.items() if worth < best)}


def _at_the_finish(turn: Turn, best: Tile) -> Finding | None:
    view, move = turn
    most = finish_worth(view, best)
    if not isinstance(move, Finish):
        if _waits_with_reason(turn, best):
            return None
        words = _("Your rack was ready here! Press the flag to finish.")
        return slip(turn, most / FINISH_POINTS, Finish(best), words, (best,))
    if (points := finish_worth(view, move.tile)) < most:
        words = better_finish_text(best, most, points)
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
    worth, advised = worths.get(thrown, 0.0), reasoned_throw(view)[0]
    if _beats(advised, played, view.okey):
        gain = worths.get(advised.tile, 0.0) - worth
        if worth < _AS_GOOD * (worth + gain) and gain >= _WORTH_A_WORD:
            words = _compared(played, advised, view.okey)
            return slip(turn, gain, Throw(advised.tile), words, (advised.tile,))
        return None
    # Praise needs a tempting throw to have been passed over: one that is as near a finish.
    rivals = [t for t in worths if throws[t].distance == played.distance and t is not thrown]
    if not rivals or played.distance > 2 or worth < _AS_GOOD * max(worths.values()):
        return None
    rival = throws[min(rivals, key=lambda tile: throws[tile].live)]
    if played.live < rival.live + 2 or worth <= worths[rival.tile]:
        return None
    words = _("Good throw! You kept the {other}, so more tiles could help you.")
    return praise(
        turn, worth - worths[rival.tile], words.format(other=tile_name(rival.tile)), (rival.tile,)
    )


def _on_a_throw(view: View, tried: Tile, better: Tile) -> Verdict:
    throws = {throw.tile: throw for throw in rank_throws(view)}
    if tried is better:
        return agreement()
    if not _beats(throws[better], throws[tried], view.okey):
        return Verdict(True, _("Good! That works too."))
    worths = ExpectedValue(view).throws(view.rack)
    if worths.get(tried, 0.0) >= (1 + _AS_GOOD) / 2 * worths[better]:
        words = _("Good! I would throw the {tile}, but yours is about as good.")
        return Verdict(True, words.format(tile=tile_name(better)))
    return Verdict(False, _compared(throws[tried], throws[better], view.okey))


def _beats(one: Prospect, other: Prospect, okey: Tile) -> bool:
    return other.tile is okey or (one.distance, -one.live) < (other.distance, -other.live)


def _compared(worse: Prospect, better: Prospect, okey: Tile) -> str:
    if worse.tile is okey:
        words = _("Keep the okey: it can be any tile! Throw the {tile}.")
    elif better.distance < worse.distance:
        words = _("You need the {thrown}. Throw the {tile} instead.")
    else:
        words = _("Keep the {thrown}, and more tiles can help you. Throw the {tile}.")
    return words.format(thrown=tile_name(worse.tile), tile=tile_name(better.tile))
