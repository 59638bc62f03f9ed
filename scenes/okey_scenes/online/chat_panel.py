"""Typing a line of chat."""

import math

from pygame import FRect

from okey.i18n import N_, _
from okey.rooms.limits import MOST_CHAT
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.online.visit import Visit
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas


class ChatPanel(TextEntry):
    """It opens on the oldest line that has not gone. However it closes, only Send loses that."""

    title = N_("Chat")
    most_letters = MOST_CHAT

    def __init__(self, visit: Visit) -> None:
        unsent = visit.talk.unsent
        super().__init__(visit.app, unsent.pop(0) if unsent else "", self._send)
        self._visit = visit

    def done_label(self) -> str:
        return _("Send")

    def back(self) -> None:
        self.app.pop()

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        draw_turn(canvas, self._visit, self.box)

    def close(self) -> None:
        if self.text.strip():
            self._visit.talk.unsent.insert(0, self.text)

    def _send(self, typed: str) -> None:
        if typed:
            del self._visit.talk.unsent[0]
            self._visit.talk.send(self._visit.client, typed)


def draw_turn(canvas: Canvas, visit: Visit, panel: FRect) -> None:
    """A panel covers the table's prompt and its clock, and the game does not wait."""
    session, clock = visit.client.session, visit.client.clock
    if session and session.view.can:
        badge = FRect(panel.right - 248, panel.y + 16, 220, 46)
        shapes.plate(canvas, badge, shapes.Plate(theme.TOUCH, radius=18))
        line = _("Your turn!")
        line = (
            f"{line} {math.ceil(clock.seconds)}" if clock and clock.seat == session.seat else line
        )
        text.write(canvas, line, badge.inflate(-16, 0), text.Style(22, bold=True))
