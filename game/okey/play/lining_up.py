"""The rack as it stands when Teach me is asked to line up the sets that it counts."""

from collections.abc import Sequence

from okey.engine import Tiles, View
from okey.play.arranging import and_the_rest
from okey.play.pieces import Piece
from okey.play.tally import tally


def lined_up(view: View, sets: Sequence[Tiles]) -> list[Tiles]:
    """Any set among the other tiles has a gap put in it, so that only these are counted."""
    rest = and_the_rest(view.rack, sets, view.okey)[-1]
    return [*sets, *_uncounted(view, rest, pairs=len(sets[0]) == 2)]


def _uncounted(view: View, tiles: Tiles, pairs: bool) -> list[Tiles]:
    if not tiles:
        return []
    block = tuple(map(Piece, tiles))
    counted = tally([block], view)
    if not (found := counted.pairs if pairs else counted.sets):
        return [tiles]
    gap = block.index(found[0].block[-1])
    return [*_uncounted(view, tiles[:gap], pairs), *_uncounted(view, tiles[gap:], pairs)]
