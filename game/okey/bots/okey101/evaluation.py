"""What each throw is worth, in points. The bots, Teach me and the review all ask here."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from okey.bots.okey101.finishing import Prospects
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.outlines import Outline, outlines, places
from okey.bots.okey101.simulation import arrivals, turns_left
from okey.bots.okey101.styles import Style
from okey.engine import Opening, Tile, View, options
from okey.engine.okey101.charges import rack_points
from okey.engine.tiles import FACES, plays_as, without
from okey.solver.counts import UNITS


class Verdict(NamedTuple):
    tile: Tile
    worth: float
    """Higher is better. Only the differences between throws mean anything."""
    chance: float
    """Of opening, or for a player who has opened, of finishing."""


def opening_of(view: View) -> Opening | None:
    return view.openings[view.turn]


def rank_throws(view: View, style: Style) -> list[Verdict]:
    """Every throw, best first."""
    unseen = (view if style.counts_piles else replace(view, piles=())).unseen()
    if opening_of(view) is None:
        verdicts = _before_opening(view, style, unseen)
    else:
        verdicts = _after_opening(view, style, unseen)
    fine = {tile: options.throw_penalty(view, tile) for tile in set(view.rack)}
    costed = [
        Verdict(tile, worth - fine[tile] - style.feeding * _feed(view, tile, unseen), chance)
        for tile, worth, chance in verdicts
    ]
    return sorted(costed, key=lambda v: (fine[v.tile], -v.worth))


def _before_opening(view: View, style: Style, unseen: Counter[Tile]) -> list[Verdict]:
    coming = arrivals(view, unseen, view.sets, min(turns_left(view), style.horizon))
    verdicts = [Verdict(view.okey, -style.opening, 0.0)] * (view.okey in view.rack)
    for tile, (by_sets, by_pairs) in opening_chances(view, coming, style.depth, style.work).items():
        shed = style.shedding * plays_as(tile, view.okey).number * (by_sets + 2 * by_pairs)
        worth = style.opening * by_sets + style.pairs * by_pairs + shed
        verdicts.append(Verdict(tile, worth + _ties(view, tile), by_sets + by_pairs))
    return verdicts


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


def _after_opening(view: View, style: Style, unseen: Counter[Tile]) -> list[Verdict]:
    opening, okey, rack, sets = opening_of(view), view.okey, view.rack, view.sets
    assert opening is not None
    turns = min(turns_left(view), style.horizon)
    prospects = Prospects(view, rack, sets, arrivals(view, unseen, sets, turns), opening.pairs)
    another = min(turns, 1.0)
    charged = (2 if opening.pairs else 1) * (1 - another * (1 - style.shedding))
    verdicts = []
    for tile in sorted(set(rack)):
        chance = another * prospects.finish(without(rack, tile))
        shed = charged * rack_points([tile], okey) * (1 - another * prospects.placed(tile))
        verdicts.append(Verdict(tile, style.finish * chance + shed, chance))
    return verdicts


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
