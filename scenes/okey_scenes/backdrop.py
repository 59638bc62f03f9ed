"""The pond behind a scene, at the time of day that the settings ask for."""

from okey_scenes.app import App
from okey_scenes.pond import Pond, Vista
from okey_scenes.pond.backdrop import Furnish
from okey_scenes.ui.canvas import Canvas, Point


class Backdrop:
    def __init__(self, app: App, vista: Vista) -> None:
        self._app = app
        self._vista = vista
        self._evening = app.evening
        self._pond = Pond(vista, app.evening)

    def update(self, seconds: float) -> None:
        if self._evening != self._app.evening:
            self._evening = self._app.evening
            self._pond = Pond(self._vista, self._evening)
        self._pond.update(seconds, self._app.calm)

    def draw(self, canvas: Canvas, furnish: Furnish | None = None) -> None:
        self._pond.furnish = furnish
        self._pond.draw(canvas)

    def splash(self, at: Point) -> None:
        self._pond.ripple(at)
        if self._pond.is_water(self._app.display.canvas, at):
            self._app.audio.play("plop")
