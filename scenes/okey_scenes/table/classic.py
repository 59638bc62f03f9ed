"""What classic Okey adds to the table: the show, and the finish on the middle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from okey import words
from okey.engine import Finish, Reason, Show, Tile
from okey.i18n import _, ngettext
from okey.play import hints
from okey.play.arranging import arranged
from okey.play.rack import Block, Piece
from okey.solver import distance
from okey_scenes.ask import Answer, Ask
from okey_scenes.table.actions import Actions
from okey_scenes.table.controls import Controls
from okey_scenes.table.helper import draw_helper
from okey_scenes.table.hud import move_button
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, describe_okey
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key


class ClassicControls(Controls):
    def __init__(self, table: Table, actions: Actions) -> None:
        self._table = table
        self._actions = actions
        self._reminded: set[tuple[int, int]] = set()

    def zones(self, in_hand: Block) -> list[Zone]:
        table = self._table
        describe, lit = partial(describe_okey, table), "finish" in table.view.can
        return [Zone("middle", table.layout["middle"], describe, self.finish_with, lit=lit)]

    def buttons(self, first: FRect, second: FRect) -> list[Button]:
        view, show = self._table.view, partial(self._actions.play, Show())
        buttons = [
            move_button(
                "finish", first, _("Finish"), self.offer_finish, "finish" in view.can, Key.FINISH
            )
        ]
        if view.rules.show_indicator:
            buttons.append(
                move_button("show", second, _("Show"), show, "show" in view.can, Key.SHOW)
            )
        return buttons

    def prompt(self) -> str | None:
        can = self._table.view.can
        if "show" in can:
            return _("You hold the indicator's twin. Press Show!")
        return _("You can finish! Press Finish.") if "finish" in can else None

    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        """A player who is waiting for a better finish is reminded only once a hand."""
        table, view = self._table, self._table.view
        if "finish" in view.can and (view.hand_number, view.turn) not in self._reminded:
            self._reminded.add((view.hand_number, view.turn))
            answers = [
                Answer(_("Finish"), self.offer_finish),
                Answer(_("Just throw"), partial(self._actions.throw, piece)),
            ]
            detail = _("Your rack is ready. Throwing on your pile does not end the hand.")
            return Ask(table.app, _("You can finish!"), detail, answers)
        if hints.throw_warning(view, piece.tile):
            answers = [Answer(_("Keep it")), Answer(_("Throw it"), throw)]
            detail = _("It is wild: it can stand for any tile that you need.")
            return Ask(table.app, _("Throw the okey?"), detail, answers, [(piece.tile,)], view.okey)
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_helper(canvas, self._table)

    def finish_with(self, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has laid this tile on the middle."""
        points = self._finishes()
        if piece.tile in points and points[piece.tile] < max(points.values()):
            self.offer_finish(piece.tile)
        elif points and piece.tile not in points:
            self._table.explain(_("Not with that tile. Press Finish to find the right one."))
        else:
            self._actions.play(Finish(piece.tile), Gesture((piece,), start))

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
        sets = hints.finishes(table.view)[best].sets
        table.app.push(Ask(table.app, _("Finish the hand?"), detail, answers, sets, table.okey))

    def _finish(self, tile: Tile) -> None:
        table = self._table
        if self._actions.allowed(Finish(tile)):
            sets = hints.finishes(table.view)[tile].sets
            table.racks.arrange(arranged(table.rack, [*sets, (tile,)], table.okey))
            last = [piece for _slot, piece in table.rack if piece.tile is tile][-1]
            self._actions.play(Finish(tile), Gesture((last,)))

    def _finishes(self) -> dict[Tile, int]:
        """What each finishing tile would cost each opponent."""
        return {tile: finish.points for tile, finish in hints.finishes(self._table.view).items()}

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
