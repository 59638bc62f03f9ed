"""How good each throw, take and lay is, in points, judged on what one seat can see."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from okey.bots.okey101 import mistakes
from okey.bots.okey101.finishing import FinishChances
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.outlines import Outline, outlines, places
from okey.bots.okey101.simulation import simulate, turns_left
from okey.bots.okey101.styles import Style
from okey.engine import Opening, Take, Tile, View, queries
from okey.engine.okey101.charges import NEVER_OPENED, rack_points
from okey.engine.tiles import FACES, plays_as, without
from okey.solver.counts import UNITS
from okey.solver.turns import TurnPlan, plan_for


class Prospect(NamedTuple):
    tile: Tile
    worth: float
    """Higher is better. Only the differences between throws mean anything."""
    chance: float
    """Of opening, or for a player who has opened, of finishing."""


class Weighed(NamedTuple):
    """A throw's worth in parts, each in points. Only differences between throws mean anything."""

    tile: Tile
    rack: float
    """What the rest of the rack promises: an opening or a finish, and fewer points left."""
    penalty: float
    """The throw's own penalty, as a loss."""
    feed: float
    """The risk that the next player opens with the tile, with any feed penalty."""
    okey: float
    """The next player's winning a table okey with the tile."""
    partner: float
    """What the partner stands to gain by this seat's finish, or to lose with an okey."""
    chance: float
    """Of opening, or for a player who has opened, of finishing."""
    feed_chance: float
    """That the next player opens with the tile."""

    @property
    def worth(self) -> float:
        return self.rack + self.penalty + self.feed + self.okey + self.partner


def opening_of(view: View) -> Opening | None:
    return view.openings[view.turn]


def rank_throws(view: View, style: Style) -> list[Prospect]:
    """Every throw, best first."""
    return [Prospect(t.tile, t.worth, t.chance) for t in weigh_throws(view, style)]


def weigh_throws(view: View, style: Style) -> list[Weighed]:
    """Every throw with the parts of its worth, best first. A penalty always comes last."""
    unseen = (view if style.counts_piles else replace(view, piles=())).unseen()
    if opening_of(view) is None:
        prospects = _before_opening(view, style, unseen)
    else:
        prospects = _after_opening(view, style, unseen)
    weighed = []
    for tile, worth, chance in prospects:
        feed, fine = _feed(view, tile, unseen), queries.throw_penalty(view, tile)
        gift = 30.0 * bool(
            view.openings[view.rules.after(view.turn)] and queries.wins_okey(view, tile)
        )
        weighed.append(
            Weighed(tile, worth, -fine, -style.feeding * feed, -gift, 0.0, chance, feed / 100)
        )
    return sorted(weighed, key=lambda throw: (-throw.penalty, -throw.worth))


def worth_taking(view: View, style: Style) -> bool:
    """Whether the offered tile opens the rack, or leaves it with fewer tiles that have no place."""
    if Take.kind not in view.can:
        return False
    holding = queries.after(view, Take())
    plan = chosen_plan(holding, style)
    if plan is None or not plan.left or opening_of(view) is None:
        return plan is not None
    with_it, without_it = plan_for(queries.turn_of(holding)), plan_for(queries.turn_of(view))
    assert with_it and without_it
    return len(with_it.left) <= len(without_it.left)


def chosen_plan(view: View, style: Style) -> TurnPlan | None:
    """The table moves to make. None if the seat stays closed, or cannot use its taken tile."""
    turn = queries.turn_of(view)
    plan = plan_for(turn)
    if plan is None:
        return None if turn.opening else _by_pairs(view, style)
    if plan.left and plan.moves and (unnoticed := mistakes.overlooked(view, style)):
        partial = plan_for(turn, keeping=unnoticed)
        if partial and not partial.penalty and view.okey not in (*partial.left, partial.throw):
            return partial
    return plan


def _by_pairs(view: View, style: Style) -> TurnPlan | None:
    """Pairs double what is left, so they wait while sets are likely, and never cost over 202."""
    plan = plan_for(queries.turn_of(view), pairs=True)
    if plan is None or not plan.left:
        return plan
    turns = turns_left(view)
    if turns < 1:
        return plan if 2 * rack_points(plan.left, view.okey) + plan.penalty < NEVER_OPENED else None
    if style.pairs_wait >= 1 or not _can_wait(view):
        return plan
    coming = simulate(view, view.unseen(), view.sets, min(turns - 1, style.horizon))
    chances = opening_chances(view, coming, style.depth, style.work)
    keeping_pairs = [sets for sets, pairs in chances.values() if sets + pairs > 0.999]
    return None if max(keeping_pairs, default=0) >= style.pairs_wait else plan


def _can_wait(view: View) -> bool:
    """Whether the stock promises another turn, and no rival is down to two tiles."""
    side = view.rules.side(view.turn)
    rivals = [size for seat, size in enumerate(view.rack_sizes) if seat not in side]
    return view.stock >= view.rules.players and min(rivals) > 2


def _before_opening(view: View, style: Style, unseen: Counter[Tile]) -> list[Prospect]:
    coming = simulate(view, unseen, view.sets, min(turns_left(view), style.horizon))
    prospects = [Prospect(view.okey, -style.opening, 0.0)] * (view.okey in view.rack)
    for tile, (by_sets, by_pairs) in opening_chances(view, coming, style.depth, style.work).items():
        shed = style.shedding * plays_as(tile, view.okey).number * (by_sets + 2 * by_pairs)
        worth = style.opening * by_sets + style.pairs * by_pairs + shed
        prospects.append(Prospect(tile, worth + _ties(view, tile), by_sets + by_pairs))
    return prospects


def _ties(view: View, tile: Tile) -> float:
    """Where no opening is in sight, keep the tiles with the most and highest neighbours."""
    face = plays_as(tile, view.okey)
    others = 0
    for other in without(view.rack, tile):
        others |= 0 if other is view.okey else UNITS[plays_as(other, view.okey)]
    if others & UNITS[face]:
        return 0.0
    near = [
        points * (faces & others).bit_count() ** 2
        for points, faces in _threes(face, view.rules.run_12_13_1)
    ]
    return -0.005 * sum(near)


def _after_opening(view: View, style: Style, unseen: Counter[Tile]) -> list[Prospect]:
    opening, okey, rack, sets = opening_of(view), view.okey, view.rack, view.sets
    assert opening is not None
    turns = min(turns_left(view), style.horizon)
    chances = FinishChances(view, rack, sets, simulate(view, unseen, sets, turns), opening.pairs)
    another = min(turns, 1.0)
    charged = (2 if opening.pairs else 1) * (1 - another * (1 - style.shedding))
    prospects = []
    for tile in sorted(set(rack)):
        chance = another * chances.finish(without(rack, tile))
        shed = charged * rack_points([tile], okey) * (1 - another * chances.placed(tile))
        prospects.append(Prospect(tile, style.finish * chance + shed, chance))
    return prospects


def _feed(view: View, tile: Tile, unseen: Counter[Tile]) -> float:
    """The tile's number, by how many of the sets that it could complete are still possible."""
    right = view.rules.after(view.turn)
    if tile is view.okey or not view.stock or view.openings[right]:
        return 0.0
    okey, face = view.okey, plays_as(tile, view.okey)
    thrown = {plays_as(old, okey) for old in view.piles[right]}
    if face in thrown:
        return 0.0
    feed = 0.0
    for points, faces in _threes(face, view.rules.run_12_13_1):
        one, other = (FACES[at] for at in places(faces - UNITS[face]))
        if one not in thrown and other not in thrown:
            feed += (
                points
                * unseen[Tile.F if one is okey else one]
                * unseen[Tile.F if other is okey else other]
            )
    return feed / 36


@cache
def _threes(face: Tile, run_12_13_1: bool) -> list[Outline]:
    return [o for o in outlines(run_12_13_1) if o.faces & UNITS[face] and o.faces.bit_count() == 3]
