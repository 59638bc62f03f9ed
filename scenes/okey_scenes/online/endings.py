"""The end of a hand and of a game online, where going on takes everyone's wish."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.engine import View
from okey.i18n import _
from okey.net import RemoteSession
from okey.play.seating import Seating
from okey_scenes.menus.podium import Podium
from okey_scenes.online.visit import Visit
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_TV_SECONDS = 9


class OnlineResult(HandResultPanel):
    def __init__(
        self, visit: Visit, table: Table, go_on: Callable[[], None], pause: Callable[[], None]
    ) -> None:
        assert isinstance(table.session, RemoteSession)
        self._visit, self._session = visit, table.session
        seat = table.view.seat
        review = None if seat is None else partial(visit.app.routes.review, table.session, (seat,))
        super().__init__(table, go_on, pause, review=review)

    def buttons(self) -> list[Button]:
        return [b for b in super().buttons() if b.name != "next" or not self._waiting]

    def spoken(self) -> str:
        waiting = self._visit.trouble() or _("Waiting for the others…")
        return joined(super().spoken(), waiting if self._waiting else "")

    def update(self, seconds: float) -> None:
        # Nobody may be near a TV to press anything.
        if self._session.seat is None and self._table.view.winners and self.age > _TV_SECONDS:
            self._go_on()

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        middle = self.foot(width=380)[0].move(0, 8)
        if self._waiting:
            line = self._visit.trouble() or _("Waiting for the others…")
            text.write(canvas, line, middle, text.Style(24, bold=True))
        if opened := self._session.opened.get(self._table.view.hand_number):
            line = _("The deal matches the seal that was sent before it.")
            if not opened.fair:
                line = _("That deal was not the one that the host had sealed.")
            room = FRect(self.box.right - 256, middle.y - 10, 236, 74)
            if self._table.view.rules.variant.lays_sets:
                room = FRect(self.box.x + 28, self.box.y + 92, 470, 26)
            style = text.Style(18, theme.DEEP_LEAF if opened.fair else theme.RED, bold=True)
            text.write(canvas, line, room, style)

    @property
    def _waiting(self) -> bool:
        watching = self._session.seat is None and not self._table.view.winners
        return watching or self._session.waiting_for_deal


class OnlinePodium(Podium):
    def __init__(self, visit: Visit, view: View, seating: Seating) -> None:
        super().__init__(visit.app, view, seating, visit.client.rematch)
        self.visit = visit

    def keep_up(self) -> None:
        self.visit.keep_up()

    def spoken(self) -> str:
        waiting = self.visit.trouble() or _("Waiting for the others…")
        return joined(super().spoken(), waiting if self._waiting else "")

    def buttons(self) -> list[Button]:
        lobby, client = self.visit.lobby, self.visit.client
        again, home = super().buttons()
        first, last, change = again.box, home.box, []
        if lobby.sets_up:
            first, middle, last = shapes.row(FRect(200, first.y, 880, first.height), 3, 20)
            set_up = partial(client.set_up, lobby.rules)
            change = [Button("change", middle, _("Change the game"), set_up, size=26)]
        wish = [] if self._waiting else [replace(again, box=first)]
        return [*wish, *change, replace(home, box=last, label=_("Leave"))]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        if self._waiting:
            first = self.buttons()[0].box
            box = self.seen(first.move(-first.width - 20, 0))
            shapes.plate(canvas, box, shapes.DARK)
            line = self.visit.trouble() or _("Waiting for the others…")
            text.write(canvas, line, box.inflate(-16, 0), text.Style(22, theme.IVORY, bold=True))

    def back(self) -> None:
        self.visit.ask_to_leave()

    def close(self) -> None:
        self.visit.scene_closed()

    @property
    def _waiting(self) -> bool:
        lobby = self.visit.lobby
        return not lobby.hosting if lobby.seat is None else lobby.seats[lobby.seat].ready
