"""The title: the pond, the three friends, and one press to play."""

from contextlib import nullcontext
from functools import partial
from random import Random

from pygame import FRect, Vector2

from okey.i18n import _
from okey.mascots import MASCOTS
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.mascots.rig import load_rig
from okey_scenes.menus.leaders_sign import LeadersSign
from okey_scenes.menus.owner_sign import OwnerSign
from okey_scenes.menus.title_menu import TitleMenu
from okey_scenes.pond import Vista
from okey_scenes.pond_scene import PondScene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.button import Button, art, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Key, Motion, Press
from okey_scenes.ui.tween import between, overshoot, pulse

_HOST, _RIGHT, _LEFT, *_OTHERS = MASCOTS
_PADS = {_HOST: (640, 470), _LEFT: (300, 480), _RIGHT: (980, 480)}
_ZOOM = 1.25
_LOGO = Vector2(640, 125)
_ANTICS = (Mood.WAVE, Mood.WAVE, Mood.CHEER, Mood.THINK)
_ENTRANCE_GAP = 0.12
_ENTRANCE_SECONDS = 0.4
_OFFER = FRect(736, 214, 204, 102)


class Title(PondScene):
    vista = Vista.TITLE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._puppets: list[Puppet] = []
        self._random = Random(0)
        self._next_antic = 4.0
        self._menu = TitleMenu(app)
        self._was_covered = False
        self._opens_the_window = not app.scenes
        self._owner = OwnerSign(app)
        self._leaders = LeadersSign(app)
        app.ahead.do(app.routes.preparing_the_rest())

    def spoken(self) -> str:
        named = self.app.store.profiles.me.name
        return joined(_("Pond Okey"), self._owner.spoken() if named else "", self._menu.spoken())

    def buttons(self) -> list[Button]:
        signs = [self._owner.button(), *self._leaders.buttons()]
        return [*self._menu.buttons(), *self._corner_buttons(), *signs]

    def back(self) -> None:
        from okey_scenes.ask import Answer, Ask

        answers = [Answer(_("Stay")), Answer(_("Quit"), self.app.quit)]
        self.app.push(Ask(self.app, _("Leave the pond?"), _("Come back soon!"), answers))

    def touch(self, event: Input) -> None:
        if isinstance(event, Motion):
            for puppet in self._puppets:
                puppet.look_at(event.at)
        elif isinstance(event, Press):
            poked = next((p for p in self._puppets if p.box.collidepoint(event.at)), None)
            if self._is_first_start and _OFFER.collidepoint(event.at):
                self.app.routes.learn()
            elif poked:
                poked.play(Mood.POKED)
                self.app.audio.play(poked.name)
                if self._is_first_start and poked.name == _HOST and not self.app.settings.mute:
                    self.app.voice.repeat(self._menu.spoken())
            else:
                self.splash(event)

    def breathe(self, seconds: float) -> None:
        super().breathe(seconds)
        if self._was_covered and self.app.scene is self:
            # A game may have been given up meanwhile.
            self._menu = TitleMenu(self.app)
        self._was_covered = self.app.scene is not self
        if self._leaders.is_stale:
            self._leaders = LeadersSign(self.app)
        # They hop in one by one, which also lets the window show before they are all drawn.
        for seed, (name, at) in enumerate(_PADS.items()):
            if seed == len(self._puppets) and self.age > _ENTRANCE_GAP * (seed + 0.5):
                # Reading its file is a frame's work, and so is its first drawing.
                load_rig(name)
            if seed == len(self._puppets) and self.age > _ENTRANCE_GAP * (seed + 1):
                self._puppets.append(Puppet(name, at, _ZOOM, seed))
                self._puppets[-1].play(Mood.WAVE, seconds=2)
                self.arrive()
        if self.age > self._next_antic:
            self._next_antic = self.age + self._random.uniform(3, 6)
            puppet = self._random.choice(self._puppets)
            puppet.look_at(None)
            puppet.play(self._random.choice(_ANTICS), seconds=2)
        for puppet in self._puppets:
            puppet.update(seconds, self.app.calm)

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        if self._opens_the_window and self.app.ahead.on:
            self._opens_the_window = False
            self._draw_first_frame(canvas)
            return
        bob = 0 if self.app.calm else 6 * pulse(self.age, 4)
        canvas.draw(canvas.svg("logo.svg"), _LOGO - Vector2(0, bob))
        for at, puppet in enumerate(self._puppets):
            self._draw_entering(canvas, puppet, self.age - _ENTRANCE_GAP * (at + 1))
        if self._is_first_start and self.age > 1:
            offer = _("New to Okey? Press Learn, and I'll teach you!")
            draw_bubble(canvas, offer, _OFFER, (700, 280))
        self.draw_buttons(canvas)
        with canvas.mirrored(self.mirrored):
            self._menu.draw(canvas)
            self._owner.draw(canvas)
            self._leaders.draw(canvas)

    @property
    def _is_first_start(self) -> bool:
        return self._menu.suggested == "learn" and not self.app.store.profiles.current.lessons

    def _draw_first_frame(self, canvas: Canvas) -> None:
        """The window opens with the logo and the buttons. The rest follows, with the mascots."""
        with canvas.within(None):
            canvas.draw(canvas.svg("logo.svg"), _LOGO)
            self.draw_buttons(canvas)
            with canvas.mirrored(self.mirrored):
                self._menu.draw_labels(canvas)

    def _draw_entering(self, canvas: Canvas, puppet: Puppet, age: float) -> None:
        """Up from behind the lily pad."""
        risen = 1 if self.app.calm else overshoot(between(age, 0, _ENTRANCE_SECONDS))
        canvas.draw(canvas.svg("table/foot-shadow.svg", _ZOOM), puppet.at - Vector2(0, 4))
        sunk = canvas.above(puppet.at.y) if risen < 1 else nullcontext()
        with sunk, canvas.shifted(Vector2(0, (1 - risen) * puppet.box.height)):
            puppet.draw(canvas)

    def _corner_buttons(self) -> list[Button]:
        app, routes = self.app, self.app.routes
        settings, rules = FRect(12, 12, 170, 52), FRect(190, 12, 150, 52)
        language, mute, leave = shapes.row(FRect(1076, 12, 192, 52), 3)
        silence = partial(app.change_settings, mute=not app.settings.mute)
        sound = icon("mute" if app.settings.mute else "sound")
        globe, cog, book = icon("globe"), art("menu/cog", 0.6), art("menu/book", 0.6)
        return [
            Button("settings", settings, _("Settings"), routes.settings, size=22, picture=cog),
            Button(
                "rules", rules, _("Rules"), routes.rules, size=22, shortcut=Key.RULES, picture=book
            ),
            Button("language", language, "", routes.language, picture=globe, spoken=_("Language")),
            Button("mute", mute, "", silence, picture=sound, shortcut=Key.MUTE, spoken=_("Mute")),
            Button("quit", leave, "", self.back, picture=icon("close"), spoken=_("Quit")),
        ]
