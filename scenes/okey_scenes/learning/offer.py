"""The first lesson's offer to read aloud, put in pictures and aloud."""

from functools import partial

from pygame import FRect, Vector2

from okey.i18n import N_, _
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas


class ReadAloudOffer(Panel):
    title = N_("Shall I read aloud to you?")
    box = shapes.box_at((640, 350), 820, 340)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hops = Puppet("hops", Vector2(self.box.x + 140, self.box.bottom - 50), 1.1)
        self._hops.play(Mood.WAVE)
        app.voice.repeat(self.spoken())

    def spoken(self) -> str:
        return _("Shall I read aloud to you? For yes, press the big gold button with the speaker.")

    def buttons(self) -> list[Button]:
        yes = FRect(self.box.x + 280, self.box.y + 96, 290, 204)
        no = FRect(yes.right + 24, yes.y + 44, 186, 160)
        return [
            Button(
                "yes",
                yes,
                _("Yes, read to me"),
                partial(self._answer, True),
                Look.GO,
                picture=icon("sound", 3.8),
            ),
            Button("no", no, _("No, thank you"), self.back, size=22, picture=icon("mute", 2.4)),
        ]

    def back(self) -> None:
        self._answer(False)

    def touch(self, event: object) -> None:
        """A stray press beside the panel is no answer."""

    def breathe(self, seconds: float) -> None:
        self._hops.update(seconds, self.app.calm)
        if self.app.voice.speaking:
            self._hops.speak(0.2)

    def update(self, seconds: float) -> None:
        # The key that switches speech on is an answer too.
        if self.app.settings.read_aloud:
            self.app.pop()

    def draw_contents(self, canvas: Canvas) -> None:
        with canvas.unmirrored(self._hops.box):
            self._hops.draw(canvas)

    def _answer(self, read_aloud: bool) -> None:
        self.app.voice.hush()
        self.app.change_settings(read_aloud=read_aloud)
        self.app.pop()
