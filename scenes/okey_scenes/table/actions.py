"""What the player can ask for, with the questions that guard against a costly slip."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from pygame import Vector2

from okey import words
from okey.engine import GiveBack, Move, Refused, TableMove, Throw
from okey.engine.queries import why_not
from okey.i18n import _
from okey.play.arranging import sorted_rack
from okey.play.rack import Block, Piece
from okey.solver import Sort
from okey_scenes.ask import Ask
from okey_scenes.table.director import Director
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table


class Overseer(Protocol):
    def objection(self, move: Move) -> str | None: ...
    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None: ...
    def played(self, move: Move) -> None: ...
    def why_wait(self) -> str: ...


class Actions:
    def __init__(self, table: Table, director: Director, overseer: Overseer) -> None:
        self._table, self._director, self._overseer = table, director, overseer

    @property
    def may_take_back(self) -> bool:
        return self._director.may_take_back

    @property
    def dealing(self) -> bool:
        return self._director.dealing is not None

    def play(self, move: Move, gesture: Gesture | None = None) -> bool:
        """Make a move, or say why not."""
        table = self._table
        if not self.allowed(move):
            return False
        try:
            table.submit(move, gesture or Gesture())
        except Refused as refused:
            table.explain(words.refusal(refused.reason))
            return False
        self._director.catch_up()
        self._overseer.played(move)
        return True

    def follow(self, plays: Sequence[TableMove], pieces: Block) -> None:
        """Make all that a hint asks for."""
        self.drop_half()
        for move in plays:
            if not self.play(move, Gesture(pieces)):
                return

    def pick(self, piece: Piece) -> None:
        """The player has clicked this tile while a won okey waits for its place."""
        table = self._table
        assert table.half is not None
        if piece is table.half.piece or table.half.pick(piece):
            table.drop_notice()
            table.app.audio.play("pick")
        else:
            table.explain(_("That tile makes no set with the okey."))

    def insist(self) -> None:
        self._table.explain(_("First put the okey on the table, or press Undo."))

    def drop_half(self) -> bool:
        """Take back a swap whose okey has no place yet. Whether there was one."""
        if self._table.half is None:
            return False
        self._table.show_half(None)
        return True

    def throw(self, piece: Piece, start: Vector2 | None = None) -> None:
        table = self._table
        move = Throw(piece.tile)
        if not self.allowed(move):
            return
        after_asking = partial(self.play, move, Gesture((piece,)))
        legal = why_not(table.view, move) is None
        if question := legal and self._overseer.question(piece, after_asking):
            table.app.push(question)
        else:
            self.play(move, Gesture((piece,), start))

    def sort(self, style: Sort) -> None:
        table = self._table
        table.racks.sort(sorted_rack(table.rack, table.view, style))
        table.app.audio.play("sort")

    def undo_sort(self) -> None:
        table = self._table
        if table.racks.can_undo_sort:
            table.racks.undo_sort()
            table.drop_notice()
            table.app.audio.play("sort")
        else:
            table.explain(_("After a sort, this puts your tiles back as they stood."))

    def give_back(self, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has put this tile on the pile that they took from."""
        if piece.tile is self._table.view.taken:
            self.play(GiveBack(), Gesture((piece,), start))
        else:
            self._table.explain(_("Only the tile that you took goes back there."))

    def turn_over(self, piece: Piece) -> None:
        table = self._table
        if piece.tile is not table.okey:
            table.explain(_("Only an okey is turned face down."))
            return
        table.racks.turn_over(piece)
        table.app.audio.play("flip")

    def take_back(self) -> None:
        self._director.return_throw(self._table.take_back())

    def undo(self) -> None:
        if not self.drop_half():
            self._table.session.undo()
            self._director.catch_up()

    def allowed(self, move: Move) -> bool:
        table = self._table
        if not table.my_turn:
            table.explain(self._overseer.why_wait())
            return False
        if table.sent:
            table.tell(_("Waiting for the table to answer…"))
            return False
        if table.half and move not in table.half.swaps:
            self.insist()
            return False
        if why := self._overseer.objection(move):
            table.correct(why)
            return False
        return True
