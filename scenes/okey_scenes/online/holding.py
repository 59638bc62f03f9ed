"""A host who is no longer at the table, which this computer still runs for its guests."""

from collections.abc import Callable

from pygame import FRect

from okey.i18n import _
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.pond_scene import PondScene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import text
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input
from okey_scenes.ui.press_guard import SETTLING_SECONDS, PressGuard

Action = Callable[[], None]


class Holding(Panel, PondScene):
    see_through = dims = False
    box = FRect(220, 180, 840, 320)

    def __init__(
        self, app: App, why: str, sit_again: Action | None, leave: Action, closed: Action
    ) -> None:
        super().__init__(app)
        self._why, self._sit_again, self._leave, self._closed = why, sit_again, leave, closed
        self._guard = PressGuard()

    def heading(self) -> str:
        return _("The table is still open")

    def spoken(self) -> str:
        return joined(self.heading(), self._detail())

    def back(self) -> None:
        self._leave()

    def close(self) -> None:
        self._closed()

    def handle(self, event: Input) -> None:
        # It comes unasked, perhaps under a press that was meant for the table.
        if self._guard.lets(event, self.age > SETTLING_SECONDS):
            super().handle(event)

    def buttons(self) -> list[Button]:
        if self._sit_again is None:
            return [Button("leave", self.foot()[0], _("Leave"), self.back)]
        leave, again = self.foot(2, 300)
        return [
            Button("leave", leave, _("Leave"), self.back),
            Button("again", again, _("Play here instead"), self._sit_again, Look.GO),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        super().draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        text.write(canvas, self._detail(), self.inside(72, 150, margin=110))

    def _detail(self) -> str:
        line = _("This computer holds the table, so keep this window open while the game goes on.")
        return f"{self._why}\n{line}"
