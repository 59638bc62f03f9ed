"""What Hops points at for a piece of advice, on the rack as it stands."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import Protocol

from okey.coach.advice import Advice
from okey.coach.okey101.counting import sets_of
from okey.engine import (
    Add,
    Draw,
    Finish,
    Lay,
    Placed,
    Swap,
    Take,
    Throw,
    Tile,
    Tiles,
    View,
    queries,
)
from okey.i18n import _
from okey.play.arranging import marks
from okey.play.half_swap import HalfSwap
from okey.play.likeness import alike
from okey.play.okey_places import Place, partners, place_for
from okey.play.pieces import tiles_of
from okey.play.rack import Block, Piece, Rack
from okey.play.tally import lay_of, offers
from okey.play.teaching import Teaching

LINE_UP = "line up"


class Seen(Protocol):
    """A table, as one player has it before them."""

    @property
    def view(self) -> View: ...
    @property
    def rack(self) -> Rack: ...
    @property
    def half(self) -> HalfSwap | None: ...


def pointing_at(table: Seen, advice: Advice) -> Teaching:
    """The button lays what stands on the rack, so until the sets do, Hops points at his offer."""
    if table.half and isinstance(advice.move, Swap):
        return _placing(table, table.half, advice.move, advice)
    view, words, counted = table.view, advice.words, advice.shown.counted
    spot: Hashable = advice.move.kind
    drop: Hashable = None
    scattered = () if _stand_on(table, counted) else counted
    match advice.move:
        case Draw():
            spot = "stock"
        case Take():
            spot = "pile", view.rules.before(view.turn)
        case Add(at, Placed(tile)) | Swap(at, tile):
            spot, drop = _spare(table, tile, advice), ("set", at)
        case Lay() as lay:
            scattered = () if _stands_ready(table, lay) else tuple(sets_of(lay))
            spot = LINE_UP if scattered else spot
        case Finish() if not view.rules.variant.lays_sets:
            pass
        case Throw(tile) | Finish(tile):
            spot, drop = _spare(table, tile, advice), ("pile", view.turn)
    rack = table.rack.without(spot) if isinstance(spot, Piece) else table.rack
    lit, then = _lit(rack, advice), tuple(_okey_places(view, advice))
    if isinstance(advice.move, Add) and advice.move.tile.tile is view.okey:
        drop = place_for(view, advice.move)
    return Teaching(words, (spot,), advice.shown.picture, lit, drop, line_up=scattered, then=then)


def _okey_places(view: View, advice: Advice) -> Iterator[Place]:
    for move in advice.plays:
        if isinstance(move, Swap) and (place := place_for(view, move)):
            yield place
        view = queries.after(view, move)


def _placing(table: Seen, half: HalfSwap, swap: Swap, advice: Advice) -> Teaching:
    """The second half of his swap: the okey's place, or else its partners and then Lay."""
    rack = table.rack.without(half.piece)
    mates = tuple(pieces_for(rack, partners(table.view, swap)))
    wanted = Counter(p.tile for p in mates) - Counter(p.tile for p in half.picked)
    unpicked = [p for p in mates if p not in half.picked and wanted[p.tile]]
    place = place_for(table.view, swap)
    spots = (half.piece,) if place else tuple(unpicked) or ("lay",)
    words = _("Put the okey on a marked place.") if place else half.prompt()
    if unpicked:
        words = _("Choose the glowing tiles to lay with the okey.")
    return Teaching(words, spots, advice.shown.picture[1:], (mates,), place)


def pieces_for(rack: Rack, tiles: Sequence[Tile]) -> list[Piece]:
    """A piece for each of these tiles that the rack holds: of twins, the nearer to the others."""
    slots = {piece: slot for slot, piece in rack}

    def scattering(pieces: Block) -> int:
        places = sorted(slots[piece].tier * 100 + slots[piece].column for piece in pieces)
        return sum(min(after - before, 10) for before, after in pairwise(places))

    ways = [
        combinations([piece for piece in slots if piece.tile is tile], count)
        for tile, count in (Counter(tiles) & Counter(rack.tiles)).items()
    ]
    return sorted(
        min((sum(way, ()) for way in product(*ways)), key=scattering), key=slots.__getitem__
    )


def _lit(rack: Rack, advice: Advice) -> tuple[Block, ...]:
    blocks = []
    for tiles in advice.shown.together:
        blocks.append(tuple(pieces_for(rack, tiles)))
        rack = rack.without(*blocks[-1])
    return tuple(blocks)


def _spare(table: Seen, tile: Tile, advice: Advice) -> Piece:
    """Of two twins, the one to play stands in no set, in no reason, and beside no friend."""
    in_sets = {piece for block in marks(table.rack, table.view) for piece in block}
    reasons = {piece for block in _lit(table.rack, advice) for piece in block}
    twins = [piece for _slot, piece in table.rack if piece.tile is tile]
    friends = {
        piece
        for block in table.rack.blocks()
        for two in pairwise(block)
        if alike(tiles_of(two), table.view.okey)
        for piece in two
    }
    return min(twins, key=lambda piece: (piece in in_sets, piece in reasons, piece in friends))


def _stand_on(table: Seen, sets: Sequence[Tiles]) -> bool:
    marked = [sorted(piece.tile for piece in block) for block in marks(table.rack, table.view)]
    return not Counter(tuple(sorted(made)) for made in sets) - Counter(map(tuple, marked))


def _stands_ready(table: Seen, lay: Lay) -> bool:
    def sets(move: Lay) -> list[list[Tile]]:
        return sorted(map(sorted, sets_of(move)))

    return any(sets(lay_of(offer)) == sets(lay) for offer in offers(table.rack, table.view))
