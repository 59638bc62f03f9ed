"""A swap that must put its okey back, between the player's winning the okey and placing it."""

from collections import Counter
from collections.abc import Sequence

from okey.engine import Swap, View
from okey.i18n import _
from okey.play.okey_places import Place, exchanged, laid_by, partners, place_for
from okey.play.rack import Block, Piece, Rack


class HalfSwap:
    def __init__(self, view: View, piece: Piece, swaps: Sequence[Swap]) -> None:
        """The `swaps` are all of this piece on one set. The piece stands in for the okey."""
        self.piece, self.swaps = piece, tuple(swaps)
        self.seen = exchanged(view, swaps[0])
        self.picked: Block = ()
        """The tiles chosen to be laid with the okey."""
        self._places = {place: swap for swap in swaps if (place := place_for(view, swap))}
        self._lays = {swap: Counter(tiles) for swap in swaps if (tiles := partners(view, swap))}

    @property
    def places(self) -> dict[Place, Swap]:
        return {} if self.picked else self._places

    def prompt(self) -> str:
        if self._making(self.picked):
            return _("Press Lay to put the okey down with these tiles.")
        if not self.places:
            return _("Choose the glowing tiles to lay with the okey.")
        if not self._lays:
            return _("Put the okey on a marked place.")
        return _("Put the okey on a marked place, or choose glowing tiles to lay with it.")

    def invites(self, piece: Piece) -> bool:
        """Whether this tile could be laid with the okey and those picked so far."""
        return piece not in (self.piece, *self.picked) and self._joins((*self.picked, piece))

    def pick(self, piece: Piece) -> bool:
        """Pick a tile, or put it back. False if it makes no set with the okey."""
        if piece in self.picked:
            self.picked = tuple(other for other in self.picked if other is not piece)
        elif self.invites(piece):
            self.picked += (piece,)
        elif piece is not self.piece and self._joins((piece,)):
            self.picked = (piece,)
        else:
            return False
        return True

    def arranged(self, rack: Rack) -> None:
        """The player has moved tiles. An okey that now stands in a set means that set."""
        beside = tuple(piece for piece in self._block(rack) if piece is not self.piece)
        if self._making(beside):
            self.picked = beside

    def lays(self, rack: Rack) -> list[Swap]:
        """Each reading of the picked set, or only the one in which it stands on the rack."""
        block = self._block(rack)
        standing = [self.seen.okey if piece is self.piece else piece.tile for piece in block]
        found = self._making(self.picked)
        return [swap for swap in found if [p.tile for p in laid_by(swap)] == standing] or found

    def _making(self, pieces: Block) -> list[Swap]:
        tiles = Counter(piece.tile for piece in pieces)
        return [swap for swap, needed in self._lays.items() if needed == tiles]

    def _joins(self, pieces: Block) -> bool:
        tiles = Counter(piece.tile for piece in pieces)
        return any(tiles <= needed for needed in self._lays.values())

    def _block(self, rack: Rack) -> Block:
        return next(block for block in rack.blocks() if self.piece in block)
