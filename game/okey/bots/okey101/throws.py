"""What each throw is worth, part by part: to the rack, to the next player and to a partner."""

from dataclasses import replace
from typing import NamedTuple

from okey.bots.okey101 import opponent_model as others
from okey.bots.okey101.finishing import FinishChances
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.outlines import threes_with
from okey.bots.okey101.simulation import simulate, turns_left
from okey.bots.okey101.stakes import Stakes, stakes_for
from okey.bots.okey101.styles import Style
from okey.engine import Tile, View, queries
from okey.engine.okey101.charges import FINISH, OKEY_ON_RACK
from okey.engine.okey101.penalties import LOST_OKEY, feed_points
from okey.engine.tiles import plays_as, without
from okey.solver.counts import UNITS

_SETS_FINISH = 0.2
"""The share of openings with sets that lead to a finish."""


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
    """The table okey that the tile would win: for the next player, or for this one if kept."""
    partner: float
    """What the partner stands to gain by this seat's finish, or to lose with an okey."""
    chance: float
    """Of opening, or for a player who has opened, of finishing."""
    feed_chance: float
    """That the next player opens with the tile."""

    @property
    def worth(self) -> float:
        return self.rack + self.penalty + self.feed + self.okey + self.partner


class Promise(NamedTuple):
    """What is left on the rack after one throw is good for."""

    rack: float
    partner: float
    chance: float


def promises(view: View, style: Style) -> dict[Tile, Promise]:
    """By throw, if the seat plays nothing more this turn."""
    weigh = _after_opening if view.openings[view.turn] else _before_opening
    return weigh(view if style.counts_piles else replace(view, piles=()), style)


def weighed(view: View, style: Style, promised: dict[Tile, Promise]) -> list[Weighed]:
    """These throws with all that they cost, best first. A penalty always comes last."""
    stakes, right = stakes_for(view, style), view.rules.after(view.turn)
    feeds = others.feed_chances(view, view.unseen(), reading=style.reads)
    opened = style.feeding * stakes.threat(right) * _spared_by_opening(view, right)
    found = []
    for tile, promise in promised.items():
        face, (by_sets, by_pairs) = plays_as(tile, view.okey), feeds[tile]
        fine = by_sets * stakes.loss(feed_points(view.rules, face, pairs=False))
        fine += by_pairs * stakes.loss(feed_points(view.rules, face, pairs=True))
        okey, partners_okey = _okey_given(view, style, stakes, tile)
        found.append(
            Weighed(
                tile,
                rack=promise.rack,
                penalty=-queries.throw_penalty(view, tile),
                feed=-opened * (by_sets + by_pairs / 2) - style.fined * fine,
                okey=-okey,
                partner=promise.partner - partners_okey,
                chance=promise.chance,
                feed_chance=by_sets + by_pairs,
            )
        )
    return sorted(found, key=lambda throw: (-throw.penalty, -throw.worth))


def doubling(view: View, stakes: Stakes, turns: float) -> float:
    """The points that doubling adds to this seat's finish, if that is so many turns away."""
    charges = (stakes.weights[at] * others.likely_charge(view, at, turns) for at in stakes.rivals)
    return sum(charges) - FINISH


def _spared_by_opening(view: View, seat: int) -> float:
    later = others.likely_charge(view, seat, others.turns_of(view, seat))
    return later - others.likely_charge(view, seat, 99)


def _partners_rack(view: View, style: Style, stakes: Stakes) -> float:
    """What this seat's finish would save its partner."""
    partners = (seat for seat in stakes.side if seat != view.turn)
    charges = (others.likely_charge(view, at, others.turns_of(view, at)) for at in partners)
    return style.partner * sum(charges)


def _okey_given(view: View, style: Style, stakes: Stakes, tile: Tile) -> tuple[float, float]:
    """What parting with a table okey's own tile costs this seat, and its partner."""
    if not style.okey or not view.stock or not queries.wins_okey(view, tile):
        return 0.0, 0.0
    rules, right = view.rules, view.rules.after(view.turn)
    owner, fine = queries.okeys_owner(view, tile), LOST_OKEY * rules.lost_okey_penalty
    turns = turns_left(view)
    kept = min(1.0, turns) * others.opening_chance(view, view.turn, turns)
    cost = kept * (style.okey + fine * max(0.0, stakes.weights[owner]))
    given = others.opening_chance(view, right, 1.0 * rules.add_on_opening_turn)
    cost += given * style.okey * max(0.5, stakes.weights[right])
    lost = given * stakes.loss(fine) if owner in stakes.side else 0.0
    return (cost + lost, 0.0) if owner == view.turn else (cost, lost)


def _before_opening(view: View, style: Style) -> dict[Tile, Promise]:
    chances = opening_chances(view, min(turns_left(view), style.horizon), style.depth, style.work)
    stakes, found = stakes_for(view, style), {}
    # Both are measured from not opening, which is a loss for a leader to fear.
    scale = stakes.loss(style.opening / 2) / (style.opening / 2)
    for_partner = _SETS_FINISH * _partners_rack(view, style, stakes)
    if view.okey in view.rack:
        found[view.okey] = Promise(-style.opening, 0.0, 0.0)
    for tile, (by_sets, by_pairs) in chances.items():
        shed = style.shedding * plays_as(tile, view.okey).number * (by_sets + 2 * by_pairs)
        worth = scale * (style.opening * by_sets + style.pairs * by_pairs) + shed
        found[tile] = Promise(worth + _ties(view, tile), for_partner * by_sets, by_sets + by_pairs)
    return found


def _ties(view: View, tile: Tile) -> float:
    """Where no opening is in sight, keep the tiles with the most and highest neighbours."""
    face = plays_as(tile, view.okey)
    rest = 0
    for other in without(view.rack, tile):
        rest |= 0 if other is view.okey else UNITS[plays_as(other, view.okey)]
    if rest & UNITS[face]:
        return 0.0
    near = [
        points * (faces & rest).bit_count() ** 2
        for points, faces in threes_with(face, view.rules.run_12_13_1)
    ]
    return -0.005 * sum(near)


def _after_opening(view: View, style: Style) -> dict[Tile, Promise]:
    """These worths count from an empty rack, so that the racks of two plans can be compared."""
    opening, okey, rack, sets = view.openings[view.turn], view.okey, view.rack, view.sets
    assert opening is not None
    stakes, turns = stakes_for(view, style), min(turns_left(view), style.horizon)
    coming = simulate(view, view.unseen(), sets, turns)
    chances = FinishChances(view, rack, sets, coming, opening.pairs)
    another, times = min(turns, 1.0), 2 if opening.pairs else 1
    charged = times * (1 - another * (1 - style.shedding))
    burdens = {
        tile: charged * plays_as(tile, okey).number * (1 - another * chances.placed(tile))
        for tile in set(rack) - {okey}
    }
    caught = 1 - another * (1 - others.danger(view, stakes.rivals))
    burdens[okey] = caught * stakes.loss(times * OKEY_ON_RACK)
    burden = sum(burdens[tile] for tile in rack)
    finish = stakes.gain(style.finish)
    for_partner = stakes.gain(style.finish + _partners_rack(view, style, stakes)) - finish
    doubled = stakes.gain(style.finish + doubling(view, stakes, turns)) - finish
    found = {}
    for tile in sorted(set(rack)):
        rest = without(rack, tile)
        chance = another * chances.finish(rest)
        worth = finish * chance - burden + burdens[tile]
        if okey in rest:
            worth += style.okey_finish * doubled * another * chances.finish(rest, with_okey=True)
        found[tile] = Promise(worth, for_partner * chance, chance)
    return found
