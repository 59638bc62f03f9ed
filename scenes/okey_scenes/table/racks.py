"""How each seat has arranged its tiles. Only `Racks` changes that, and it saves every change."""

from collections import Counter
from dataclasses import dataclass

from pygame import Vector2

from okey.engine import Added, Dealt, Drew, GaveBack, Laid, Swapped, Threw, Tile, Tiles, Took, View
from okey.i18n import _
from okey.play.arranging import goes_for_pairs, stands_in_pairs, tidied
from okey.play.packing import laid_out
from okey.play.rack import Block, Piece, Rack, Slot
from okey.play.session import TableSession, Update
from okey.storage import Save


@dataclass(frozen=True, slots=True)
class Gesture:
    """How the player made a move: with which of two twins, from where, and into which slot."""

    pieces: Block = ()
    start: Vector2 | None = None
    place: tuple[int, float] | None = None


def piece_of(rack: Rack, tile: Tile, *touched: Piece | None) -> Piece:
    """The copy that the player touched, or else any that the rack holds."""
    return min((p for _slot, p in rack if p.tile is tile), key=lambda piece: piece not in touched)


class Racks:
    def __init__(self, keeper: Save | TableSession, view: View, columns: int) -> None:
        self.newest: Piece | None = None
        self.thrown_from: Slot | None = None
        self._keeper, self._view, self._columns = keeper, view, columns
        self._racks = dict(keeper.racks)
        self.found_unarranged = False
        """Whether the seat that last came to look had not yet seen its tiles in this hand."""
        self._before_lays: dict[Tiles, Rack] = {}
        """For Undo: how the rack stood when it last held these tiles."""

    @property
    def own(self) -> Rack:
        """The rack of the seat that is looking. An onlooker's is empty."""
        return self.of(self._view.seat)

    def of(self, seat: int | None) -> Rack:
        empty = Rack.empty(self._columns)
        return empty if seat is None else self._racks.get(seat, empty)

    def arrange(self, rack: Rack) -> None:
        """Stand the tiles like this, as nearly as the rack's width and the view allow."""
        view = self._view
        if rack.columns != self._columns:
            rack = laid_out(rack.blocks(), self._columns, view.okey)
        if view.seat is None:
            return
        if (rack := rack.holding(view.rack)) != self._racks.get(view.seat):
            self._racks[view.seat] = rack
            self._keeper.keep_racks(self._racks)

    def sort(self, rack: Rack) -> None:
        """Stand the tiles as a button has arranged them."""
        self.arrange(rack)

    def tidy(self) -> str:
        """Sort the rack. If that takes it from sets to pairs or back, a line that says so."""
        view = self._view
        if view.seat is None:
            return ""
        in_pairs = stands_in_pairs(self.own, view)
        self.arrange(tidied(self.own, view))
        if (
            goes_for_pairs(view, in_pairs) == in_pairs
            or stands_in_pairs(self.own, view) == in_pairs
        ):
            return ""
        if in_pairs:
            return _("Sets suit your tiles better now, so I sorted them into sets.")
        return _("Pairs suit your tiles better now, so I sorted them into pairs.")

    def turn_over(self, piece: Piece) -> None:
        piece.face_down = not piece.face_down
        self._keeper.keep_racks(self._racks)

    def clear(self) -> None:
        self.newest, self._racks, self._before_lays = None, {}, {}
        self._keeper.keep_racks(self._racks)

    def adopt(self, view: View, columns: int) -> None:
        if view.seat != self._view.seat:
            self.newest = None
        self._view, self._columns = view, columns
        self.found_unarranged = view.seat not in self._racks
        self.arrange(self.own)

    def follow(self, update: Update, gesture: Gesture) -> None:
        """Take in and give up the tiles that this news moves."""
        before, self._view = self._view, update.view
        view, event = update.view, next(iter(update.events), None)
        same_hand = (view.hand_number, view.indicator) == (before.hand_number, before.indicator)
        if isinstance(event, Dealt) or not same_hand:
            self.clear()
        rack = self.own
        match event:
            case None:
                rack = self._before_lays.get(view.rack, rack)
            case Drew(view.seat, Tile() as tile) | Took(view.seat, tile):
                self.newest = piece = Piece(tile)
                rack = (
                    rack.placed((piece,), *gesture.place, view.okey)
                    if gesture.place
                    else rack.added(piece, view.okey)
                )
            case Laid() | Added() | Swapped() if before.can:
                self._before_lays[before.rack] = rack
            case Threw(view.seat) | GaveBack(view.seat):
                self.newest, self._before_lays = None, {}
            case Threw():
                self._before_lays = {}
        for tile in (Counter(rack.tiles) - Counter(view.rack)).elements() if event else ():
            piece = piece_of(rack, tile, *gesture.pieces)
            self.thrown_from, rack = rack.slot_of(piece), rack.without(piece)
        self.arrange(rack)
