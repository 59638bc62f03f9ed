"""What the player can ask for, with the questions that guard against a costly slip."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from okey import words
from okey.engine import Draw, Finish, Move, Reason, Refused, Show, Take, Throw, Tile
from okey.engine.finishing import WinningRack, finishing_tiles, winning_rack
from okey.engine.scoring import finish_points
from okey.engine.tiles import without
from okey.i18n import _, ngettext
from okey.play.arranging import arranged, sorted_rack
from okey.play.rack import Piece
from okey.solver import Sort, distance
from okey_scenes.overlays.ask import Answer, Ask
from okey_scenes.table.director import Director
from okey_scenes.table.table import Gesture, Table


class Actions:
    def __init__(self, table: Table, director: Director) -> None:
        self.objection: Callable[[Move], str | None] = lambda move: None
        """Lets a lesson turn a move down, with its reason."""
        self._table = table
        self._director = director
        self._declined_finish_in_hand = 0

    def play(self, move: Move, gesture: Gesture | None = None) -> bool:
        """Make a move, or say why not."""
        table = self._table
        if not self._allowed(move):
            return False
        try:
            table.session.submit(move)
        except Refused as refused:
            table.explain(words.refusal(refused.reason))
            return False
        table.gesture, table.teaching, table.notice = gesture or Gesture(), None, ""
        self._director.catch_up()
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
        if not self._allowed(move):
            return
        after_asking = partial(self.play, move, Gesture(piece))
        if "throw" not in table.view.can:
            self.play(move)
        elif self._missing_a_finish():
            self._declined_finish_in_hand = table.view.hand_number
            answers = [
                Answer(_("Finish"), self.offer_finish),
                Answer(_("Just throw"), partial(self.throw, piece)),
            ]
            detail = _("Your rack is ready. Throwing on your pile does not end the hand.")
            table.app.push(Ask(table.app, _("You can finish!"), detail, answers))
        elif piece.tile is table.okey:
            answers = [Answer(_("Keep it")), Answer(_("Throw it"), after_asking)]
            detail = _("It is wild: it can stand for any tile that you need.")
            question = _("Throw the okey?")
            table.app.push(Ask(table.app, question, detail, answers, [(piece.tile,)], table.okey))
        else:
            self.play(move, Gesture(piece, start))

    def finish_with(self, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has laid this tile on the middle."""
        points = self._finishes()
        if piece.tile in points and points[piece.tile] < max(points.values()):
            self.offer_finish(piece.tile)
        elif points and piece.tile not in points:
            self._table.explain(_("Not with that tile. Press Finish to find the right one."))
        else:
            self.play(Finish(piece.tile), Gesture(piece, start))

    def offer_finish(self, chosen: Tile | None = None) -> None:
        table = self._table
        points = self._finishes()
        if not points:
            table.explain(self._why_no_finish())
            return
        best = max(points, key=points.__getitem__)
        cheaper = [tile for tile in points if points[tile] < points[best]]
        offers = [best, *([chosen] if chosen else cheaper[:1])]
        answers = [
            Answer(
                _("Finish for {points}").format(points=points[tile]),
                partial(self._finish, tile),
                (tile,),
            )
            for tile in offers
        ]
        detail = ngettext(
            "Lay down the tile on the button, and each opponent loses {points} point.",
            "Lay down the tile on the button, and each opponent loses {points} points.",
            points[best],
        ).format(points=points[best])
        answers.append(Answer(_("Not yet")))
        sets = self._laid_out(best).sets
        table.app.push(Ask(table.app, _("Finish the hand?"), detail, answers, sets, table.okey))

    def sort(self, style: Sort) -> None:
        table = self._table
        table.arrange(sorted_rack(table.rack, table.okey, style))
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

    def _allowed(self, move: Move) -> bool:
        table = self._table
        if not table.my_turn:
            table.explain(words.refusal(Reason.NOT_YOUR_TURN))
            return False
        if why := self.objection(move):
            table.correct(why)
            return False
        return True

    def _finish(self, tile: Tile) -> None:
        table = self._table
        if self._allowed(Finish(tile)):
            table.arrange(arranged(table.rack, [*self._laid_out(tile).sets, (tile,)], table.okey))
            last = [piece for _slot, piece in table.rack if piece.tile is tile][-1]
            self.play(Finish(tile), Gesture(last))

    def _finishes(self) -> dict[Tile, int]:
        """What each finishing tile would cost each opponent."""
        view = self._table.view
        return {
            tile: finish_points(
                view.rules, with_okey=tile is view.okey, with_pairs=self._laid_out(tile).pairs
            )
            for tile in (finishing_tiles(view.rack, view.okey) if "finish" in view.can else ())
        }

    def _laid_out(self, finishing: Tile) -> WinningRack:
        view = self._table.view
        shown = winning_rack(without(view.rack, finishing), view.okey)
        assert shown is not None
        return shown

    def _missing_a_finish(self) -> bool:
        view = self._table.view
        return "finish" in view.can and self._declined_finish_in_hand != view.hand_number

    def _why_no_finish(self) -> str:
        view = self._table.view
        if not view.can or view.must_draw:
            return words.refusal(Reason.DRAW_FIRST if view.can else Reason.NOT_YOUR_TURN)
        away = distance(view.rack, view.okey)
        return ngettext(
            "Not yet: you are {count} tile from a finish.",
            "Not yet: you are {count} tiles from a finish.",
            away,
        ).format(count=away)
