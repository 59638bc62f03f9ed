"""The review of a classic hand.

A move is faulted only if Hard's evaluation and a fact that the player can check both say so.
Weights are in plain finishes, as Hard's are.
"""

from okey.bots.classic import race
from okey.bots.classic.evaluation import finish_worth
from okey.bots.classic.expected_value import ExpectedValue
from okey.bots.classic.hard import finish_or_wait
from okey.coach.claims import Claim, better_finish_text, words_for
from okey.coach.classic.advice import reasoned_move, why_rather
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
        return None
    advised, claim = reasoned_move(view)
    match advised:
        case Show() if not view.must_draw:
            words = _(
                "Your {tile} matched the indicator. Show it first, and your rivals lose a point."
            )
            words = words.format(tile=tile_name(view.indicator))
            return slip(turn, 1 / FINISH_POINTS, advised, claim, words)
        case Draw() | Take() if move != advised:
            return _at_the_draw(turn, advised, claim)
        case Finish():
            return _at_the_finish(turn, advised, claim)
        case Throw() if isinstance(move, Throw) and move != advised:
            return _at_the_throw(turn, move.tile, advised)
    return None


def verdict(moment: Moment, move: Move) -> Verdict:
    view, better = moment.view, moment.better
    if isinstance(move, Throw) and isinstance(better, Throw):
        return _on_a_throw(view, move.tile, better.tile)
    if isinstance(move, Finish) and isinstance(better, Finish):
        good = finish_worth(view, move.tile) >= finish_worth(view, better.tile)
        return agreement() if good else Verdict(False, moment.words)
    if isinstance(move, Show) and not race.show_loses(view):
        return Verdict(True, _("Yes, show it: that costs your rivals a point."))
    return Verdict(False, moment.words)


def _at_the_draw(turn: Turn, advised: Draw | Take, claim: Claim) -> Finding | None:
    view, offered = turn.view, turn.view.offered
    assert offered is not None
    now, away = distance(view.rack, view.okey), distance((*view.rack, offered), view.okey)
    if isinstance(advised, Draw) and not now:
        return None
    take, draw = (1.0, 0.0) if away == 0 else ExpectedValue(view).take_and_draw(offered)
    harmless = take >= _AS_GOOD * draw and offered in _kept_after_taking(view, offered)
    if isinstance(advised, Draw) and harmless:
        return None
    return slip(turn, max(abs(take - draw), _WORTH_A_WORD), advised, claim)


def _kept_after_taking(view: View, offered: Tile) -> set[Tile]:
    worths = ExpectedValue(view).throws((*view.rack, offered))
    best = max(worths.values())
    return {view.okey, *(tile for tile, worth in worths.items() if worth < best)}


def _at_the_finish(turn: Turn, best: Finish, claim: Claim) -> Finding | None:
    view, move = turn
    most = finish_worth(view, best.tile)
    if not isinstance(move, Finish):
        if _waits_with_reason(turn, best.tile):
            return None
        words = _("Your rack was ready here! Press the flag to finish.")
        return slip(turn, most / FINISH_POINTS, best, claim, words)
    if (points := finish_worth(view, move.tile)) < most:
        words = better_finish_text(best.tile, most, points)
        return slip(turn, (most - points) / FINISH_POINTS, best, claim, words)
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


def _at_the_throw(turn: Turn, thrown: Tile, advised: Throw) -> Finding | None:
    best, worth, claim = why_rather(turn.view, advised.tile, thrown)
    if claim and worth < _AS_GOOD * best and best - worth >= _WORTH_A_WORD:
        return slip(turn, best - worth, advised, claim)
    return None


def _on_a_throw(view: View, tried: Tile, better: Tile) -> Verdict:
    best, worth, claim = why_rather(view, better, tried)
    if claim is None:
        return Verdict(True, _("Good! That works too."))
    if worth >= (1 + _AS_GOOD) / 2 * best:
        words = _("Good! I would throw the {tile}, but yours is about as good.")
        return Verdict(True, words.format(tile=tile_name(better)))
    return Verdict(False, words_for(claim))
