"""Okey 101: what the Best opening button stands on the rack."""

from collections.abc import Sequence
from itertools import chain

from okey.engine import Lay, Tiles, View, queries
from okey.engine.okey101.legal_moves import opens_with_pairs, opens_with_sets
from okey.engine.tiles import without
from okey.i18n import _
from okey.solver import TurnPlan, best_opening, best_turn
from okey.solver.effects import effects_of
from okey.solver.leftovers import leftovers
from okey.solver.openings import whole_rack
from okey.solver.turns import plan_for


def opening_blocks(view: View) -> list[Tiles]:
    return with_leftovers(view, opening_sets(view))


def pairs_remark(view: View) -> str:
    """What to say when Best opening stands sets, and only pairs would open."""
    if view.seat is None or view.openings[view.seat] or Lay.kind not in view.can:
        return ""
    turn = queries.turn_of(view)
    only_pairs = opens_with_pairs(turn) and not opens_with_sets(turn)
    if not only_pairs or any(len(tiles) == 2 for tiles in opening_sets(view)):
        return ""
    return _("Your sets are not enough, but you could open with pairs.")


def opening_and_remark(view: View) -> tuple[list[Tiles], str]:
    return opening_blocks(view), pairs_remark(view)


def with_leftovers(view: View, sets: Sequence[Tiles]) -> list[Tiles]:
    """These sets, and after them the rest of the rack, with the tiles that belong together."""
    rest = without(view.rack, *chain(*sets))
    return [*sets, *leftovers(rest, view.okey, run_12_13_1=view.rules.run_12_13_1)]


def opening_sets(view: View) -> Sequence[Tiles]:
    """The sets of the highest total, unless the turn would then score worse than it could.

    That is by a finish missed or doubled less, a big opening missed, a taken tile left with no
    place, or only costly tiles left to throw.
    """
    wraps = view.rules.run_12_13_1
    highest = best_opening(view.rack, view.okey, run_12_13_1=wraps).sets
    if view.seat is None or view.openings[view.seat]:
        return highest
    if len(view.rack) == view.rules.rack_size:
        # Whichever tile comes next, it is the one to finish with.
        return whole_rack(view.rack, view.okey, wraps) or highest
    if Lay.kind not in view.can:
        return highest
    by_sets = plan_for(queries.turn_of(view))
    plans = [_starting_with(view, highest), by_sets]
    if (best := best_turn(view)) and best.moves:
        # Pairs double what is left on the rack, so they are put forward only for a clear gain.
        needed = view.taken is not None and by_sets is None
        plans += [best] if needed or effects_of(view, best).own < 0 else []
    chosen = min(filter(None, plans), key=lambda plan: _score(view, plan), default=None)
    if chosen is None or chosen is plans[0]:
        return highest
    lay = chosen.moves[0]
    assert isinstance(lay, Lay)
    return [tuple(placed.tile for placed in tiles) for tiles in lay.sets]


def _starting_with(view: View, sets: Sequence[Tiles]) -> TurnPlan | None:
    """The best turn that opens with exactly these sets."""
    lay = Lay(tuple(queries.readings(view, tiles)[0].tiles for tiles in sets))
    if queries.why_not(view, lay):
        return None
    rest = plan_for(queries.turn_of(queries.after(view, lay)))
    return rest and rest._replace(moves=(lay, *rest.moves))


def _score(view: View, plan: TurnPlan) -> tuple[int, int]:
    effects = effects_of(view, plan)
    return -effects.multiplier, effects.own
