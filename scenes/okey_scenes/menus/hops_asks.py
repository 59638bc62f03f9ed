"""A panel on which Hops puts a question to one person."""

from pygame import FRect

from okey.i18n import _
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input
from okey_scenes.ui.press_guard import SETTLING_SECONDS, PressGuard

_ZOOM = 0.82
_MOUTHFUL = 0.2


class HopsAsks(Panel):
    """Hops stands at one side, and the person's own animal at the other."""

    box = FRect(30, 50, 1220, 620)
    public = True
    mood = Mood.WAVE

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self._guard = PressGuard()
        left, right = (self.seen(self._place(side)).midbottom for side in (-1, 1))
        self._hops = Puppet("hops", left, _ZOOM)
        self._puppets = self._hops, people.puppet_of(app, player, right, _ZOOM, seed=1)
        for puppet in self._puppets:
            puppet.play(self.mood, seconds=2)

    @property
    def middle(self) -> FRect:
        """The room between the two."""
        return self.inside(88, 420, margin=218)

    def buttons(self) -> list[Button]:
        if self.app.voice.why_off:
            return []
        box = shapes.box_at((self._place(-1).centerx, self.box.y + 140), 72, 64)
        return [Button("say", box, "", self._say, picture=icon("sound"), spoken=_("Say it again"))]

    def handle(self, event: Input) -> None:
        if self._guard.lets(event, self.age > SETTLING_SECONDS):
            super().handle(event)

    def touch(self, event: Input) -> None:
        """A stray tap beside the panel is no answer."""

    def breathe(self, seconds: float) -> None:
        if self.app.voice.speaking:
            self._hops.speak(_MOUTHFUL)
        for puppet in self._puppets:
            puppet.update(seconds, self.app.calm)

    def draw_contents(self, canvas: Canvas) -> None:
        with canvas.mirrored(False):
            for puppet in self._puppets:
                canvas.draw(canvas.svg("pond/seat-pad.svg", 0.72), puppet.at)
                puppet.draw(canvas)

    def _say(self) -> None:
        self.app.voice.repeat(self.spoken())

    def _place(self, side: int) -> FRect:
        return shapes.box_at((self.box.centerx + side * 496, self.box.y + 380), 2, 2)
