"""How each seat has arranged its tiles. Only `Racks` changes that, and it saves every change."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from pygame import Vector2

from okey.engine import Added, Dealt, Drew, GaveBack, Laid, Swapped, Threw, Tile, Tiles, Took, View
from okey.play.arranging import arranged, tidying_text
from okey.play.packing import laid_out
from okey.play.rack import Block, Piece, Rack
from okey.play.rack_past import Past, back_to, noting, recalled
from okey.play.session import TableSession, Update
from okey.storage import Save


@dataclass(frozen=True, slots=True)
class Gesture:
    """How the player made a move: with which of two twins, from where, and into which slot."""

    pieces: Block = ()
    start: Vector2 | None = None
    place: tuple[int, float] | None = None
    exchanged: bool = False
    """Whether the first half of a swap is on show already, with the first piece as its okey."""


def piece_of(rack: Rack, tile: Tile, *touched: Piece | None) -> Piece:
    """The copy that the player touched, or else any that the rack holds."""
    return min((p for _slot, p in rack if p.tile is tile), key=lambda piece: piece not in touched)


class Racks:
    def __init__(self, keeper: Save | TableSession, view: View, columns: int) -> None:
        self.newest: Piece | None = None
        self._keeper, self._view, self._columns = keeper, view, columns
        self._racks, self._pasts = dict(keeper.racks), dict(keeper.pasts)
        self._kept = self._racks.copy(), self._pasts.copy()
        self.found_unarranged = False
        """Whether the seat that last came to look had not yet seen its tiles in this hand."""
        self._before_sorts: dict[int | None, list[Rack]] = {}

    @property
    def own(self) -> Rack:
        """The rack of the seat that is looking. An onlooker's is empty."""
        return self.of(self._view.seat)

    @property
    def can_undo_sort(self) -> bool:
        return bool(self._before_sorts.get(self._view.seat))

    def of(self, seat: int | None) -> Rack:
        rack = None if seat is None else self._racks.get(seat)
        return Rack.empty(self._columns) if rack is None else rack

    def arrange(self, rack: Rack) -> None:
        """Stand the tiles as the player has. Undoing an earlier sort would now lose their work."""
        if rack != self.own:
            self._before_sorts.pop(self._view.seat, None)
        self._stand(rack)

    def sort(self, rack: Rack) -> None:
        """Stand the tiles as a button has arranged them, which can be undone."""
        before = self.own
        if rack.rows() != before.rows():
            self._before_sorts.setdefault(self._view.seat, []).append(before)
            self._stand(rack)

    def undo_sort(self) -> None:
        self._stand(self.own.restored(self._before_sorts[self._view.seat].pop(), self._view.okey))

    @property
    def view(self) -> View:
        """The latest, which the table may not be showing yet."""
        return self._view

    def sort_into(self, blocks: Sequence[Tiles]) -> bool:
        """False if the rack's tiles have changed since these blocks were asked for."""
        if same := Counter(chain(*blocks)) == Counter(self.own.tiles):
            self.sort(arranged(self.own, blocks, self._view.okey))
        return same

    def tidy(self, blocks: Sequence[Tiles]) -> str:
        """Sort the rack. If that does more than find places for tiles, a line that says so."""
        view, before = self._view, self.own
        if not self.sort_into(blocks):
            return ""
        return tidying_text(before, self.own, view)

    def turn_over(self, piece: Piece) -> None:
        piece.face_down = not piece.face_down
        self._keeper.keep_racks(self._racks, self._pasts)

    def clear(self) -> None:
        self._forget()
        self._keep()

    def adopt(self, view: View, columns: int) -> None:
        if view.seat != self._view.seat:
            self.newest = None
        self._view, self._columns = view, columns
        self.found_unarranged = view.seat not in self._racks
        self._stand(self._undone(self.own))

    def return_throw(self, view: View, tile: Tile) -> None:
        """Put a tile back in the slot that it was thrown from. What was moved since stays moved."""
        self._view, rack = view, self.own
        earlier = self._undone(rack).holding(view.rack)
        self.newest = piece = next(p for _, p in earlier if not rack.slot_of(p) and p.tile is tile)
        if earlier.without(piece) != rack and (slot := earlier.slot_of(piece)):
            earlier = rack.placed((piece,), *slot, view.okey)
        self._stand(earlier)

    def follow(self, update: Update, gesture: Gesture) -> None:
        """Take in and give up the tiles that this news moves."""
        before, self._view = self._view, update.view
        view, event = update.view, next(iter(update.events), None)
        same_hand = (view.hand_number, view.indicator) == (before.hand_number, before.indicator)
        if isinstance(event, Dealt) or not same_hand:
            self._forget()
        rack = self.own
        if isinstance(event, Drew | Took | GaveBack):
            self._pasts = {}
        match event:
            case None:
                rack = self._undone(rack)
            case Drew(view.seat, Tile() as tile) | Took(view.seat, tile):
                self.newest = piece = Piece(tile)
                if gesture.place:
                    rack = rack.placed((piece,), *gesture.place, view.okey)
                else:
                    rack = rack.added(piece, view.okey)
            case Laid(seat) | Added(seat) | Swapped(seat) | Threw(seat) if seat == view.seat:
                self._pasts[seat] = noting(self._past, rack)
        if isinstance(event, Threw | GaveBack) and event.seat == view.seat:
            self.newest = None
        for tile in (Counter(rack.tiles) - Counter(view.rack)).elements() if event else ():
            rack = rack.without(piece_of(rack, tile, *gesture.pieces))
        self._stand(rack)

    @property
    def _past(self) -> Past:
        return () if self._view.seat is None else self._pasts.get(self._view.seat, ())

    def _forget(self) -> None:
        self.newest, self._racks, self._pasts, self._before_sorts = None, {}, {}, {}

    def _undone(self, rack: Rack) -> Rack:
        """If tiles have come back to this rack, the rack as it stood with them."""
        seat, tiles = self._view.seat, self._view.rack
        if seat is None or Counter(tiles) <= Counter(rack.tiles):
            return rack
        past = self._pasts[seat] = back_to(self._past, tiles)
        earlier = recalled(past, tiles)
        return rack.standing_as(earlier) if earlier else rack

    def _stand(self, rack: Rack) -> None:
        """As nearly as the rack's width and the view allow."""
        view = self._view
        if view.seat is not None:
            rack = rack.holding(view.rack)
            if rack.columns != self._columns:
                rack = laid_out(rack.blocks(), self._columns, view.okey)
            self._racks[view.seat] = rack
        self._keep()

    def _keep(self) -> None:
        self._pasts = {seat: past for seat, past in self._pasts.items() if past}
        if (self._racks, self._pasts) != self._kept:
            self._kept = self._racks.copy(), self._pasts.copy()
            self._keeper.keep_racks(self._racks, self._pasts)
