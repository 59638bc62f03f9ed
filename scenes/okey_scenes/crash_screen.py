"""What the player sees after an unexpected error. It needs no pond, in case that is what broke."""

import traceback
from contextlib import suppress

from pygame import FRect

from okey.errors import printable
from okey.i18n import N_, _
from okey.storage.logs import write_log
from okey_scenes.app import App
from okey_scenes.mascots import portrait
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas

_COMFORT = N_("It was not your fault. Your game is saved: choose Continue to play on.")


def recover(app: App, error: Exception) -> None:
    """Close the game, whose every move is saved already, and say what happened."""
    traceback.print_exception(error)
    log = write_log(app.store.folder, error)
    while app.scenes:
        with suppress(Exception):
            app.scenes.pop().close()
    app.go(CrashScreen(app, printable(str(log or ""))))


class CrashScreen(Panel):
    title = N_("Oops! Something went wrong")
    see_through = False
    dims = False
    box = FRect(220, 90, 840, 540)

    def __init__(self, app: App, log: str) -> None:
        super().__init__(app)
        self.log = log

    def buttons(self) -> list[Button]:
        home, leave = self.foot(2, 300)
        return [
            Button("home", home, _("Back to the pond"), self.back, Look.GO),
            Button("quit", leave, _("Quit"), self.app.quit),
        ]

    def spoken(self) -> str:
        return joined(self.heading(), _(_COMFORT))

    def back(self) -> None:
        self.app.go_home()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(theme.WATER)
        super().draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        canvas.draw(portrait(canvas, "hops", 120), (self.box.centerx, self.box.y + 136))
        line = self.inside(204, 66, margin=40)
        text.write(canvas, _(_COMFORT), line, text.Style(26))
        card = FRect(line.x, line.bottom + 10, line.width, 156)
        shapes.plate(canvas, card, shapes.CARD)
        where = _("To report it, send the makers this file:\n{path}").format(path=self.log)
        words = where if self.log else _("The details could not be written to the disk.")
        text.write(canvas, words, card.inflate(-28, -12), text.Style(20, theme.SOFT_INK))
