"""Why Teach me lays, adds or swaps in 101, by the table's own rules."""

from okey.bots.okey101.evaluation import chosen_plan, held_back, opening_of
from okey.bots.okey101.styles import TEACHER
from okey.coach.claims import Claim
from okey.coach.okey101.counting import exposed_okeys, played_by, scored_by, would_expose_an_okey
from okey.coach.okey101.reasons import Why
from okey.engine import Add, Lay, Move, Placed, Reason, Swap, TableMove, View, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.tiles import plays_as
from okey.solver import TurnPlan
from okey.solver.effects import effects_of


def why_play(view: View, move: TableMove) -> Claim:
    plan, tiles = chosen_plan(view, TEACHER), played_by(move)
    assert plan is not None
    if isinstance(move, Swap):
        paid = scored_by(view, move, "lost_okey")
        why = Why.SWAP_TO_FINISH if not plan.left else Why.SWAP_TO_FINE if paid else Why.SWAP
        return Claim(why, move.tile, about=tiles, points=paid)
    if isinstance(move, Add):
        return _why_add(view, move, plan)
    if not plan.left:
        return Claim(Why.LAY_TO_DOUBLE if _doubles(view, plan) else Why.LAY_TO_FINISH, about=tiles)
    if opening_of(view):
        return Claim(Why.LAY, count=rack_points(tiles, view.okey), about=tiles)
    return _why_open(view, move, plan)


def plays_meant(view: View, move: Move, claim: Claim) -> tuple[Add | Swap, ...]:
    """The additions and swaps that a hint asks for, in order."""
    if not isinstance(move, Add | Swap):
        return ()
    if claim.why is not Why.ADD_THEN_SWAP:
        return (move,)
    plan, then = chosen_plan(view, TEACHER), queries.after(view, move)
    assert plan is not None
    swaps = (later for later in plan.moves if isinstance(later, Swap) and later.set == move.set)
    # The okey's next place may be one that a later move of the plan has yet to make.
    return move, *[swap for swap in swaps if queries.why_not(then, swap) is None][:1]


def _doubles(view: View, plan: TurnPlan) -> bool:
    """Whether this table doubles the plan's finish for being made in the opening turn."""
    if opening_of(view):
        return False
    opening = opening_of(queries.after(view, plan.moves[0]))
    assert opening is not None
    return effects_of(view, plan).multiplier > 1 << opening.pairs + (plan.throw is view.okey)


def _why_add(view: View, move: Add, plan: TurnPlan) -> Claim:
    tile, then = move.tile.tile, queries.after(view, move)
    if not plan.left:
        return Claim(Why.ADD_TO_FINISH, tile, about=(tile,))
    for swap in (later for later in plan.moves if isinstance(later, Swap)):
        if swap.set == move.set and queries.why_not(view, swap) is Reason.GROUP_NOT_FULL:
            return Claim(Why.ADD_THEN_SWAP, tile, kept=swap.tile, about=(tile, swap.tile))
    if tile is view.okey:
        safe = view.rules.lost_okey_penalty and not exposed_okeys(then, [then.sets[move.set]])
        return Claim(Why.ADD_OKEY_SAFELY if safe else Why.ADD_OKEY, tile, about=(tile,))
    for kept in sorted({*plan.left, plan.throw} - {view.okey}):
        add = Add(move.set, Placed(kept, plays_as(kept, view.okey)))
        was = queries.why_not(view, add)
        if was is not Reason.ADD_LIMIT and queries.why_not(then, add) is Reason.ADD_LIMIT:
            limit = view.rules.add_limit or 0
            return Claim(Why.ADD_TO_LIMIT, tile, limit, kept=kept, about=(tile, kept))
    return Claim(Why.ADD, tile, about=(tile,))


def _why_open(view: View, move: Lay, plan: TurnPlan) -> Claim:
    then, tiles = queries.after(view, move), played_by(move)
    opening = opening_of(then)
    assert opening is not None
    count = opening.value
    if bonus := scored_by(view, move, "big_opening"):
        why = Why.OPEN_BIG_PAIRS if opening.pairs else Why.OPEN_BIG
        return Claim(why, count=count, about=tiles, points=bonus)
    if opening.pairs:
        return Claim(Why.OPEN_PAIRS, count=count, about=tiles)
    if held_back(view, TEACHER) == "partner":
        return Claim(Why.OPEN_LOW, count=count, about=tiles)
    for seat in view.rules.side(view.turn):
        made = view.openings[seat]
        if view.rules.rising_opening and made and not made.pairs and made.value >= count:
            return Claim(Why.OPEN_UNDER_PARTNER, count=count, needed=made.value, about=tiles)
    if paid := scored_by(view, move, "feed"):
        return Claim(Why.OPEN_TO_FINE, view.taken, count, about=tiles, points=paid)
    if view.okey in plan.left and view.okey not in tiles and would_expose_an_okey(view):
        return Claim(Why.OPEN_KEEPING_OKEY, count=count, about=tiles)
    safe = view.okey in tiles and not exposed_okeys(then, then.sets[len(view.sets) :])
    if safe and view.rules.lost_okey_penalty:
        return Claim(Why.OPEN_SAFELY, count=count, about=tiles)
    return Claim(Why.OPEN, count=count, about=tiles)
