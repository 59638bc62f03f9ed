"""A scene with the pond behind it, at the time of day that the settings ask for."""

from okey_scenes.app import App
from okey_scenes.pond import Pond, Vista
from okey_scenes.scene import Scene
from okey_scenes.ui.input import Input, Press


class PondScene(Scene):
    vista = Vista.OPEN

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pond = Pond(self.vista, app.evening)

    def breathe(self, seconds: float) -> None:
        if self.pond.evening != self.app.evening:
            self.pond = Pond(self.vista, self.app.evening)
        self.pond.update(seconds, self.app.calm)

    def splash(self, event: Input) -> None:
        if isinstance(event, Press):
            self.pond.ripple(event.at)
            if self.pond.is_water(self.app.display.canvas, event.at):
                self.app.audio.play("plop")
