"""The settings that most people want, each with its picture. The rest are one press further."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from okey import i18n
from okey.i18n import N_, _
from okey.languages import own_name
from okey.play.names import LEVELS
from okey_scenes.app import App
from okey_scenes.mascots import portrait
from okey_scenes.menus import help_art
from okey_scenes.menus.more_settings import MoreSettings, setting, volume
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, on_off, switch
from okey_scenes.ui.sprite import Sprite

_PITCH = 66
_CHOICES_WIDTH = 356
_ICONS = {"music": "music", "speed": "hurry", "larger": "eye", "language": "globe"}


def level_row(app: App) -> Choice[Any]:
    """The level of the mascots that the pond's player meets alone."""
    profiles, levels = app.store.profiles, {key: _(name) for key, name in LEVELS.items()}

    def choose(level: Any) -> None:
        profiles.keep_help(replace(profiles.me, level=level))

    return Choice("level", _("Mascots' skill"), levels, profiles.me.level, choose)


class SettingsPanel(Panel):
    title = N_("Settings")
    box = FRect(170, 28, 940, 664)
    public = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.voice.look_again()

    def buttons(self) -> list[Button]:
        silent = bool(self.app.voice.why_off)
        buttons = [
            replace(button, look=Look.RESTING)
            if silent and button.name == "read_aloud True"
            else button
            for button in self._form().buttons()
        ]
        box = FRect(self.box.right - 288, self.foot()[0].y, 260, 58)
        further = self.app.opener(MoreSettings)
        buttons.append(Button("more", box, _("More settings"), further, picture=icon("dots")))
        return [*buttons, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        shapes.plate(canvas, self._card, shapes.CARD)
        form = self._form()
        form.draw(canvas)
        for row, centre in zip(form.rows, form.margin(), strict=True):
            canvas.draw(self._picture(canvas, row.name), centre)

    @property
    def _card(self) -> FRect:
        return self.inside(76, 7 * _PITCH + 22)

    def _form(self) -> Form:
        app, why_off = self.app, self.app.voice.why_off
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        reading = app.settings.read_aloud and not why_off
        about = why_off or _("Hops reads the game to you. Key: V")
        picker = {"picker": own_name(i18n.language())}
        rows = [
            setting(app, "mute", _("Sound"), {True: _("Off"), False: _("On")}),
            volume(app, "music", _("Music")),
            replace(
                switch("read_aloud", _("Read aloud"), reading, self._read_aloud, about),
                meanings={False: "", True: why_off},
            ),
            setting(app, "speed", _("Speed"), speeds),
            replace(level_row(app), note=_("From the next game on.")),
            setting(app, "larger", _("Larger tiles and text"), on_off()),
            Choice("language", _("Language"), picker, "", lambda _key: app.routes.language()),
        ]
        card = self._card
        box = FRect(card.x + 80, card.y + 20, card.width - 100, 0)
        return Form(rows, box, _CHOICES_WIDTH, _PITCH, 48)

    def _picture(self, canvas: Canvas, row: str) -> Sprite:
        if row == "read_aloud":
            return portrait(canvas, "hops", 52)
        if row == "level":
            return help_art.sprite(canvas, self.app.store.profiles.me.level, 48)
        sound = "mute" if self.app.settings.mute else "sound"
        return canvas.svg(f"icons/{_ICONS.get(row, sound)}.svg", 1.2)

    def _read_aloud(self, on: bool) -> None:
        if not on:
            self.app.change_settings(read_aloud=False)
            return
        if self.app.voice.why_off:
            self.app.audio.play("refuse")
        self.app.start_reading()
