"""What the player can ask for, with the questions that guard against a costly slip."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from okey import words
from okey.engine import Draw, Move, Reason, Refused, Show, Take, Throw
from okey.engine.options import why_not
from okey.i18n import _
from okey.play.arranging import sorted_rack
from okey.play.rack import Piece
from okey.solver import Sort
from okey_scenes.ask import Ask
from okey_scenes.table.director import Director
from okey_scenes.table.state import Gesture, Table


class Actions:
    def __init__(self, table: Table, director: Director) -> None:
        self.objection: Callable[[Move], str | None] = lambda move: None
        """Lets a lesson turn a move down, with its reason."""
        self.question: Callable[[Piece, Callable[[], object]], Ask | None] = lambda *_: None
        self.played: Callable[[Move], None] = lambda move: None
        self._table = table
        self._director = director

    def play(self, move: Move, gesture: Gesture | None = None) -> bool:
        """Make a move, or say why not."""
        table = self._table
        if not self.allowed(move):
            return False
        try:
            table.session.submit(move)
        except Refused as refused:
            table.explain(words.refusal(refused.reason))
            return False
        table.gesture, table.teaching, table.notice = gesture or Gesture(), None, ""
        self._director.catch_up()
        self.played(move)
        return True

    def draw(self) -> None:
        self.play(Draw())

    def take(self) -> None:
        self.play(Take())

    def show(self) -> None:
        self.play(Show())

    def throw(self, piece: Piece, start: Vector2 | None = None) -> None:
        table = self._table
        move = Throw(piece.tile)
        if not self.allowed(move):
            return
        after_asking = partial(self.play, move, Gesture((piece,)))
        legal = why_not(table.view, move) is None
        if question := legal and self.question(piece, after_asking):
            table.app.push(question)
        else:
            self.play(move, Gesture((piece,), start))

    def sort(self, style: Sort) -> None:
        table = self._table
        table.arrange(sorted_rack(table.rack, table.view, style))
        table.app.audio.play("sort")

    def turn_over(self, piece: Piece) -> None:
        table = self._table
        if piece.tile is not table.okey:
            table.explain(_("Only an okey is turned face down."))
            return
        piece.face_down = not piece.face_down
        table.keep_racks()
        table.app.audio.play("flip")

    def take_back(self) -> None:
        table = self._table
        tile = table.view.piles[table.layout.bottom][-1]
        table.session.take_back()
        self._director.return_throw(tile)

    def undo(self) -> None:
        self._table.session.undo()
        self._director.catch_up()

    def allowed(self, move: Move) -> bool:
        table = self._table
        if not table.my_turn:
            table.explain(words.refusal(Reason.NOT_YOUR_TURN))
            return False
        if why := self.objection(move):
            table.correct(why)
            return False
        return True
