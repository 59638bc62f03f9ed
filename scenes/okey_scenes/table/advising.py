"""Turns the coach's advice into what Hops says and shows, when asked or at each decision."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, product

from okey.coach.advice import Advice, advise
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
from okey.play.arranging import arranged, marks
from okey.play.half_swap import HalfSwap
from okey.play.lining_up import lined_up
from okey.play.okey_places import Place, partners, place_for
from okey.play.rack import Block, Piece, Rack
from okey.play.tally import lay_of, offers
from okey.play.thinker import Thought
from okey_scenes.table.state import Table
from okey_scenes.table.teaching import Teaching

LINE_UP = "line up"


class Adviser:
    """Keeps a hint pointing at the right tiles, and gives one at each decision if that is wanted.

    Those that come unasked are thought out in the bots' worker.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._about: View | None = None
        self._thought: Thought[Advice] | None = None
        self._given: Advice | None = None
        self._stood = self._standing()

    def update(self, waiting: bool) -> None:
        table = self._table
        if table.player.advice and table.my_turn:
            self._advise(waiting)
        else:
            self._about = self._thought = None
            self._withdraw()
        if (standing := self._standing()) != self._stood:
            self._stood = standing
            if table.my_turn and table.teaching and (advice := table.teaching.advice):
                table.teach(_following(table, advice) if _still_meant(table, advice) else None)

    def _standing(self) -> tuple[Rack, HalfSwap | None, Block]:
        half = self._table.half
        return self._table.rack, half, half.picked if half else ()

    def _advise(self, waiting: bool) -> None:
        table = self._table
        if table.view is not self._about and table.view != self._about:
            self._about, self._thought = table.view, table.app.thinker.ask(advise, table.view)
            self._withdraw()
        if waiting and self._thought and (advice := self._thought.answer()):
            self._thought = None
            if table.teaching is None and _still_meant(table, advice):
                self._given = advice
                table.teach(_following(table, advice))

    def _withdraw(self) -> None:
        teaching = self._table.teaching
        if self._given and teaching and teaching.advice is self._given:
            self._table.teach(None)
        self._given = None


def teach_me(table: Table) -> None:
    """Have Hops point at the move to make, and say why."""
    if table.my_turn:
        advice = advise(table.view)
        if not _still_meant(table, advice):
            table.show_half(None)
        table.teach(_following(table, advice))
    else:
        table.explain(_("Ask me when it is your turn!"))


def advice_for(table: Table) -> Teaching:
    return pointing_at(table, advise(table.view))


def line_up(table: Table, sets: Sequence[Tiles]) -> None:
    """It is a sort, which the player can undo."""
    table.racks.sort(arranged(table.rack, lined_up(table.view, sets), table.okey))
    table.app.audio.play("sort")


def pointing_at(table: Table, advice: Advice) -> Teaching:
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


def _placing(table: Table, half: HalfSwap, swap: Swap, advice: Advice) -> Teaching:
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


def _still_meant(table: Table, advice: Advice) -> bool:
    """False once the player has begun another swap than his."""
    return table.half is None or advice.move in table.half.swaps


def _following(table: Table, advice: Advice) -> Teaching:
    return replace(pointing_at(table, advice), advice=advice)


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


def _spare(table: Table, tile: Tile, advice: Advice) -> Piece:
    """Of two twins, the one to play stands in no set, and is not a part of the reason."""
    in_sets = {piece for block in marks(table.rack, table.view) for piece in block}
    reasons = {piece for block in _lit(table.rack, advice) for piece in block}
    twins = [piece for _slot, piece in table.rack if piece.tile is tile]
    return min(twins, key=lambda piece: (piece in in_sets, piece in reasons))


def _stand_on(table: Table, sets: Sequence[Tiles]) -> bool:
    marked = [sorted(piece.tile for piece in block) for block in marks(table.rack, table.view)]
    return not Counter(tuple(sorted(made)) for made in sets) - Counter(map(tuple, marked))


def _stands_ready(table: Table, lay: Lay) -> bool:
    def sets(move: Lay) -> list[list[Tile]]:
        return sorted(map(sorted, sets_of(move)))

    return any(sets(lay_of(offer)) == sets(lay) for offer in offers(table.rack, table.view))
