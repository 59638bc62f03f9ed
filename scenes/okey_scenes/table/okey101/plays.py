"""Laying, adding and swapping, with a question wherever the player could mean two things."""

from functools import partial

from pygame import Vector2

from okey.engine import Add, Swap, TableSet, Tiles, View, queries
from okey.i18n import _, ngettext
from okey.play import hints
from okey.play.adding import Adding, add_all
from okey.play.best_opening import opening_and_remark
from okey.play.half_swap import HalfSwap
from okey.play.okey_places import exchanged, laid_by
from okey.play.rack import Block, Piece
from okey.play.tally import Offer, lay_of, legal_readings, no_offer_text, offers, tally
from okey_scenes.ask import Answer, Ask
from okey_scenes.table.actions import Actions
from okey_scenes.table.overlays.pick import Pick
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table

_NEAR_MISS = (72, 16)
"""A set has no room kept at its ends, so the place where a tile goes may be on its neighbour."""


class Plays:
    def __init__(self, table: Table, actions: Actions) -> None:
        self._table = table
        self._actions = actions

    def lay(self) -> None:
        """Lay what stands apart on the rack, exactly as it stands."""
        table = self._table
        if table.half:
            self._lay_the_okey(table.half)
            return
        found = offers(table.rack, table.view)
        if len(found) == 1:
            self._lay(found[0])
        elif found:
            sets, pairs = (partial(self._lay, offer) for offer in found)
            answers = [Answer(_("Lay the sets"), sets), Answer(_("Lay the pairs"), pairs)]
            detail = _("Sets and pairs are never laid together.")
            table.app.push(Ask(table.app, _("Sets or pairs?"), detail, answers))
        else:
            table.explain(no_offer_text(table.rack, table.view))

    def lay_block(self, block: Block) -> None:
        if half := self._table.half:
            half.arranged(self._table.rack)
            self._lay_the_okey(half)
            return
        table, view = self._table, self._table.view
        counted = tally([block], view)
        if offer := counted.sets + counted.pairs:
            self._lay(offer)
        elif len(block) > 1:
            table.explain(_("Those tiles are not a set or a pair."))
        elif view.seat is not None and view.openings[view.seat]:
            table.explain(_("One tile goes on a set that it fits, or on your pile."))
        else:
            table.explain(_("To lay your sets, press Open. To throw, use your pile."))

    def best_opening(self) -> None:
        self._table.reckoning.ask(opening_and_remark, self._table.view, self._stand_opening)

    def add_all(self) -> None:
        view = self._table.view
        self._table.reckoning.ask(add_all, view, partial(self._add, view))

    def put_on(self, at: int, piece: Piece, start: Vector2 | None) -> None:
        """The player has put this tile on a set."""
        table, view = self._table, self._table.view
        possible = hints.moves_with(view, piece.tile)
        at = self._set_meant(at, [move.set for move in possible], start)
        moves = [move for move in possible if move.set == at]
        ends = [add for add in hints.places(view, piece.tile) if add.set == at]
        if len(ends) == 2 and piece.tile is view.okey and start and (box := table.sets.box(at)):
            moves = [ends[start.x > box.centerx]]
        halves = [move for move in moves if isinstance(move, Swap) and move.then]
        ways = [move for move in moves if move not in halves[1:]]
        if len(ways) < 2:
            self._begin(ways[0] if ways else hints.meant_on(view, piece.tile, at), piece, start)
        elif piece.tile is view.okey:
            table.explain(_("Put the okey on a marked place."))
        else:
            choices = [self._option(move, piece) for move in ways]
            table.app.push(Pick(table.app, _("Add it, or swap it?"), choices, view.okey))

    def place(self, move: Add | Swap, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has put this tile on a marked place."""
        half = self._table.half
        if half and piece is not half.piece:
            self._table.explain(half.prompt())
        else:
            self._actions.play(move, Gesture((piece,), start, exchanged=half is not None))

    def _set_meant(self, under: int, homes: list[int], dropped: Vector2 | None) -> int:
        """The set under the tile, unless it fits only one that it has just missed."""
        if dropped and under not in homes:
            for at in homes:
                box = self._table.sets.box(at)
                if box and box.inflate(_NEAR_MISS).collidepoint(dropped):
                    return at
        return under

    def _stand_opening(self, found: tuple[list[Tiles], str]) -> None:
        table, (blocks, remark) = self._table, found
        if table.sort_late(blocks):
            table.app.audio.play("sort")
            if remark:
                table.tell(remark)

    def _add(self, view: View, found: Adding) -> None:
        table, (adds, remark) = self._table, found
        if not adds:
            table.explain(remark)
        elif table.view == view and all(self._actions.play(add) for add in adds) and remark:
            table.tell(remark)

    def _begin(self, move: Add | Swap, piece: Piece, start: Vector2 | None = None) -> None:
        """Make the move, or the first half of a swap whose okey must be put back."""
        table, view = self._table, self._table.view
        if not (isinstance(move, Swap) and move.then):
            remark = hints.okey_not_won(view, move)
            if self._actions.play(move, Gesture((piece,), start)) and remark:
                table.tell(remark)
            return
        advised = table.teaching.plays[:1] if table.teaching else ()
        swaps = dict.fromkeys(
            swap
            for swap in (*advised, *queries.swaps(view, move.tile))
            if isinstance(swap, Swap) and (swap.set, swap.tile) == (move.set, move.tile)
        )
        table.show_half(HalfSwap(view, piece, list(swaps)))
        table.app.audio.play("clack")

    def _option(self, move: Add | Swap, piece: Piece) -> Answer:
        view, begin = self._table.view, partial(self._begin, move, piece)
        if isinstance(move, Swap):
            left = exchanged(view, move).sets[move.set].tiles
            return Answer(_("Swap it for the okey"), begin, left)
        choice = hints.choice(view, move)
        return Answer(choice.label, begin, choice.shows)

    def _lay_the_okey(self, half: HalfSwap) -> None:
        table = self._table
        gesture = Gesture((half.piece, *half.picked), exchanged=True)
        lays = half.lays(table.rack)
        if not lays:
            table.explain(half.prompt())
        elif len(lays) == 1:
            self._actions.play(lays[0], gesture)
        else:
            choices = [
                Answer(
                    _worth(queries.after(table.view, swap).sets[-1]),
                    partial(self._actions.play, swap, gesture),
                    laid_by(swap),
                )
                for swap in lays
            ]
            table.app.push(Pick(table.app, _("What does the okey stand for?"), choices, table.okey))

    def _lay(self, offer: Offer, chosen: tuple[TableSet, ...] = ()) -> None:
        table = self._table
        if len(chosen) == len(offer):
            pieces = tuple(piece for standing in offer for piece in standing.block)
            self._actions.play(lay_of(offer, chosen), Gesture(pieces))
            return
        legal = legal_readings(table.view, offer, chosen)
        if len(legal) < 2:
            self._lay(offer, (*chosen, (legal or offer[len(chosen)].readings)[0]))
            return
        choices = [
            Answer(_worth(reading), partial(self._lay, offer, (*chosen, reading)), reading.tiles)
            for reading in legal
        ]
        table.app.push(Pick(table.app, _("What does the okey stand for?"), choices, table.okey))


def _worth(reading: TableSet) -> str:
    """Not the text for a score: Turkish has another word for what tiles add up to."""
    worth = queries.worth(reading)
    return ngettext("{worth} point", "{worth} points", worth).format(worth=worth)
