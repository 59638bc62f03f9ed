"""The settings, which are remembered as soon as they change."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect

from okey.i18n import N_, _
from okey.play.names import LEVELS
from okey_scenes.panel import FormPanel
from okey_scenes.ui.form import Choice, Form, Level, Row, on_off


class SettingsPanel(FormPanel):
    title = N_("Settings")
    box = FRect(270, 14, 740, 688)

    def form(self) -> Form:
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        chatter = {"off": _("Off"), "some": _("A little"), "lots": _("A lot")}
        ponds = {"clock": _("By the clock"), "afternoon": _("Afternoon"), "evening": _("Evening")}
        rows = [
            self._choice("level", _("Mascots' skill"), {key: _(LEVELS[key]) for key in LEVELS}),
            self._choice("speed", _("Speed"), speeds),
            self._choice("reduced_motion", _("Reduced motion"), on_off()),
            self._choice("larger", _("Larger tiles and text"), on_off()),
            self._choice("full_screen", _("Full screen"), on_off()),
            self._choice("pond", _("Time of day"), ponds),
            self._choice("chatter", _("Mascot chatter"), chatter),
            self._choice("mute", _("Mute"), on_off()),
            self._volume("effects", _("Effects")),
            self._volume("ambience", _("Pond sounds")),
        ]
        return Form(rows, FRect(self.box.x + 36, self.box.y + 74, 668, 0), 420, 52)

    def _choice(self, name: str, label: str, choices: Mapping[Any, str]) -> Row:
        return Choice(name, label, choices, getattr(self.app.settings, name), self._setter(name))

    def _volume(self, name: str, label: str) -> Row:
        setting = f"{name}_volume"
        return Level(name, label, getattr(self.app.settings, setting), self._setter(setting))

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})
