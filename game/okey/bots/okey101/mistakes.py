"""The mistakes that people make at 101. None of them costs a penalty or wastes an okey."""

from random import Random

from okey.bots.okey101.styles import Style
from okey.engine import Tile, Tiles, View, queries
from okey.engine.tiles import plays_as
from okey.solver import best_opening


def misses(view: View, style: Style) -> bool:
    """Whether the offered tile goes unnoticed."""
    return _happens(view, style.misses, "misses")


def overlooked(view: View, style: Style) -> Tiles:
    """The tiles whose place on the table goes unnoticed this turn."""
    return tuple(
        tile
        for tile in sorted(view.rack)
        if tile not in (view.okey, view.taken)
        and _happens(view, style.overlooks, tile.name)
        and (queries.additions(view, tile) or queries.swaps(view, tile))
    )


def fretful_throw(view: View, style: Style) -> Tile | None:
    """On a fretful turn, the highest tile that is in no set or pair and costs no penalty."""
    if not _happens(view, style.frets, "frets"):
        return None
    loose = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1).loose
    free = [t for t in loose if view.rack.count(t) == 1 and not queries.throw_penalty(view, t)]
    free = [tile for tile in free if not (style.okey and queries.wins_okey(view, tile))]
    return max(free, key=lambda tile: plays_as(tile, view.okey).number, default=None)


def _happens(view: View, chance: float, slip: str) -> bool:
    """The same all through a turn, and in every process."""
    if not chance:
        return False
    turn = slip, view.indicator, view.turns_played, view.scores, view.piles[view.turn], view.stock
    return Random(repr(turn)).random() < chance
