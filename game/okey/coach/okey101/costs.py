"""What the moves of a hand of 101 turned out to cost, in points of the score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from okey.bots.okey101.evaluation import chosen_plan, opening_of
from okey.bots.okey101.styles import TEACHER
from okey.coach.moments import Finding, Turn, mishap
from okey.coach.okey101.counting import opens, played_by
from okey.coach.okey101.review import WORTH_A_WORD
from okey.engine import Added, Event, Laid, Penalty, Swapped, Take, Throw, Tile, View, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.penalties import penalty_of
from okey.engine.table_sets import tiles_of
from okey.engine.tiles import without
from okey.i18n import _
from okey.solver.effects import effects_of

_MADE_GOOD = 0.1
"""The share of its weight that is left to a slip which turned out to cost nothing."""


def for_not_opening(ending: View) -> int:
    if ending.result is None or ending.seat is None or not ending.result.charges:
        return 0
    unopened = ending.result.charges[ending.seat].standing == "unopened"
    return ending.result.changes[ending.seat] * unopened


def with_costs(
    turns: Sequence[Turn], findings: Sequence[Finding | None], ending: View
) -> list[Finding | None]:
    """A penalty that no slip explains is still told, as a mishap."""
    costed = [
        _at_the_end(found, turns[at + 1 :], ending) if found and found.moment.is_slip else found
        for at, found in enumerate(findings)
    ]
    for at, penalty in _penalties(turns, ending):
        cost, found = _paid(penalty), costed[at]
        excused = found and found.slight and penalty.why not in found.risks
        if found is None or not found.moment.is_slip or excused:
            costed.append(mishap(turns[at], penalty.points, f"{cost} {_excuse(penalty)}"))
        elif found.moment.points:
            both = f"{cost} {found.moment.cost}"
            costed[at] = found.costing(found.moment.points + penalty.points, both, at)
        else:
            costed[at] = found.costing(penalty.points, cost, at)
    return costed


def _paid(penalty: Penalty) -> str:
    match penalty.why:
        case "feed":
            line = _("The next player opened with it, and that cost you {points} points.")
        case "lost_okey":
            line = _("A rival won that okey, and that cost you {points} points.")
        case _:
            line = _("That throw cost you {points} points.")
    return line.format(points=penalty.points)


def _excuse(penalty: Penalty) -> str:
    if penalty.why in ("feed", "lost_okey"):
        return _("It was a fair risk.")
    return _("You had no free throw.")


def _penalties(turns: Sequence[Turn], ending: View) -> Iterator[tuple[int, Penalty]]:
    """Each that the seat paid, with the index of its move that led to it."""
    history = ending.history
    starts = [*(len(turn.view.history) for turn in turns), len(history)]
    put_okey: dict[int, int] = {}
    swapped = -1
    for at, (start, end) in enumerate(pairwise(starts)):
        for event in history[start:end]:
            put_okey.update(dict.fromkeys(_okeys_put(event, ending), at))
            swapped = event.set if isinstance(event, Swapped) else swapped
            penalty = penalty_of(event)
            if penalty and penalty.seat == ending.seat and penalty.points > 0:
                yield put_okey.get(swapped, at) if penalty.why == "lost_okey" else at, penalty


def _okeys_put(event: Event, view: View) -> list[int]:
    """The sets in which the event is the seat's putting an okey."""
    if isinstance(event, Added) and event.seat == view.seat and event.tile.tile is view.okey:
        return [event.set]
    if isinstance(event, Laid) and event.seat == view.seat:
        laid = enumerate(event.sets, event.first)
        return [index for index, made in laid if view.okey in tiles_of([made])]
    return []


def _at_the_end(found: Finding, later: Sequence[Turn], ending: View) -> Finding:
    view, played, better = found.moment.view, found.moment.played, found.moment.better
    if ending.result is None or found.moment.points:
        return found
    if isinstance(better, Throw):
        if not isinstance(played, Throw) or queries.throw_penalty(view, played.tile):
            return found
        if opening_of(view):
            return _left_over(found, [better.tile], ending, instead_of=played)
        return _spoilt_opening(found, played, better, later, ending)
    holding = queries.after(view, better) if isinstance(better, Take) else view
    if holding.must_draw or (plan := chosen_plan(holding, TEACHER)) is None:
        return found
    if found.slight and not plan.left and not for_not_opening(ending):
        return found
    if not plan.left:
        since = ending.penalties[len(view.penalties) :]
        bonus = sum(min(0, penalty.points) for penalty in since if penalty.seat == view.turn)
        points = ending.result.changes[view.turn] + bonus - effects_of(holding, plan).own
        if points <= 0:
            return found._replace(weight=_MADE_GOOD * found.weight, lesson="finish")
        cost = _("Missing that finish cost you {points} points.").format(points=points)
        return found.costing(points, cost, "finish")
    if "lost_okey" in found.risks:
        return found
    if opening_of(view):
        return _left_over(found, [*chain(*map(played_by, plan.moves))], ending)
    if points := for_not_opening(ending):
        cost = _("You never opened, and that cost you {points} points.").format(points=points)
        return found.costing(points, cost, "opening")
    return found._replace(weight=_MADE_GOOD * found.weight, lesson="opening")


def _left_over(
    found: Finding, tiles: Sequence[Tile], ending: View, instead_of: Throw | None = None
) -> Finding:
    """What those of the tiles that were still on the rack at the end were charged."""
    assert ending.result is not None
    charge = ending.result.charges[found.moment.view.turn]
    times = charge.multiplier * (1 + charge.doubled) * (charge.standing in ("sets", "pairs"))
    left = Counter(tiles) & Counter(ending.rack)
    points = rack_points([*left.elements()], ending.okey)
    if instead_of is None:
        line = _("Tiles that could have gone down cost you {points} points at the end.")
    else:
        points -= rack_points([instead_of.tile], ending.okey)
        line = _("Keeping a higher tile cost you {points} points at the end.")
    if (points := times * points) < 2:
        return found
    return found.costing(points, line.format(points=points), frozenset(left))._replace(
        weight=max(points, found.weight), slight=found.slight and points < WORTH_A_WORD
    )


def _spoilt_opening(
    found: Finding, played: Throw, better: Throw, later: Sequence[Turn], ending: View
) -> Finding:
    """Whether a later rack would have opened, with the thrown tile in place of the advised one."""
    if points := for_not_opening(ending):
        for view, _move in later:
            if better.tile not in view.rack:
                break
            rack = (*without(view.rack, better.tile), played.tile)
            if not view.must_draw and opens(view, rack) and not opens(view, view.rack):
                line = _("With it you could have opened later. Not opening cost {points} points.")
                return found.costing(points, line.format(points=points), "opening")
    return found
