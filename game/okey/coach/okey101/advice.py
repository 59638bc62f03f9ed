"""Teach me for 101: Hard's take and table moves, each with the rule that makes it good."""

from okey.bots.okey101.evaluation import chosen_plan, opening_of
from okey.bots.okey101.styles import TEACHER
from okey.bots.okey101.turn import decide
from okey.coach.claims import Claim, words_for
from okey.coach.okey101.counting import set_points
from okey.coach.okey101.plays import why_play
from okey.coach.okey101.reasons import Why
from okey.coach.okey101.throws import reasoned_throw
from okey.engine import Add, Draw, Finish, GiveBack, Lay, Move, Swap, Take, Tiles, View, queries
from okey.engine.okey101.table_moves import POINTS_TO_OPEN
from okey.solver import best_turn
from okey.solver.effects import effects_of


def advise(view: View) -> tuple[Move, str, Tiles]:
    """`okey.coach.advice.advise` as a plain tuple, which is part of the released API."""
    move, claim = reasoned_move(view)
    return move, words_for(claim), claim.about


def reasoned_move(view: View) -> tuple[Move, Claim]:
    match move := decide(view, TEACHER):
        case Take():
            return move, _why_take(queries.after(view, move))
        case Draw():
            return move, _why_draw(view)
        case GiveBack():
            why = Why.GIVE_BACK_PAIRS if best_turn(view) else Why.GIVE_BACK
            return move, Claim(why, view.taken, about=(view.taken,) if view.taken else ())
        case Lay() | Add() | Swap():
            return move, why_play(view, move)
        case Finish(tile):
            why = Why.FINISH_WITH_OKEY if tile is view.okey else Why.FINISH
            return move, Claim(why, tile, about=(tile,))
    return reasoned_throw(view)


def _why_take(holding: View) -> Claim:
    plan, tile = chosen_plan(holding, TEACHER), holding.taken
    assert plan is not None
    if not plan.left:
        return Claim(Why.TAKE_TO_FINISH, tile)
    if opening_of(holding):
        wins = any(isinstance(move, Swap) and move.tile is tile for move in plan.moves)
        return Claim(Why.TAKE_FOR_OKEY if wins else Why.TAKE_TO_PLAY, tile)
    opening = opening_of(queries.after(holding, plan.moves[0]))
    assert opening is not None
    paid = sum(p.points for p in effects_of(holding, plan).penalties if p.why == "feed")
    if opening.pairs:
        why = Why.TAKE_TO_FINE_PAIRS if paid else Why.TAKE_FOR_PAIRS
    else:
        why = Why.TAKE_TO_FINE if paid else Why.TAKE_TO_OPEN
    return Claim(why, tile, opening.value, points=paid)


def _why_draw(view: View) -> Claim:
    if view.offered is None:
        return Claim(Why.DRAW_GAVE_BACK)
    usable = best_turn(queries.after(view, Take())) is not None
    if opening_of(view):
        return Claim(Why.DRAW_SPOILS if usable else Why.DRAW_NO_PLACE, view.offered)
    if usable:
        return Claim(Why.DRAW_ONLY_PAIRS, view.offered)
    return _must_beat(view) or Claim(Why.DRAW_CANNOT_OPEN, view.offered)


def _must_beat(view: View) -> Claim | None:
    """Sets that would open at a plain table, but not over this hand's best opening."""
    best = view.points_to_open - 1
    if (
        best < POINTS_TO_OPEN
        or not POINTS_TO_OPEN <= (points := set_points(view, view.rack)) <= best
    ):
        return None
    side = view.rules.side(view.turn)
    by = [seat for seat, made in enumerate(view.openings) if made and made.value == best]
    why = Why.DRAW_UNDER_PARTNER if set(by) <= set(side) else Why.DRAW_UNDER_RIVAL
    return Claim(why, view.offered, points, best)
