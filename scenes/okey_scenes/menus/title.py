"""The title: the pond, the three friends, and one press to play."""

from functools import partial
from random import Random

from pygame import FRect, Vector2

from okey.engine import Rules
from okey.i18n import _
from okey.play.seating import against_mascots
from okey_scenes import games
from okey_scenes.app import App
from okey_scenes.backdrop import Backdrop
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.menus.rules import RulesBook
from okey_scenes.menus.settings import SettingsPanel
from okey_scenes.overlays.ask import Answer, Ask
from okey_scenes.pond import Vista
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Key, Motion, Press
from okey_scenes.ui.scene import Scene
from okey_scenes.ui.tween import pulse

SHORT_GAME = Rules(points=10)
_PADS = {"shelly": (300, 480), "hops": (640, 470), "pip": (980, 480)}
_ZOOM = 1.25
_LOGO = Vector2(640, 125)
_ANTICS = (Mood.WAVE, Mood.WAVE, Mood.CHEER, Mood.THINK)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backdrop = Backdrop(app, Vista.TITLE)
        self._puppets = [
            Puppet(name, at, _ZOOM, seed) for seed, (name, at) in enumerate(_PADS.items())
        ]
        self._puppets[1].play(Mood.WAVE, seconds=2.5)
        self._random = Random(0)
        self._next_antic = 4.0
        self._unfinished = app.store.unfinished() is not None

    def buttons(self) -> list[Button]:
        app = self.app
        plays = [
            ("play", _("Play"), partial(self._play, Rules())),
            ("short", _("Short game"), partial(self._play, SHORT_GAME)),
        ]
        if self._unfinished:
            plays.insert(0, ("continue", _("Continue"), partial(games.resume, app)))
        line = shapes.box_at((640, 572), 256 * len(plays), 80)
        buttons = [
            Button(name, box, label, action, Look.PLAIN if at else Look.GO, 34, lit=not at)
            for at, ((name, label, action), box) in enumerate(
                zip(plays, shapes.row(line, len(plays), 18), strict=True)
            )
        ]
        rules, settings = shapes.row(shapes.box_at((640, 664), 400, 58), 2, 18)
        return [
            *buttons,
            Button("rules", rules, _("Rules"), self._open_rules, shortcut=Key.RULES),
            Button("settings", settings, _("Settings"), lambda: app.push(SettingsPanel(app))),
            Button(
                "mute",
                FRect(1144, 12, 56, 52),
                "",
                lambda: app.change_settings(mute=not app.settings.mute),
                picture=icon("mute" if app.settings.mute else "sound"),
                shortcut=Key.MUTE,
            ),
            Button("quit", FRect(1212, 12, 56, 52), "", self.back, picture=icon("close")),
        ]

    def back(self) -> None:
        answers = [Answer(_("Stay")), Answer(_("Quit"), self.app.quit)]
        self.app.push(Ask(self.app, _("Leave the pond?"), _("Come back soon!"), answers))

    def touch(self, event: Input) -> None:
        if isinstance(event, Motion):
            for puppet in self._puppets:
                puppet.look_at(event.at)
        elif isinstance(event, Press):
            poked = next((p for p in self._puppets if p.box.collidepoint(event.at)), None)
            if poked:
                poked.play(Mood.POKED)
                self.app.audio.play(poked.name)
            else:
                self._backdrop.splash(event.at)

    def breathe(self, seconds: float) -> None:
        self._backdrop.update(seconds)
        if self.age > self._next_antic:
            self._next_antic = self.age + self._random.uniform(3, 6)
            puppet = self._random.choice(self._puppets)
            puppet.look_at(None)
            puppet.play(self._random.choice(_ANTICS), seconds=2)
        for puppet in self._puppets:
            puppet.update(seconds, self.app.calm)

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        bob = 0 if self.app.calm else 6 * pulse(self.age, 4)
        canvas.draw(canvas.svg("logo.svg"), _LOGO - Vector2(0, bob))
        for puppet in self._puppets:
            canvas.draw(canvas.svg("table/foot-shadow.svg", _ZOOM), puppet.at - Vector2(0, 4))
            puppet.draw(canvas)
        self.draw_buttons(canvas)

    def _play(self, rules: Rules) -> None:
        games.new_game(self.app, rules, against_mascots(person=self.app.settings.me))

    def _open_rules(self) -> None:
        self.app.push(RulesBook(self.app, Rules()))
