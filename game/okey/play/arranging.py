"""Laying blocks out on a rack, and finding the sets that stand on one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, product

from okey.engine import Lay, Tile, Tiles, View, is_pair, is_set
from okey.engine.queries import turn_of
from okey.engine.tiles import plays_as, without
from okey.play.rack import Block, Piece, Rack, Tier
from okey.play.tally import tally
from okey.solver import Sort, best_opening, pairs_distance, sets_distance, sort_rack
from okey.solver.turns import plan_for

_CLEARLY_NEARER = 2
_FEWEST_PAIRS = 2


def sorted_rack(rack: Rack, view: View, style: Sort) -> Rack:
    blocks = sort_rack(rack.tiles, view.okey, style, run_12_13_1=view.rules.run_12_13_1)
    return arranged(rack, blocks, view.okey)


def tidied(rack: Rack, view: View) -> Rack:
    """The sort that suits this rack, for a player who has asked to have it done for them."""
    blocks = best_blocks(view, stands_in_pairs(rack, view))
    return arranged(rack.holding(view.rack), blocks, view.okey)


def best_blocks(view: View, in_pairs: bool = False) -> Sequence[Tiles]:
    """`in_pairs` is how the rack stands now."""
    if goes_for_pairs(view, in_pairs):
        return sort_rack(view.rack, view.okey, Sort.PAIRS)
    if view.rules.variant.lays_sets:
        best = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1)
        return and_the_rest(view.rack, best.sets, view.okey)
    return sort_rack(view.rack, view.okey, Sort.RUNS, insist=False)


def goes_for_pairs(view: View, in_pairs: bool) -> bool:
    """Whether to sort into pairs. A rack keeps its way until the other is clearly better."""
    if view.rules.variant.lays_sets:
        if opening := None if view.seat is None else view.openings[view.seat]:
            return opening.pairs
        best = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1)
        return in_pairs and best.points < view.points_to_open
    by_pairs, by_sets = pairs_distance(view.rack, view.okey), sets_distance(view.rack, view.okey)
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


def with_best_opening(rack: Rack, view: View) -> Rack:
    """Okey 101: the sets with the highest total, each on its own, and then the rest."""
    return standing_apart(rack, opening_sets(view), view)


def opening_sets(view: View) -> Sequence[Tiles]:
    """The highest sets, unless they leave out a taken tile that other sets could open with."""
    sets = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1).sets
    if view.seat != view.turn or view.taken is None or view.taken in chain(*sets):
        return sets
    plan = plan_for(turn_of(view))
    lays = [move for move in plan.moves if isinstance(move, Lay)] if plan else []
    return [tuple(placed.tile for placed in tiles) for lay in lays for tiles in lay.sets] or sets


def standing_apart(rack: Rack, sets: Sequence[Tiles], view: View) -> Rack:
    """These sets each on its own, and after them the rest in order."""
    return arranged(rack, and_the_rest(rack.tiles, sets, view.okey), view.okey)


def and_the_rest(tiles: Tiles, sets: Sequence[Tiles], okey: Tile) -> list[Tiles]:
    rest = sorted(without(tiles, *chain(*sets)), key=lambda tile: plays_as(tile, okey))
    return [*sets, tuple(rest)]


def arranged(rack: Rack, blocks: Sequence[Tiles], okey: Tile) -> Rack:
    """The rack's own pieces, laid out as these blocks."""
    pieces = [piece for _, piece in rack]

    def pick(tile: Tile) -> Piece:
        return pieces.pop(next(at for at, piece in enumerate(pieces) if piece.tile is tile))

    return laid_out([tuple(map(pick, block)) for block in blocks if block], rack.columns, okey)


def laid_out(blocks: Sequence[Block], columns: int, okey: Tile) -> Rack:
    """Blocks in order with gaps between them. No set is ever split over the two tiers."""
    blocks = list(blocks)
    while True:
        if tiers := _shared_out(blocks, columns) or _with_a_block_cut(blocks, columns, okey):
            return Rack(tuple(_tier(tier, columns) for tier in tiers))
        # No room for every gap: give up the last one, which is the least useful.
        blocks[-2:] = [blocks[-2] + blocks[-1]]


def marks(rack: Rack, view: View) -> list[Block]:
    """The sets and pairs that stand on the rack as it is, rising or falling.

    In Okey 101 only a whole block counts, since that is what would be laid.
    """
    if view.rules.variant.lays_sets:
        counted = tally(rack.blocks(), view)
        return [standing.block for standing in (*counted.sets, *counted.pairs)]
    return [
        block[start:end]
        for block in rack.blocks()
        for start, end in _spans(tuple(piece.tile for piece in block), view.okey)
    ]


@lru_cache(maxsize=256)
def _spans(tiles: Tiles, okey: Tile) -> tuple[tuple[int, int], ...]:
    """The sets within one block that cover most of it, or else its pairs if it is all pairs."""
    best: list[tuple[int, tuple[tuple[int, int], ...]]] = [(0, ())]
    for end in range(1, len(tiles) + 1):
        options = [
            (best[start][0] + end - start, (*best[start][1], (start, end)))
            for start in range(end - 2)
            if is_set(tiles[start:end], okey) or is_set(tiles[start:end][::-1], okey)
        ]
        best.append(max([*options, best[-1]], key=lambda option: option[0]))
    covered, sets = best[-1]
    pairs = tuple((start, start + 2) for start in range(0, len(tiles), 2))
    if covered < len(tiles) and all(is_pair(tiles[start:end], okey) for start, end in pairs):
        return pairs
    return sets


def _width(blocks: Sequence[Block]) -> int:
    return sum(len(block) + 1 for block in blocks) - 1


def _shared_out(blocks: Sequence[Block], columns: int) -> list[list[Block]] | None:
    """Whole blocks on two tiers: in reading order if that fits, and else any way that does."""
    count = len(blocks)
    in_order = [(0,) * cut + (1,) * (count - cut) for cut in range(count, -1, -1)]
    if count > 1:
        # Loose tiles come last, and are easier to see on a tier of their own.
        in_order.append(in_order.pop(0))
    for homes in (*in_order, *product((0, 1), repeat=min(count, 12))):
        tiers = [[b for b, home in zip(blocks, homes, strict=False) if home == t] for t in (0, 1)]
        if len(homes) == count and max(map(_width, tiers)) <= columns:
            return tiers
    return None


def _with_a_block_cut(blocks: list[Block], columns: int, okey: Tile) -> list[list[Block]] | None:
    """Cut one block in two, where that breaks the fewest tiles out of their sets."""

    def in_sets(block: Block) -> int:
        return sum(end - start for start, end in _spans(tuple(p.tile for p in block), okey))

    cuts = [
        (in_sets(block) - in_sets(block[:cut]) - in_sets(block[cut:]), -at, -cut)
        for at, block in enumerate(blocks)
        for cut in range(1, len(block))
    ]
    for broken, at, cut in sorted(cuts):
        if broken > 0 and len(blocks) > 1:
            break
        block = blocks[-at]
        parts = [*blocks[:-at], block[:-cut], block[-cut:], *blocks[1 - at :]]
        if tiers := _shared_out(parts, columns):
            return tiers
    return None


def _tier(blocks: Sequence[Block], columns: int) -> Tier:
    cells = [cell for block in blocks for cell in (*block, None)][:columns]
    return (*cells, *[None] * (columns - len(cells)))
