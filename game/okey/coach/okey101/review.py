"""The review of a hand of 101. Weights are in points of the score.

A throw is faulted only if Hard's evaluation and a count that the player can repeat both say so.
"""

from enum import Enum

from okey.bots.okey101.evaluation import chosen_plan, opening_of, rank_throws, worth_taking
from okey.bots.okey101.styles import HARD
from okey.coach.claims import Claim, words_for
from okey.coach.moments import Finding, Moment, Turn, Verdict, agreement, praise, slip
from okey.coach.okey101.advice import reasoned_move, reasoned_throw
from okey.coach.okey101.counting import opening_tiles, played_by, set_points
from okey.coach.okey101.reasons import Why
from okey.engine import (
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
    View,
    queries,
)
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import THROW_PENALTY
from okey.engine.tiles import without
from okey.i18n import _, ngettext
from okey.solver import TurnPlan, best_turn
from okey.words import tile_name

_FINISH, _OPENING, _PAIRS = 150.0, 90.0, 40.0
_WORTH_A_WORD = 6.0
_TAKES: dict[Enum, float] = {
    Why.TAKE_TO_FINISH: _FINISH,
    Why.TAKE_TO_OPEN: _OPENING,
    Why.TAKE_FOR_PAIRS: _PAIRS,
}


def finding(turn: Turn) -> Finding | None:
    view, move = turn
    if isinstance(move, Draw | Take):
        return _at_the_draw(turn)
    if isinstance(move, TableMove):
        return _at_the_table(turn, move)
    if isinstance(move, Throw | Finish) and view.rack == (move.tile,):
        if move.tile is not view.okey:
            return None
        return praise(turn, _FINISH, _("What a finish! You threw the okey, so it counts double."))
    unplayed = _left_unplayed(turn)
    throw = _at_the_throw(turn, move.tile) if isinstance(move, Throw) else None
    if unplayed and throw:
        return throw if throw.weight > unplayed.weight and not throw.moment.praise else unplayed
    return unplayed or throw


def verdict(moment: Moment, move: Move) -> Verdict:
    view = moment.view
    if move == moment.better or (len(view.rack) == 1 and isinstance(move, Throw | Finish)):
        return agreement()
    found = finding(Turn(view, move))
    if found and not found.moment.praise:
        return Verdict(False, found.moment.words)
    if isinstance(move, Draw | Take | GiveBack):
        return Verdict(False, words_for(reasoned_move(view)[1]))
    return Verdict(True, found.moment.words if found else _("Good! That works too."))


def _at_the_draw(turn: Turn) -> Finding | None:
    view = turn.view
    if view.offered is None or not worth_taking(view, HARD):
        return None
    claim = reasoned_move(view)[1]
    weight = _TAKES.get(claim.why, 2 * _WORTH_A_WORD)
    if isinstance(turn.move, Draw):
        return slip(turn, weight, Take(), words_for(claim))
    words = _("Good take! You saw that the {tile} could go on the table.")
    return praise(turn, weight / 2, words.format(tile=tile_name(view.offered)))


def _at_the_table(turn: Turn, move: TableMove) -> Finding | None:
    view = turn.view
    before, after = best_turn(view), best_turn(queries.after(view, move))
    if before and not before.left:
        if after is None or after.left:
            words = _("You could finish here, but not after that move. Look for another way!")
            return slip(turn, _FINISH, before.moves[0], words, played_by(before.moves[0]))
        if before.throw is view.okey and after.throw is not view.okey:
            words = _("Keep the okey for your last throw here, and your finish counts double!")
            return slip(turn, _FINISH, before.moves[0], words, played_by(before.moves[0]))
    if isinstance(move, Swap):
        words = _("Well spotted! Your {tile} won you an okey.")
        return praise(turn, _PAIRS, words.format(tile=tile_name(move.tile)))
    if opening_of(view) is None and (made := opening_of(queries.after(view, move))):
        if not made.pairs:
            words = _("Well counted! You opened with {count}.").format(count=made.value)
            return praise(turn, 2 * _WORTH_A_WORD, words)
        if (plan := chosen_plan(view, HARD)) and _opens_with_sets(plan):
            words = _("You could open with sets here. After pairs, your rack counts double.")
            if after and after.left and before and _opens_with_sets(before):
                return slip(turn, _PAIRS / 2, plan.moves[0], words, played_by(plan.moves[0]))
    return None


def _left_unplayed(turn: Turn) -> Finding | None:
    """What could still have gone on the table, when the player threw or gave a tile back."""
    view = turn.view
    plan = chosen_plan(view, HARD)
    if plan is None or not plan.moves:
        return None
    better, tiles = plan.moves[0], played_by(plan.moves[0])
    if not plan.left:
        words = _("You could finish here! All your tiles but one can go on the table.")
        return slip(turn, _FINISH, better, words, tiles)
    if opening_of(view) is None:
        weight = _OPENING if _opens_with_sets(plan) else _PAIRS
        return slip(turn, weight, better, words_for(reasoned_move(view)[1]), tiles)
    points = rack_points(view.rack, view.okey) - rack_points((*plan.left, plan.throw), view.okey)
    if points < _WORTH_A_WORD:
        return None
    words = ngettext(
        "You could put more on the table here, and take {count} point off your rack.",
        "You could put more on the table here, and take {count} points off your rack.",
        points,
    )
    # With turns to come, the tiles may yet go down.
    weight = points / 2 if view.stock >= view.rules.players else points
    return slip(turn, weight, better, words.format(count=points), tiles)


def _at_the_throw(turn: Turn, thrown: Tile) -> Finding | None:
    view = turn.view
    throws = rank_throws(view, HARD)
    by_tile, advised = {throw.tile: throw for throw in throws}, reasoned_throw(view)[0]
    best, played = by_tile[advised.tile], by_tile[thrown]
    names = {"thrown": tile_name(thrown), "tile": tile_name(best.tile)}
    if queries.throw_penalty(view, thrown) > queries.throw_penalty(view, best.tile):
        if thrown is view.okey:
            words = _("The {thrown} is the okey, so throwing it costs 101. The {tile} is free.")
        else:
            words = _("The {thrown} fits the table, so throwing it costs 101. The {tile} is free.")
        return slip(turn, THROW_PENALTY, Throw(best.tile), words.format(**names), (thrown,))
    loss = best.worth - played.worth
    if loss >= _WORTH_A_WORD and (compared := _compared(view, thrown, best.tile)):
        return slip(turn, loss, Throw(best.tile), compared, (best.tile,))
    if (
        throws[0].worth - played.worth < 1
        and opening_of(view) is None
        and view.stock >= view.rules.players
    ):
        return _good_wait(
            turn, thrown, {throw.tile: played.worth - throw.worth for throw in throws}
        )
    return None


def _good_wait(turn: Turn, thrown: Tile, gains: dict[Tile, float]) -> Finding | None:
    """Praise needs a tempting throw to have been passed over: a free one that breaks no set."""
    view = turn.view
    points = set_points(view, view.rack)
    tempting = [
        tile
        for tile, gain in gains.items()
        if gain >= _WORTH_A_WORD
        and not queries.throw_penalty(view, tile)
        and set_points(view, without(view.rack, tile)) == points
    ]
    if not tempting:
        return None
    other = max(tempting, key=gains.__getitem__)
    many, few = opening_tiles(view, thrown), opening_tiles(view, other)
    if many < few + 2:
        return None
    words = _("Good throw! You kept the {other}, so more tiles could help you.")
    return praise(turn, gains[other] / 2, words.format(other=tile_name(other)), (other,))


def _compared(view: View, thrown: Tile, better: Tile) -> str | None:
    """Why the better throw is better, if a count that the player can repeat says so."""
    names = {"thrown": tile_name(thrown), "tile": tile_name(better)}
    if opening_of(view):
        higher = rack_points([better], view.okey) > rack_points([thrown], view.okey)
        return words_for(Claim(Why.HIGHEST, better)) if higher else None
    if opening_tiles(view, better) > opening_tiles(view, thrown):
        return _("Keep the {thrown}, and more tiles can help you. Throw the {tile}.").format(
            **names
        )
    few, many = (set_points(view, without(view.rack, tile)) for tile in (thrown, better))
    words = _("You need the {thrown}. Throw the {tile} instead.")
    return words.format(**names) if many > few else None


def _opens_with_sets(plan: TurnPlan) -> bool:
    return isinstance(first := plan.moves[0], Lay) and len(first.sets[0]) > 2
