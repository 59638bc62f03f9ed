"""Okey 101: the best whole turn, with its lays, additions and swaps chosen together.

Each choice of swaps is made first, in thought. The rest is one packing of the rack into new sets
and the free ends of old ones, solved once for each tile that could be kept to throw.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from heapq import heapify, heappop, heappush
from itertools import groupby
from typing import NamedTuple

from okey.engine import Lay, Opening, Tile, Tiles, View
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import opens_with_pairs, opens_with_sets, penalty
from okey.engine.okey101.penalties import BIG_OPENING, is_big
from okey.engine.okey101.table_moves import Turn
from okey.engine.queries import turn_of
from okey.engine.tiles import without
from okey.solver.adding import add_all
from okey.solver.choices import Choice, Chooser
from okey.solver.effects import effects_of
from okey.solver.exchanges import exchanges
from okey.solver.plans import TurnPlan, plan_of

__all__ = ["Rank", "TurnPlan", "add_all", "best_turn", "plan_for", "plans_for", "rank_of"]


class Rank(NamedTuple):
    """The lower, the better.

    One more doubling is worth at least a big opening, so the order of two finishes is the same
    whether or not opening and finishing in one turn doubles too.
    """

    unfinished: bool
    doublings: int
    """Below zero: a finish's doublings for the okey and for pairs."""
    points: int
    """What is left on the rack, with the throw's penalty and a big opening's bonus."""
    tiles: int


def best_turn(view: View) -> TurnPlan | None:
    """The turn that finishes, with an okey if it can, or else leaves the lowest score.

    The seat must have drawn or taken. If it has not opened, the turn opens when it can. None if
    there is a taken tile that cannot be used.
    """
    turn = turn_of(view)
    kinds = [False] if turn.opening else [False, True]
    plans = [plan for pairs in kinds if (plan := _harshest(view, pairs))]
    if not plans and turn.taken is None:
        plans = [_only_throwing(turn, tile) for tile in sorted(set(turn.rack))]
    return min(plans, key=lambda plan: rank_of(turn, plan), default=None)


def plan_for(turn: Turn, *, pairs: bool = False, keeping: Tiles = ()) -> TurnPlan | None:
    """`best_turn`, but a seat that has not opened must open: with `pairs`, or else with sets.

    The tiles in `keeping` stay off the table, though one of them may be the throw.
    """
    return _plan_for(turn, pairs, keeping)


# Cached here, since a call with a default and one without would each search.
@lru_cache(maxsize=64)
def _plan_for(turn: Turn, pairs: bool, keeping: Tiles) -> TurnPlan | None:
    return next(plans_for(turn, pairs=pairs, keeping=keeping), None)


def plans_for(turn: Turn, *, pairs: bool = False, keeping: Tiles = ()) -> Iterator[TurnPlan]:
    """`plan_for`, and then the best plan for each other choice of swaps and throw, in order."""
    if turn.opening is not None:
        pairs = turn.opening.pairs
    elif not (opens_with_pairs if pairs else opens_with_sets)(turn):
        return
    # A plan's moves and penalty are slow to work out, so each waits at its rank without them.
    found = list(_choices(turn, pairs, keeping))
    waiting = [(_bound(turn, choice, pairs), at) for at, (choice, _) in enumerate(found)]
    heapify(waiting)
    costly: dict[int, TurnPlan] = {}
    while waiting:
        bound, at = heappop(waiting)
        choice, chooser = found[at]
        plan = costly.get(at) or plan_of(turn, choice)
        if at in costly or not plan.penalty:
            yield plan
            continue
        costly[at] = plan
        heappush(waiting, (rank_of(turn, plan), at))
        safer = chooser and chooser.without_penalty(choice)
        # One that beats its bound is a big opening, which has had a search of its own.
        if safer and _bound(turn, safer, pairs) >= bound:
            heappush(waiting, (_bound(turn, safer, pairs), len(found)))
            found.append((safer, None))


def rank_of(turn: Turn, plan: TurnPlan) -> Rank:
    """How good the plan is for this seat's own score."""
    pairs, value = bool(turn.opening and turn.opening.pairs), 0
    if turn.opening is None and plan.moves:
        lay = plan.moves[0]
        assert isinstance(lay, Lay)
        pairs = len(lay.sets[0]) == 2
        value = len(lay.sets) if pairs else sum(p.face.number for s in lay.sets for p in s)
    return _rank(turn, plan.left, plan.throw, plan.penalty, pairs, value)


def _bound(turn: Turn, choice: Choice, pairs: bool) -> Rank:
    value = 0 if turn.opening else sum(piece.points for piece in choice.pieces)
    return _rank(turn, choice.left, choice.throw, 0, pairs, value)


def _rank(turn: Turn, left: Tiles, throw: Tile, cost: int, pairs: bool, opens_with: int) -> Rank:
    bonus = BIG_OPENING * is_big(turn.rules, Opening(pairs, opens_with, turn.turns_played))
    if not left:
        return Rank(False, -(throw is turn.okey) - pairs, bonus, 0)
    return Rank(True, 0, rack_points(left, turn.okey) * (1 + pairs) + cost + bonus, len(left))


def _choices(turn: Turn, pairs: bool, keeping: Tiles) -> Iterator[tuple[Choice, Chooser | None]]:
    for exchange in exchanges(turn, pairs=pairs):
        if not Counter(keeping) - Counter(exchange.holding.rack):
            chooser = Chooser(turn, exchange, without(exchange.holding.rack, *keeping), pairs=pairs)
            for choice in chooser.choices():
                yield choice, chooser


def _only_throwing(turn: Turn, tile: Tile) -> TurnPlan:
    left = without(turn.rack, tile)
    cost = penalty(turn.rules, turn.sets, tile, turn.okey) if left else 0
    return TurnPlan((), tile, left, cost, turn.sets)


def _harshest(view: View, pairs: bool) -> TurnPlan | None:
    """Of the best plans, one that wins the most okeys from opponents, if that costs them."""
    turn = turn_of(view)
    if not turn.rules.lost_okey_penalty or len([*exchanges(turn, pairs=pairs)]) == 1:
        return plan_for(turn, pairs=pairs)
    for _best, equals in groupby(plans_for(turn, pairs=pairs), partial(rank_of, turn)):
        return max(equals, key=lambda plan: effects_of(view, plan).inflicted)
    return None
