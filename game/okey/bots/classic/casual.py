"""Easy and Medium in classic: players who overlook what people overlook."""

from dataclasses import dataclass, replace
from itertools import combinations, permutations
from random import Random

from okey.bots.classic import opponent_model, race
from okey.bots.classic.evaluation import best_finish, rank_throws, ties, worth_taking
from okey.engine import Draw, Drew, Finish, Move, Show, Take, Throw, Tile, Tiles, View, is_set
from okey.solver import arrange, distance, pairs_distance, sets_distance

_MOST_PAIRS_LACKING = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Habits:
    memory: int
    """How many tiles of each pile it remembers, under the top one."""
    forgets: float
    """How often it does not think of showing the indicator's twin."""
    misses: float
    """How often it overlooks an offered tile that it needs; squared, if that tile would finish."""
    grabs: float
    """How often it takes a tile just because it goes with one or two that it holds."""
    glances: float
    """How often it throws the loose tile that looks loneliest, without counting."""
    hurries: float
    """How often it throws the tile that it drew, because that completed no set."""
    pairs_lean: int = 0
    """It collects pairs while they lack fewer tiles than sets do, plus so many."""
    careful: bool = False
    """Among throws that are much alike, it picks the one that the next player wants least."""


MEDIUM = Habits(memory=2, forgets=0.1, misses=0.15, grabs=0.05, glances=0.4, hurries=0.05)
EASY = Habits(memory=0, forgets=0.5, misses=0.65, grabs=0.3, glances=1.0, hurries=0.65)


def with_taste(habits: Habits, taste: str | None) -> Habits:
    if taste == "pip":
        return replace(habits, pairs_lean=2)
    if taste == "shelly":
        return replace(habits, careful=True, grabs=0.0, pairs_lean=-1)
    return habits


def whim(view: View) -> Random:
    """Chance that depends on the view alone, and is the same in every process."""
    return Random(repr((view.seat, view.indicator, sorted(view.rack), view.piles, view.stock)))


def casual(view: View, habits: Habits) -> Move:
    if Show.kind in view.can and not _forgets_to_show(view, habits) and not race.show_loses(view):
        return Show()
    if (offered := view.offered) is not None:
        return Take() if _takes(view, offered, habits) else Draw()
    if (tile := best_finish(view)) is not None:
        return Finish(tile)
    return Throw(_throw(view, habits))


def _forgets_to_show(view: View, habits: Habits) -> bool:
    """The same before and after the draw."""
    hand = view.seat, view.indicator, view.starter, view.hand_number
    return Random(repr(hand)).random() < habits.forgets


def _takes(view: View, offered: Tile, habits: Habits) -> bool:
    okey, rack, luck = view.okey, view.rack, whim(view)
    if offered is okey:
        return True
    if distance((*rack, offered), okey) == 0:
        return luck.random() >= habits.misses**2
    if luck.random() < habits.misses:
        return False
    if _collects_pairs(view, habits):
        return rack.count(offered) == 1
    if _completes_a_set(offered, rack, okey) and worth_taking(_remembered(view, habits)):
        return True
    loose = arrange(rack, okey).loose
    tempting = len(loose) > 2 and offered not in rack and ties(offered, loose, okey) > 1
    return tempting and luck.random() < habits.grabs


def _throw(view: View, habits: Habits) -> Tile:
    choices = _throws_in_mind(view, habits)
    return (
        min(choices, key=opponent_model.wanted(view).__getitem__) if habits.careful else choices[0]
    )


def _throws_in_mind(view: View, habits: Habits) -> list[Tile]:
    """The throw that it likes best, and then any that seem much the same."""
    okey, rack, luck = view.okey, view.rack, whim(view)
    seen = _remembered(view, habits)
    if _collects_pairs(view, habits):
        unseen = seen.unseen()
        singles = [tile for tile in sorted(rack) if rack.count(tile) == 1 and tile is not okey]
        return _lowest({tile: 9 * unseen[tile] + ties(tile, rack, okey) for tile in singles})
    loose = [tile for tile in arrange(rack, okey).loose if tile is not okey]
    if rack[-1] in loose and _drew(view) and luck.random() < habits.hurries:
        return [rack[-1]]
    if loose and luck.random() < habits.glances:
        return _lowest({tile: ties(tile, rack, okey) for tile in loose})
    throws = [throw for throw in rank_throws(seen) if throw.tile is not okey]
    best = throws[0]
    return [t.tile for t in throws if t.distance == best.distance and t.live >= best.live - 1]


def _lowest(marks: dict[Tile, int]) -> list[Tile]:
    ranked = sorted(marks, key=marks.__getitem__)
    return [tile for tile in ranked if marks[tile] <= marks[ranked[0]] + 1]


def _collects_pairs(view: View, habits: Habits) -> bool:
    lacking = pairs_distance(view.rack, view.okey)
    by_sets = sets_distance(view.rack, view.okey)
    return lacking <= _MOST_PAIRS_LACKING and lacking < by_sets + habits.pairs_lean


def _completes_a_set(tile: Tile, rack: Tiles, okey: Tile) -> bool:
    near = {held for held in rack if held is okey or ties(tile, (held,), okey)}
    threes = ((tile, *two) for two in combinations(near, 2))
    return any(is_set(order, okey) for three in threes for order in permutations(three))


def _remembered(view: View, habits: Habits) -> View:
    """The top of each pile lies in plain sight."""
    return replace(view, piles=tuple(pile[-1 - habits.memory :] for pile in view.piles))


def _drew(view: View) -> bool:
    return isinstance(view.history[-1], Drew)
