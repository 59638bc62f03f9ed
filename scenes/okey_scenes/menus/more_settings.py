"""The settings that few people change. Like all, they are remembered as soon as they do."""

from collections.abc import Callable, Mapping
from typing import Any

from okey.i18n import N_, _
from okey_scenes.app import App
from okey_scenes.panel import FormPanel
from okey_scenes.ui import shapes
from okey_scenes.ui.form import Choice, Form, Level, Row, on_off

_PITCH = 66


def setting(app: App, name: str, label: str, choices: Mapping[Any, str]) -> Row:
    return Choice(name, label, choices, getattr(app.settings, name), _setter(app, name))


def volume(app: App, name: str, label: str) -> Row:
    key = f"{name}_volume"
    return Level(name, label, getattr(app.settings, key), _setter(app, key))


def _setter(app: App, name: str) -> Callable[[object], None]:
    return lambda value: app.change_settings(**{name: value})


class MoreSettings(FormPanel):
    title = N_("More settings")
    box = shapes.box_at((640, 360), 780, 186 + 6 * _PITCH)
    public = True

    def form(self) -> Form:
        app = self.app
        chatter = {"off": _("Off"), "some": _("A little"), "lots": _("A lot")}
        ponds = {"clock": _("By the clock"), "afternoon": _("Afternoon"), "evening": _("Evening")}
        rows = [
            volume(app, "effects", _("Effects")),
            volume(app, "ambience", _("Pond sounds")),
            setting(app, "chatter", _("Mascot chatter"), chatter),
            setting(app, "reduced_motion", _("Reduced motion"), on_off()),
            setting(app, "full_screen", _("Full screen"), on_off()),
            setting(app, "pond", _("Time of day"), ponds),
        ]
        return Form(rows, self.inside(88, 0, margin=40), 400, _PITCH)
