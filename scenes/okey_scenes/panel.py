"""A scene that is a paper panel on top of another scene."""

from abc import abstractmethod

from pygame import FRect, Vector2

from okey.i18n import _
from okey_scenes.scene import Scene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Form
from okey_scenes.ui.input import Input, Press
from okey_scenes.ui.tween import between, ease_out

_OPENING_SECONDS = 0.2
_BARELY_OPEN = 0.25
_LOOKS_A_SECOND = 5


class Panel(Scene):
    title: str
    see_through = True
    box = FRect(340, 160, 600, 400)
    heading_margin = 28
    dims = True
    """Whether the scene below is darkened, and a click on it closes the panel."""
    still = False
    """Whether nothing on it moves, so that between inputs a few looks a second are enough."""

    def heading(self) -> str:
        return _(self.title)

    def spoken(self) -> str:
        return joined(self.heading())

    def buttons(self) -> list[Button]:
        return [self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        """Whatever lies between the heading and the buttons."""

    def touch(self, event: Input) -> None:
        outside = isinstance(event, Press) and not self.seen(self.box).collidepoint(event.at)
        if outside and self.dims:
            self.back()

    def inside(self, top: float, height: float, margin: float = 28) -> FRect:
        """A strip across the panel, this far below its top edge."""
        return FRect(self.box.x + margin, self.box.y + top, self.box.width - 2 * margin, height)

    def foot(self, count: int = 1, width: float = 230) -> list[FRect]:
        """Places for a row of buttons along the bottom."""
        width = min(count * (width + 16) - 16, self.box.width - 56)
        line = shapes.box_at((self.box.centerx, self.box.bottom - 56), width, 58)
        return shapes.row(line, count, 16)

    def done_button(self, box: FRect | None = None) -> Button:
        box = box or self.foot()[0]
        return Button("done", box, _("Done"), self.back, Look.GO, picture=icon("tick"))

    def back_button(self, box: FRect | None = None, name: str = "back") -> Button:
        """One picture on every panel, for whoever cannot read the word."""
        return Button(name, box or self.foot()[0], _("Back"), self.back, picture=icon("left"))

    def draw(self, canvas: Canvas) -> None:
        opened = 1 if self.app.calm else ease_out(between(self.age, 0, _OPENING_SECONDS))
        if opened < _BARELY_OPEN and canvas.is_behind:
            # The press took this frame's time, so there would be no picture to show.
            return
        if self.dims:
            shapes.dim(canvas, opened)
        if self.still and opened == 1 and self.arriving <= 0 and self.app.ahead.on:
            look = int(self.app.time * _LOOKS_A_SECOND)
            key = id(self), self.app.inputs, look, self.beat
            canvas.draw_again("panel", key, lambda: self._draw_paper(canvas, opened))
        else:
            self._draw_paper(canvas, opened)

    def _draw_paper(self, canvas: Canvas, opened: float) -> None:
        with canvas.shifted(Vector2(0, 36 * (1 - opened))), canvas.mirrored(self.mirrored):
            shapes.plate(canvas, self.box, shapes.PANEL)
            top = self.inside(14, 54, self.heading_margin)
            text.write(canvas, self.heading(), top, text.HEADING)
            self.draw_contents(canvas)
            self.draw_buttons(canvas)


class FormPanel(Panel):
    still = True

    @abstractmethod
    def form(self) -> Form: ...

    def buttons(self) -> list[Button]:
        return [*self.form().buttons(), self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        self.form().draw(canvas)
