"""A whole turn of classic, played in a style: show, take or draw, and finish or throw."""

from itertools import combinations

from okey.bots.classic import mistakes, opponent_model, race
from okey.bots.classic.evaluation import best_finish, rank_throws, ties, worth_taking
from okey.bots.classic.hard import hard
from okey.bots.classic.styles import EASY, MEDIUM, Style, with_taste
from okey.bots.classic.yardsticks import steady
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View
from okey.engine.sets import can_be_a_set
from okey.solver import distance, pairs_distance, sets_distance

_MOST_PAIRS_LACKING = 3


def play(view: View, level: str, taste: str | None = None) -> Move:
    if level == "hard":
        return hard(view)
    return decide(view, with_taste(EASY if level == "easy" else MEDIUM, taste))


def hasty(view: View) -> Move:
    """Hard with no look ahead, and with none of Medium's mistakes."""
    return hard(view) if Show.kind in view.can else steady(view)


def decide(view: View, style: Style) -> Move:
    if race.should_show(view) and not mistakes.forgets_to_show(view, style):
        return Show()
    if (offered := view.offered) is not None:
        return Take() if _takes(view, offered, style) else Draw()
    if (tile := best_finish(view)) is not None:
        return Finish(tile)
    throws = _liked_throws(view, style)
    if style.careful:
        return Throw(min(throws, key=opponent_model.wanted(view).__getitem__))
    return Throw(throws[0])


def _takes(view: View, offered: Tile, style: Style) -> bool:
    okey, rack = view.okey, view.rack
    if offered is okey:
        return True
    if mistakes.misses(view, offered, style):
        return False
    if distance((*rack, offered), okey) == 0:
        return True
    if _collects_pairs(view, style):
        return rack.count(offered) == 1
    if _completes_a_set(offered, rack, okey) and worth_taking(mistakes.remembered(view, style)):
        return True
    return mistakes.grabs(view, offered, style)


def _liked_throws(view: View, style: Style) -> list[Tile]:
    """The throw that it likes best, and then any that seem much the same."""
    okey, rack, seen = view.okey, view.rack, mistakes.remembered(view, style)
    if _collects_pairs(view, style):
        unseen = seen.unseen()
        singles = [tile for tile in sorted(rack) if rack.count(tile) == 1 and tile is not okey]
        return _lowest({tile: 9 * unseen[tile] + ties(tile, rack, okey) for tile in singles})
    if hasty := mistakes.hasty_throws(view, style):
        return _lowest(hasty)
    throws = [throw for throw in rank_throws(seen) if throw.tile is not okey]
    best = throws[0]
    return [t.tile for t in throws if t.distance == best.distance and t.live >= best.live - 1]


def _lowest(marks: dict[Tile, int]) -> list[Tile]:
    ranked = sorted(marks, key=marks.__getitem__)
    return [tile for tile in ranked if marks[tile] <= marks[ranked[0]] + 1]


def _collects_pairs(view: View, style: Style) -> bool:
    lacking = pairs_distance(view.rack, view.okey)
    by_sets = sets_distance(view.rack, view.okey)
    return lacking <= _MOST_PAIRS_LACKING and lacking < by_sets + style.pairs_lean


def _completes_a_set(tile: Tile, rack: Tiles, okey: Tile) -> bool:
    near = {held for held in rack if held is okey or ties(tile, (held,), okey)}
    return any(can_be_a_set((tile, *two), okey) for two in combinations(near, 2))
