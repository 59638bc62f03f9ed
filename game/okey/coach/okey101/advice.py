"""Teach me for 101: Hard's move, or a throw nearly as good that has a simpler reason."""

from dataclasses import replace

from okey.bots.okey101.evaluation import chosen_plan, opening_of, rank_throws
from okey.bots.okey101.styles import HARD
from okey.bots.okey101.turn import decide
from okey.coach.claims import Claim, words_for
from okey.coach.okey101.counting import awaited_by, is_lonely, played_by, set_points
from okey.coach.okey101.reasons import Why
from okey.engine import (
    Add,
    Draw,
    Finish,
    GiveBack,
    Lay,
    Move,
    Swap,
    TableMove,
    Take,
    Throw,
    Tile,
    Tiles,
    View,
    queries,
)
from okey.engine.okey101.charges import rack_points
from okey.engine.tiles import without
from okey.solver import best_turn, most_pairs

_NEARLY_AS_GOOD = 1.5
"""Points of Hard's evaluation that a reason is worth."""
_LITTLE = 15


def advise(view: View) -> tuple[Move, str, Tiles]:
    """`okey.coach.advice.advise` as a plain tuple, which is part of the released API."""
    move, claim = reasoned_move(view)
    return move, words_for(claim), claim.about


def reasoned_move(view: View) -> tuple[Move, Claim]:
    match move := decide(view, HARD):
        case Take():
            return move, _why_take(queries.after(view, move))
        case Draw():
            return move, _why_draw(view)
        case GiveBack():
            why = Why.GIVE_BACK_PAIRS if best_turn(view) else Why.GIVE_BACK
            return move, Claim(why, view.taken, about=(view.taken,) if view.taken else ())
        case Lay() | Add() | Swap():
            return move, _why_play(view, move)
        case Finish(tile):
            why = Why.FINISH_WITH_OKEY if tile is view.okey else Why.FINISH
            return move, Claim(why, tile, about=(tile,))
    return reasoned_throw(view)


def _why_take(holding: View) -> Claim:
    plan, tile = chosen_plan(holding, HARD), holding.taken
    assert plan is not None
    if not plan.left:
        return Claim(Why.TAKE_TO_FINISH, tile)
    if opening_of(holding):
        return Claim(Why.TAKE_TO_PLAY, tile)
    opening = opening_of(queries.after(holding, plan.moves[0]))
    assert opening is not None
    return Claim(Why.TAKE_FOR_PAIRS if opening.pairs else Why.TAKE_TO_OPEN, tile, opening.value)


def _why_draw(view: View) -> Claim:
    if view.offered is None:
        return Claim(Why.DRAW_GAVE_BACK)
    usable = best_turn(queries.after(view, Take())) is not None
    if opening_of(view):
        return Claim(Why.DRAW_SPOILS if usable else Why.DRAW_NO_PLACE, view.offered)
    return Claim(Why.DRAW_ONLY_PAIRS if usable else Why.DRAW_CANNOT_OPEN, view.offered)


def _why_play(view: View, move: TableMove) -> Claim:
    plan = chosen_plan(view, HARD)
    finishing = plan is not None and not plan.left
    tiles = played_by(move)
    if isinstance(move, Swap):
        return Claim(Why.SWAP_TO_FINISH if finishing else Why.SWAP, tiles[0], about=tiles)
    if isinstance(move, Add):
        why = Why.ADD_OKEY if tiles[0] is view.okey else Why.ADD
        return Claim(Why.ADD_TO_FINISH if finishing else why, tiles[0], about=tiles)
    if finishing:
        return Claim(Why.LAY_TO_FINISH, about=tiles)
    if opening_of(view):
        return Claim(Why.LAY, count=rack_points(tiles, view.okey), about=tiles)
    opening = opening_of(queries.after(view, move))
    assert opening is not None
    return Claim(Why.OPEN_PAIRS if opening.pairs else Why.OPEN, count=opening.value, about=tiles)


def reasoned_throw(view: View) -> tuple[Throw, Claim]:
    throws = rank_throws(view, HARD)
    best = throws[0]
    if queries.throw_penalty(view, best.tile):
        return Throw(best.tile), Claim(Why.ALL_COSTLY, best.tile, about=(best.tile,))
    explain = _after_opening if opening_of(view) else _before_opening
    for tile, worth, _chance in throws:
        if worth < best.worth - _NEARLY_AS_GOOD or queries.throw_penalty(view, tile):
            break
        if claim := _trap(view, tile) or explain(view, tile):
            kept = (claim.kept,) if claim.kept else ()
            return Throw(tile), replace(claim, about=(tile, *kept))
    return Throw(best.tile), Claim(Why.SAFE, best.tile, about=(best.tile,))


def _trap(view: View, tile: Tile) -> Claim | None:
    """A tile that looks like the natural throw, but would cost a penalty."""
    for kept in sorted(set(view.rack) - {view.okey}):
        if queries.throw_penalty(view, kept) and is_lonely(view, kept):
            return Claim(Why.KEEP_FITTING, tile, kept=kept)
    return None


def _before_opening(view: View, tile: Tile) -> Claim | None:
    if not view.stock:
        return None
    rest, needed = without(view.rack, tile), view.points_to_open
    points, pairs = set_points(view, rest), most_pairs(rest, view.okey)
    if pairs >= view.pairs_to_open and points:
        return Claim(Why.PAIRS_WAIT, tile, points, needed)
    if is_lonely(view, tile):
        return Claim(Why.LONELY, tile)
    lost = set_points(view, view.rack) - points
    if pairs == view.pairs_to_open - 1 and tile not in rest and (lost or 3 * points < 2 * needed):
        return Claim(Why.GOING_FOR_PAIRS, tile, pairs, view.pairs_to_open)
    if points and not lost:
        return Claim(Why.KEEPS_SETS, tile, points, needed)
    return Claim(Why.ADDS_LITTLE, tile, lost, needed) if 0 < lost <= _LITTLE else None


def _after_opening(view: View, tile: Tile) -> Claim | None:
    def points(held: Tile) -> int:
        return rack_points([held], view.okey)

    higher = sorted({held for held in view.rack if points(held) > points(tile)}, key=points)
    if not higher:
        return Claim(Why.HIGHEST, tile)
    kept = higher[-1]
    if kept is view.okey:
        return None
    if queries.throw_penalty(view, kept):
        return Claim(Why.KEEP_FITTING, tile, kept=kept)
    if view.stock and (awaited := awaited_by(view, kept, tile)):
        why = Why.KEEP_FOR_TWIN if awaited is kept else Why.KEEP_WAITING
        return Claim(why, tile, kept=kept, awaited=awaited)
    return Claim(Why.LONELY, tile) if is_lonely(view, tile) else None
