"""Laying blocks out on a rack, and finding the sets that stand on one."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from okey.engine import Tile, Tiles, View, is_set
from okey.engine.tiles import plays_as, without
from okey.i18n import _
from okey.play.best_opening import opening_blocks
from okey.play.packing import laid_out
from okey.play.pieces import tiles_of
from okey.play.rack import TIERS, Block, Piece, Rack
from okey.play.tally import of_use, tally
from okey.play.touching import Way, ways_to_read
from okey.solver import Sort, best_opening, pairs_distance, sets_distance, sort_rack

_CLEARLY_NEARER = 2
_FEWEST_PAIRS = 2
_FARTHEST_FROM_PAIRS = 3
"""Three pairs are chance. With a fourth, a rack may be sorted into pairs unasked."""


def sorted_rack(rack: Rack, view: View, style: Sort) -> Rack:
    blocks = sort_rack(rack.tiles, view.okey, style, run_12_13_1=view.rules.run_12_13_1)
    return arranged(rack, blocks, view.okey)


def tidying_text(before: Rack, after: Rack, view: View) -> str:
    """What to say of a sort that nobody pressed for, if it has undone what stood on the rack."""
    if len(before.blocks()) <= TIERS:
        return ""  # As dealt, with no set that anyone made.
    if "finish" in view.can:
        return ""  # It would stand in the place of the line that says so.
    was, now = stands_in_pairs(before, view), stands_in_pairs(after, view)
    if was != now and now == goes_for_pairs(view, was):
        if was:
            return _("Sets suit your tiles better now, so I sorted them into sets.")
        return _("Pairs suit your tiles better now, so I sorted them into pairs.")
    stood = [block for block in marks(before, view) if len(block) > 2]
    stand = [Counter(tiles_of(block)) for block in marks(after, view)]
    if all(any(Counter(tiles_of(block)) <= tiles for tiles in stand) for block in stood):
        return ""
    return _("I regrouped your sets. Undo sort puts them back.")


def best_blocks(view: View, in_pairs: bool = False) -> Sequence[Tiles]:
    """The sort that suits this rack. `in_pairs` is how it stands now."""
    if goes_for_pairs(view, in_pairs):
        return sort_rack(view.rack, view.okey, Sort.PAIRS)
    if view.rules.variant.lays_sets:
        return opening_blocks(view)
    return sort_rack(view.rack, view.okey, Sort.RUNS, insist=False)


def goes_for_pairs(view: View, in_pairs: bool) -> bool:
    """Whether to sort into pairs. A rack keeps its way until the other is clearly better."""
    if view.rules.variant.lays_sets:
        if opening := None if view.seat is None else view.openings[view.seat]:
            return opening.pairs
        best = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1)
        return in_pairs and best.points < view.points_to_open
    by_pairs, by_sets = pairs_distance(view.rack, view.okey), sets_distance(view.rack, view.okey)
    if not in_pairs and by_pairs > _FARTHEST_FROM_PAIRS:
        return False
    kept, other = (by_pairs, by_sets) if in_pairs else (by_sets, by_pairs)
    return in_pairs != (kept - other >= _CLEARLY_NEARER or other == 0 < kept)


def stands_in_pairs(rack: Rack, view: View) -> bool:
    """Whether several pairs stand on the rack, with more tiles than the sets that stand apart."""
    marked, blocks = marks(rack, view), rack.blocks()
    pairs = sum(len(block) == 2 for block in marked)
    in_sets = sum(len(block) for block in marked if len(block) > 2 and block in blocks)
    return pairs >= _FEWEST_PAIRS and 2 * pairs > in_sets


def as_they_stand(rack: Rack, view: View, sets: Sequence[Tiles]) -> Sequence[Tiles] | None:
    """The rack's own sets, if they are these same tiles, and are pairs where these are."""
    own = [tuple(piece.tile for piece in block) for block in marks(rack, view)]
    same_kind = {len(tiles) == 2 for tiles in own} == {len(tiles) == 2 for tiles in sets}
    return own if same_kind and sorted(chain(*own)) == sorted(chain(*sets)) else None


def set_broken_by(rack: Rack, view: View, piece: Piece) -> Block:
    """The set that a piece stands in, or its pair if the rack stands in pairs, or else nothing."""
    home = next((block for block in marks(rack, view) if piece in block), ())
    return home if len(home) > 2 or stands_in_pairs(rack, view) else ()


def and_the_rest(tiles: Tiles, sets: Sequence[Tiles], okey: Tile) -> list[Tiles]:
    rest = sorted(without(tiles, *chain(*sets)), key=lambda tile: plays_as(tile, okey))
    return [*sets, tuple(rest)]


def arranged(rack: Rack, blocks: Sequence[Tiles], okey: Tile) -> Rack:
    """The rack's own pieces, laid out as these blocks."""
    pieces = [piece for _, piece in rack]

    def pick(tile: Tile) -> Piece:
        return pieces.pop(next(at for at, piece in enumerate(pieces) if piece.tile is tile))

    return laid_out([tuple(map(pick, block)) for block in blocks if block], rack.columns, okey)


def marks(rack: Rack, view: View) -> list[Block]:
    """The sets and pairs that stand on the rack as it is, rising or falling.

    In Okey 101 they are what would be laid, so none that could be read another way.
    """
    if view.rules.variant.lays_sets:
        counted = of_use(tally(rack.blocks(), view), view)
        return [standing.block for standing in (*counted.sets, *counted.pairs)]
    return [block[at] for block in rack.blocks() for at in _classic_way(tiles_of(block), view.okey)]


@lru_cache(maxsize=256)
def _classic_way(tiles: Tiles, okey: Tile) -> Way:
    def either_way_round(part: Tiles) -> bool:
        return is_set(part, okey) or is_set(part[::-1], okey)

    return ways_to_read(tiles, okey, either_way_round)[0]
