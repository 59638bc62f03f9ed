"""The mistakes that people make at classic. None of them wastes an okey."""

from dataclasses import replace
from random import Random

from okey.bots.classic.evaluation import ties
from okey.bots.classic.styles import Style
from okey.engine import Drew, Tile, View
from okey.solver import arrange, distance


def forgets_to_show(view: View, style: Style) -> bool:
    """The same before and after the draw."""
    hand = view.seat, view.indicator, view.starter, view.hand_number
    return Random(repr(hand)).random() < style.forgets


def misses(view: View, offered: Tile, style: Style) -> bool:
    """Whether the offered tile goes unnoticed."""
    finishes = distance((*view.rack, offered), view.okey) == 0
    return random_for(view).random() < (style.misses**2 if finishes else style.misses)


def grabs(view: View, offered: Tile, style: Style) -> bool:
    """Whether the offered tile is taken because it only looks useful."""
    loose, random = arrange(view.rack, view.okey).loose, random_for(view)
    tempting = len(loose) > 2 and offered not in view.rack and ties(offered, loose, view.okey) > 1
    # The first number is the one that `misses` used.
    random.random()
    return tempting and random.random() < style.grabs


def hasty_throws(view: View, style: Style) -> dict[Tile, int]:
    """On a hasty turn, the loose tiles that it looks at, each with its ties to the rack."""
    okey, rack, random = view.okey, view.rack, random_for(view)
    loose = [tile for tile in arrange(rack, okey).loose if tile is not okey]
    if rack[-1] in loose and isinstance(view.history[-1], Drew) and random.random() < style.hurries:
        loose = [rack[-1]]
    elif random.random() >= style.glances:
        return {}
    return {tile: ties(tile, rack, okey) for tile in loose}


def remembered(view: View, style: Style) -> View:
    """The top of each pile lies in plain sight."""
    return replace(view, piles=tuple(pile[-1 - style.memory :] for pile in view.piles))


def random_for(view: View) -> Random:
    """Chance that depends on the view alone, and is the same in every process."""
    return Random(repr((view.seat, view.indicator, sorted(view.rack), view.piles, view.stock)))
