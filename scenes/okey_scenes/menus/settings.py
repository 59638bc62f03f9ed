"""The settings, which are remembered as soon as they change."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pygame import FRect

from okey.i18n import N_, _
from okey.play.names import LEVELS
from okey_scenes.app import App
from okey_scenes.mascots import portrait
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, Level, Row, on_off, switch

_PITCH = 60
_CHOICES_WIDTH = 356


def level_row(app: App) -> Choice[Any]:
    """The level of the mascots that the pond's player meets alone."""
    profiles, levels = app.store.profiles, {key: _(name) for key, name in LEVELS.items()}

    def choose(level: Any) -> None:
        profiles.keep_help(replace(profiles.me, level=level))

    return Choice("level", _("Mascots' skill"), levels, profiles.me.level, choose)


class SettingsPanel(Panel):
    title = N_("Settings")
    box = FRect(20, 44, 1240, 632)
    public = True
    still = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.voice.look_again()

    def buttons(self) -> list[Button]:
        silent = bool(self.app.voice.why_off)
        buttons = [
            replace(button, look=Look.RESTING)
            if silent and button.name == "read_aloud True"
            else button
            for form in self._forms()
            for button in form.buttons()
        ]
        return [*buttons, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        for card in self._cards():
            shapes.plate(canvas, card, shapes.CARD)
        forms = self._forms()
        for form in forms:
            form.draw(canvas)
        box, why_off = forms[-1].box, self.app.voice.why_off
        line = why_off or _("Hops reads the game to you. The V key switches it on and off.")
        style = text.Style(21, theme.RED if why_off else theme.INK, bool(why_off), "left")
        room = FRect(box.x, box.y + _PITCH, box.width, 2 * _PITCH - 12)
        canvas.draw(portrait(canvas, "hops", 96), (room.x + 50, room.centery))
        speaker = canvas.svg(f"icons/{'mute' if why_off else 'sound'}.svg", 1.3)
        canvas.draw(speaker, (room.x + 134, room.centery))
        text.write(
            canvas,
            line,
            FRect(room.right - _CHOICES_WIDTH, room.y, _CHOICES_WIDTH, room.height),
            style,
        )

    def _cards(self) -> list[FRect]:
        return shapes.row(self.inside(76, 7 * _PITCH + 24, margin=20), 2, 16)

    def _forms(self) -> list[Form]:
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        chatter = {"off": _("Off"), "some": _("A little"), "lots": _("A lot")}
        ponds = {"clock": _("By the clock"), "afternoon": _("Afternoon"), "evening": _("Evening")}
        seen = [
            level_row(self.app),
            self._choice("speed", _("Speed"), speeds),
            self._choice("chatter", _("Mascot chatter"), chatter),
            self._choice("reduced_motion", _("Reduced motion"), on_off()),
            self._choice("larger", _("Larger tiles and text"), on_off()),
            self._choice("full_screen", _("Full screen"), on_off()),
            self._choice("pond", _("Time of day"), ponds),
        ]
        heard = [
            self._choice("mute", _("Mute"), on_off()),
            self._volume("music", _("Music")),
            self._volume("effects", _("Effects")),
            self._volume("ambience", _("Pond sounds")),
        ]
        reading = self.app.settings.read_aloud and not self.app.voice.why_off
        aloud = [switch("read_aloud", _("Read aloud"), reading, self._read_aloud)]
        left, right = (card.inflate(-32, -36) for card in self._cards())
        columns = (seen, left), (heard, right), (aloud, right.move(0, 4 * _PITCH))
        return [Form(rows, box, _CHOICES_WIDTH, _PITCH) for rows, box in columns]

    def _read_aloud(self, on: bool) -> None:
        if not on:
            self.app.change_settings(read_aloud=False)
            return
        if self.app.voice.why_off:
            self.app.audio.play("refuse")
        self.app.start_reading()

    def _choice(self, name: str, label: str, choices: Mapping[Any, str]) -> Row:
        return Choice(name, label, choices, getattr(self.app.settings, name), self._setter(name))

    def _volume(self, name: str, label: str) -> Row:
        setting = f"{name}_volume"
        return Level(name, label, getattr(self.app.settings, setting), self._setter(setting))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})
