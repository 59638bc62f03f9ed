"""Okey 101: what the Add all button adds, and what it says of the tiles that it keeps back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from okey import words
from okey.engine import Add, Lay, Swap, Tile, Tiles, View, queries
from okey.engine.okey101 import table_moves
from okey.engine.okey101.legal_moves import additions
from okey.engine.okey101.table_moves import Turn
from okey.i18n import _, ngettext
from okey.play import hints
from okey.solver.adding import most_added
from okey.solver.exchanges import exchanges
from okey.solver.turns import plan_for, rank_of


class Adding(NamedTuple):
    adds: list[Add]
    remark: str
    """Why a tile that fits stays on the rack. With nothing to add, there is always one."""


def add_all(view: View) -> Adding:
    """Every tile that fits, but no okey, and none whose addition would make the turn worse."""
    adds = list(_harmless(queries.turn_of(view))) if Add.kind in view.can else []
    for add in adds:
        view = queries.after(view, add)
    remark = _kept_back(view)
    if adds or remark:
        return Adding(adds, remark)
    reason = hints.why_no_adding(view)
    return Adding([], words.refusal(reason) if reason else hints.nothing_to_add(view))


def _harmless(turn: Turn) -> Iterator[Add]:
    keeping, harmful = _spare_okeys(turn), set()
    rank, okeys = _prospects(turn, keeping)
    while add := next((add for add in _candidates(turn) if add not in harmful), None):
        after = table_moves.play(turn, add)[0]
        rank_after, okeys_after = _prospects(after, keeping)
        if rank_after <= rank and okeys_after >= okeys:
            turn = after
            yield add
        else:
            harmful.add(add)


def _candidates(turn: Turn) -> Iterator[Add]:
    yield from most_added(turn)[:1]
    for tile in sorted(set(turn.rack) - {turn.okey}):
        yield from additions(turn, tile)


def _spare_okeys(turn: Turn) -> Tiles:
    """No tile is kept back for an okey's sake, unless a finish or the taken tile needs it."""
    okeys, best = (turn.okey,) * turn.rack.count(turn.okey), plan_for(turn)
    return okeys if best and best.left and plan_for(turn, keeping=okeys) else ()


def _prospects(turn: Turn, keeping: Tiles) -> tuple[tuple[int, ...], int]:
    """The best that the turn can still come to, and how many okeys are still worth winning."""
    plan = plan_for(turn, keeping=keeping)
    rank = (True,) if plan is None else (False, *rank_of(turn, plan)[:3])
    if turn.rules.okey_swap != "keep" and not turn.rules.lost_okey_penalty:
        return rank, 0
    return rank, max(len(exchange.swaps) for exchange in exchanges(turn))


def _kept_back(view: View) -> str:
    playing = view.seat == view.turn and bool(view.can) and not view.must_draw
    if not playing or len(view.rack) == 1 or table_moves.why_no_adding(queries.turn_of(view)):
        return ""
    return " ".join(filter(None, (_limited(view), _of_more_use(view))))


def _limited(view: View) -> str | None:
    limit, turn = view.rules.add_limit, queries.turn_of(view)
    unlimited = replace(turn, rules=replace(view.rules, add_limit=None))
    if limit is None or len(most_added(unlimited)) <= len(most_added(turn)):
        return None
    if stopped := [tile for tile in hints.fitting(view) if queries.waits_for_the_limit(view, tile)]:
        line = ngettext(
            "Your {tile} must wait: each end of a run takes {count} tile a turn.",
            "Your {tile} must wait: each end of a run takes {count} tiles a turn.",
            limit,
        )
        return line.format(tile=words.tile_name(stopped[0]), count=limit)
    return ngettext(
        "Each end of a run takes only {count} tile a turn.",
        "Each end of a run takes only {count} tiles a turn.",
        limit,
    ).format(count=limit)


def _of_more_use(view: View) -> str | None:
    """What to say of a tile that could still go on the table."""
    if any(queries.swaps(view, tile) for tile in hints.winning(view)):
        return hints.nothing_to_add(view)
    addable = [tile for tile in hints.fitting(view) if queries.additions(view, tile)]
    if not addable:
        return None
    turn = queries.turn_of(view)
    plan = plan_for(turn, keeping=_spare_okeys(turn))
    moves = [move.then if isinstance(move, Swap) else move for move in plan.moves] if plan else []
    laid = {p.tile for move in moves if isinstance(move, Lay) for tiles in move.sets for p in tiles}
    if in_sets := [tile for tile in addable if tile in laid]:
        return _name(_("Your {tile} does more in a set of your own. Lay that first."), in_sets[0])
    return _name(_("Your {tile} stays: adding it would cost you points."), addable[0])


def _name(line: str, tile: Tile) -> str:
    return line.format(tile=words.tile_name(tile))
