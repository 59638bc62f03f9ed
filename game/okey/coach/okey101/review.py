"""The review of a hand of 101. Weights are in points of the score.

A throw is faulted only if Hard's evaluation and a fact that the player can check both say so.
"""

from enum import Enum

from okey.bots.okey101.evaluation import chosen_plan, opening_of, weigh_throws
from okey.bots.okey101.styles import HARD, TEACHER
from okey.bots.okey101.turn import decide
from okey.coach.claims import Claim, words_for
from okey.coach.moments import Finding, Moment, Turn, Verdict, agreement, praise, slip
from okey.coach.okey101.advice import reasoned_move
from okey.coach.okey101.counting import exposed_okeys, scored_by
from okey.coach.okey101.reasons import Why
from okey.coach.okey101.throws import why_rather
from okey.engine import (
    Draw,
    Finish,
    GiveBack,
    Move,
    Swap,
    TableMove,
    Take,
    Throw,
    Tile,
    View,
    queries,
)
from okey.engine.events import Cause
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import THROW_PENALTY
from okey.i18n import _, ngettext
from okey.solver import TurnPlan, best_turn
from okey.words import tile_name

WORTH_A_WORD = 6.0
_FINISH, _OPENING, _PAIRS = 150.0, 90.0, 40.0
_TAKES: dict[Enum, float] = {
    Why.TAKE_TO_FINISH: _FINISH,
    Why.TAKE_TO_OPEN: _OPENING,
    Why.TAKE_TO_FINE: _OPENING,
    Why.TAKE_FOR_PAIRS: _PAIRS,
    Why.TAKE_TO_FINE_PAIRS: _PAIRS,
    Why.TAKE_FOR_OKEY: _PAIRS,
}


def finding(turn: Turn) -> Finding | None:
    view, move = turn
    if isinstance(move, Throw | Finish) and view.rack == (move.tile,):
        if move.tile is not view.okey:
            return None
        return praise(turn, _FINISH, _("What a finish! You threw the okey, so it counts double."))
    advised, claim = reasoned_move(view)
    found = None
    if move != advised:
        match move:
            case Draw() if isinstance(advised, Take):
                found = slip(turn, _TAKES.get(claim.why, 2 * WORTH_A_WORD), advised, claim)
                found = found._replace(slight=decide(view, HARD) == move)
            case Throw(tile) if isinstance(advised, Throw):
                found = _at_the_throw(turn, tile, advised, claim)
            case Throw() | GiveBack() if isinstance(advised, TableMove):
                found = _left_unplayed(turn, advised, claim)
            case _ if isinstance(move, TableMove):
                found = _at_the_table(turn, move, advised, claim)
    return found or _feat(turn)


def verdict(moment: Moment, move: Move) -> Verdict:
    view = moment.view
    if len(view.rack) == 1 and isinstance(move, Throw | Finish):
        return agreement()
    found, played = finding(Turn(view, move)), finding(Turn(view, moment.played))
    no_better = found and played and found.weight >= played.weight
    if found and found.moment.is_slip and (no_better or not found.slight):
        return Verdict(False, found.moment.words)
    if isinstance(move, Draw | Take | GiveBack):
        return Verdict(False, words_for(reasoned_move(view)[1]))
    praised = found and found.moment.praise and found.moment.words
    return Verdict(True, praised or _("Good! That works too."))


def _feat(turn: Turn) -> Finding | None:
    """Only what is rare is praised."""
    view, move = turn
    if isinstance(move, Swap):
        words = _("Well spotted! Your {tile} won you an okey.")
        return praise(turn, _PAIRS, words.format(tile=tile_name(move.tile)))
    if isinstance(move, TableMove) and (bonus := scored_by(view, move, "big_opening")):
        words = _("Well counted! That big opening took {points} points off your score.")
        return praise(turn, -bonus, words.format(points=-bonus))
    return None


def _at_the_table(turn: Turn, move: TableMove, advised: Move, claim: Claim) -> Finding | None:
    view, then = turn.view, queries.after(turn.view, move)
    plan, after = chosen_plan(view, TEACHER), best_turn(then)
    if plan and not plan.left:
        if after is None or after.left:
            words = _("You could finish here, but not after that move. Look for another way!")
            return slip(turn, _FINISH, advised, claim, words)
        if plan.throw is view.okey and after.throw is not view.okey:
            words = _("Keep the okey for your last throw here, and your finish counts double!")
            return slip(turn, _FINISH, advised, claim, words)
    if after and not after.left:
        return None
    if claim.why in (Why.OPEN_BIG, Why.OPEN_BIG_PAIRS) and not scored_by(view, move, "big_opening"):
        cost = _("A bigger opening would have saved you {points} points.")
        found = slip(turn, 0, advised, claim)
        return found.costing(-claim.points, cost.format(points=-claim.points), found.lesson)
    made = None if opening_of(view) else opening_of(then)
    if made and made.pairs and plan and _opens_with_sets(view, plan):
        words = _("You could open with sets here. After pairs, your rack counts double.")
        return slip(turn, _PAIRS / 2, advised, claim, words)
    if made and not made.pairs and claim.why is Why.OPEN_LOW and made.value > claim.count:
        return slip(turn, 2 * WORTH_A_WORD, advised, claim)._replace(
            slight=made.value - claim.count < WORTH_A_WORD
        )
    if view.rules.lost_okey_penalty:
        mine = exposed_okeys(view, plan.sets if plan else view.sets)
        if exposed_okeys(then, then.sets) > max(mine, exposed_okeys(view, view.sets)):
            found = slip(turn, WORTH_A_WORD / 2, advised, claim)
            return found._replace(slight=True, risks=("lost_okey",))
    return None


def _left_unplayed(turn: Turn, advised: TableMove, claim: Claim) -> Finding | None:
    """What could still have gone on the table, when the player threw or gave a tile back."""
    view, move = turn
    plan = chosen_plan(view, TEACHER)
    assert plan is not None
    why = queries.why_costly(view, move.tile) if isinstance(move, Throw) else None
    fine = THROW_PENALTY if why and not plan.penalty else 0
    if not plan.left:
        words = _("You could finish here! All your tiles but one can go on the table.")
        found = slip(turn, _FINISH, advised, claim, words)
    elif opening_of(view) is None:
        found = slip(turn, _OPENING if _opens_with_sets(view, plan) else _PAIRS, advised, claim)
    else:
        found = slip(turn, 0, advised, claim) if fine else _unshed(turn, plan, claim)
    if why and fine:
        return found._replace(weight=found.weight + fine, slight=False, risks=(why,))
    # Hard sometimes waits, and so may the player.
    hards = decide(view, HARD)
    return found._replace(
        slight=found.slight or not isinstance(hards, TableMove),
        risks=() if move in (hards, Throw(plan.throw)) else ("feed",),
    )


def _unshed(turn: Turn, plan: TurnPlan, claim: Claim) -> Finding:
    view, advised = turn.view, plan.moves[0]
    points = rack_points(view.rack, view.okey) - rack_points((*plan.left, plan.throw), view.okey)
    if any(isinstance(move, Swap) for move in plan.moves):
        return slip(turn, max(points, _PAIRS), advised, claim)
    words = ngettext(
        "You could put more on the table here, and take {count} point off your rack.",
        "You could put more on the table here, and take {count} points off your rack.",
        points,
    )
    # With turns to come, the tiles may yet go down.
    weight = points / 2 if view.stock >= view.rules.players else points
    found = slip(turn, weight, advised, claim, words.format(count=points))
    return found._replace(slight=points < WORTH_A_WORD)


def _at_the_throw(turn: Turn, thrown: Tile, advised: Throw, its_own: Claim) -> Finding | None:
    view = turn.view
    loss, claim = why_rather(view, advised.tile, thrown)
    why = queries.why_costly(view, thrown)
    if why and not queries.throw_penalty(view, advised.tile):
        return slip(turn, THROW_PENALTY, advised, claim or its_own)._replace(risks=(why,))
    as_good = its_own.kept is thrown and its_own.rival is None
    if loss <= 0 or as_good:
        return None
    feeds = {throw.tile: throw.feed for throw in weigh_throws(view, TEACHER)}
    risks: tuple[Cause, ...] = ("feed",) if feeds[thrown] < feeds[advised.tile] else ()
    slight = claim is None or loss < WORTH_A_WORD
    return slip(turn, loss, advised, claim or its_own)._replace(slight=slight, risks=risks)


def _opens_with_sets(view: View, plan: TurnPlan) -> bool:
    return opening_of(view) is None and plan.sets[len(view.sets)].kind != "pair"
