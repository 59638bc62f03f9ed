"""What classic Okey adds to the table: the show, the finish on the middle, and the helper."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from okey import words
from okey.coach.pictures import alone
from okey.engine import Finish, Reason, Show, Tile
from okey.i18n import N_, _, ngettext
from okey.play import hints
from okey.play.arranging import arranged, as_they_stand, marks
from okey.play.rack import Block, Piece
from okey.solver import distance
from okey_scenes.ask import Answer, Ask
from okey_scenes.table.actions import Actions
from okey_scenes.table.controls import Controls
from okey_scenes.table.helper_strip import HelperStrip
from okey_scenes.table.hud import move_button
from okey_scenes.table.questions import FinishQuestion, ThrowQuestion, before_breaking_a_set
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, describe_okey
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key

_NONE_TO_SPARE = N_("To finish you need a spare tile. Throw one from a set.")


class ClassicControls(Controls):
    def __init__(self, table: Table, actions: Actions) -> None:
        self._table = table
        self._actions = actions
        self.helper = HelperStrip(table)
        self._reminded: set[tuple[int, int]] = set()

    def zones(self, in_hand: Block) -> list[Zone]:
        table = self._table
        box, lit = table.layout["middle"], "finish" in table.view.can
        return [Zone("middle", box, self._press_middle, self.finish_with, lit=lit)]

    def buttons(self, first: FRect, second: FRect) -> list[Button]:
        view, make_show = self._table.view, partial(self._actions.play, Show())
        finish = move_button(
            "finish", first, _("Finish"), self.offer_finish, "finish" in view.can, Key.FINISH
        )
        show = move_button("show", second, _("Show"), make_show, "show" in view.can, Key.SHOW)
        buttons = [replace(finish, picture=icon("flag"))]
        if view.rules.show_indicator:
            buttons.append(replace(show, picture=icon("eye")))
        return buttons + ([] if self._actions.dealing else self.helper.buttons())

    def prompt(self) -> str | None:
        view = self._table.view
        if "show" in view.can:
            line = _("Your {tile} matches the indicator! Press the eye to show it.")
            return line.format(tile=words.tile_name(view.indicator))
        if self._none_to_spare():
            return _(_NONE_TO_SPARE)
        return _("You can finish! Press the flag.") if "finish" in view.can else None

    def question(self, piece: Piece, throw: Callable[[], object]) -> Ask | None:
        """A player who is waiting for a better finish is reminded only once a hand."""
        table, view = self._table, self._table.view
        if "finish" in view.can and (view.hand_number, view.turn) not in self._reminded:
            self._reminded.add((view.hand_number, view.turn))
            return self._finish_question(
                Answer(_("Just throw"), partial(self._actions.throw, piece))
            )
        if table.player.throw_warning and hints.throw_warning(view, piece.tile):
            question, tile = _("Throw the okey?"), piece.tile
            detail = _("It can be any tile you like.")
            return ThrowQuestion(table, question, detail, (alone(tile),), tile, throw)
        return None if self._none_to_spare() else before_breaking_a_set(table, piece, throw)

    def draw(self, canvas: Canvas) -> None:
        self.helper.draw(canvas)

    def finish_with(self, piece: Piece, start: Vector2 | None = None) -> None:
        """The player has laid this tile on the middle."""
        points, view = self._finishes(), self._table.view
        if "show" in view.can and piece.tile is view.indicator:
            self._actions.play(Show())
        elif piece.tile in points and points[piece.tile] < max(points.values()):
            self.offer_finish(piece.tile)
        elif points and piece.tile not in points:
            self._table.explain(_("Not with that tile. Press the flag to find the right one."))
        elif not points and "throw" in view.can:
            self._table.explain(_("The middle is for finishing. To throw, use your pile."))
        else:
            self._actions.play(Finish(piece.tile), Gesture((piece,), start))

    def offer_finish(self, chosen: Tile | None = None) -> None:
        if self._finishes():
            self._table.app.push(self._finish_question(Answer(_("Not yet")), chosen))
        else:
            self._table.explain(self._why_no_finish())

    def _press_middle(self) -> None:
        """While it glows, it does what the flag does."""
        if not (points := self._finishes()):
            describe_okey(self._table)
        elif self._actions.allowed(Finish(next(iter(points)))):
            self.offer_finish()

    def _finish_question(self, other: Answer, chosen: Tile | None = None) -> Ask:
        points = self._finishes()
        best = max(points, key=lambda tile: (points[tile], self._stands_ready_for(tile)))
        cheaper = [tile for tile in points if points[tile] < points[best]]
        tiles = [best, *(cheaper[:1] if chosen is None else [chosen])]
        return FinishQuestion(self._table, tiles, self._finish, other)

    def _finish(self, tile: Tile) -> None:
        table = self._table
        if self._actions.allowed(Finish(tile)):
            if not self._stands_ready_for(tile):
                sets = hints.finishes(table.view)[tile].sets
                table.racks.arrange(arranged(table.rack, [*sets, (tile,)], table.okey))
            in_sets = {piece for block in marks(table.rack, table.view) for piece in block}
            twins = [piece for _slot, piece in table.rack if piece.tile is tile]
            self._actions.play(Finish(tile), Gesture((min(twins, key=in_sets.__contains__),)))

    def _stands_ready_for(self, tile: Tile) -> bool:
        """Whether the player's own sets leave just this tile."""
        table = self._table
        sets = hints.finishes(table.view)[tile].sets
        return as_they_stand(table.rack, table.view, sets) is not None

    def _finishes(self) -> dict[Tile, int]:
        """What each finishing tile would cost each opponent."""
        return {tile: finish.points for tile, finish in hints.finishes(self._table.view).items()}

    def _none_to_spare(self) -> bool:
        """Five sets of three look like a finish, but leave no tile to finish with."""
        rack, view = self._table.rack, self._table.view
        if "throw" not in view.can or "finish" in view.can:
            return False
        return sum(len(block) for block in marks(rack, view) if len(block) > 2) == len(view.rack)

    def _why_no_finish(self) -> str:
        view = self._table.view
        if not view.can or view.must_draw:
            return words.refusal(Reason.DRAW_FIRST if view.can else Reason.NOT_YOUR_TURN)
        if self._none_to_spare():
            return _(_NONE_TO_SPARE)
        away = distance(view.rack, view.okey)
        return ngettext(
            "Not yet: you are {count} tile from a finish.",
            "Not yet: you are {count} tiles from a finish.",
            away,
        ).format(count=away)
