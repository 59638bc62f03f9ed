"""The question before a game, or a seat at an online table, is given up."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from okey.i18n import _
from okey.storage import Summary
from okey.storage.kept_seat import KeptSeat
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.saved.rows import GameRow
from okey_scenes.saved.seat_rows import SeatRow
from okey_scenes.saved.words import give_up_question
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text
from okey_scenes.ui.button import Button, Look, art, icon
from okey_scenes.ui.canvas import Canvas

BIN = art("menu/bin", 0.85)


class Wording(NamedTuple):
    question: str
    detail: str
    keep: str
    give_up: str


def of_a_game(game: Summary) -> Wording:
    detail = _("It goes to Past games. Nobody wins it, and it cannot be played on.")
    if not game.begun:
        detail = _("Nobody has played in it yet.")
    elif game.stakes and game.stakes.day:
        detail = _("It goes to Past games. Only the first try at a daily deal wins pearls.")
    return Wording(give_up_question(game.seating), detail, _("Keep the game"), _("Give it up"))


def of_a_seat(seat: KeptSeat) -> Wording:
    if seat.folder:
        detail = _("It is deleted from this computer, and nobody can play on.")
        return Wording(_("Close this table?"), detail, _("Keep the table"), _("Close the table"))
    if seat.leaving:
        detail = _(
            "This table has not been told that you left. If you forget it, it never will be."
        )
        return Wording(_("Forget this table?"), detail, _("Keep trying"), _("Forget it"))
    detail = _("The table is told that you have left.")
    if seat.phase == "playing":
        detail = cost_of_leaving(sum(not one.mascot for one in seat.players) != 1)
    return Wording(_("Give up this seat?"), detail, _("Keep my seat"), _("Leave"))


def cost_of_leaving(company: bool) -> str:
    if company:
        return _("A mascot will play your tiles from here on.")
    return _("If you leave, this game ends and cannot be continued.")


class GiveUp(Panel):
    box = FRect(110, 170, 1060, 340)

    def __init__(
        self,
        app: App,
        row: GameRow | SeatRow,
        wording: Wording,
        give_up: Callable[[], None],
        closed: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._row, self._wording, self._give_up, self._closed = row, wording, give_up, closed

    def heading(self) -> str:
        return self._wording.question

    def spoken(self) -> str:
        choices = _("The tick keeps it. The bin gives it up.")
        return joined(self.heading(), self._wording.detail, choices)

    def buttons(self) -> list[Button]:
        keep, give_up = self.foot(2, 280)
        return [
            Button("keep", keep, self._wording.keep, self.back, Look.GO, picture=icon("tick")),
            Button("give up", give_up, self._wording.give_up, self._agree, picture=BIN),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        card = self.inside(80, 86)
        shapes.plate(canvas, card, shapes.CARD)
        self._row.draw(canvas, card)
        text.write(canvas, self._wording.detail, self.inside(174, 72))

    def close(self) -> None:
        self._closed()

    def _agree(self) -> None:
        self.app.pop()
        self._give_up()
