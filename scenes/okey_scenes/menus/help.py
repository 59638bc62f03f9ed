"""The help that one person has asked for. Each seat has its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from okey.i18n import N_, _
from okey.play.seating import Player
from okey_scenes.app import App
from okey_scenes.panel import FormPanel
from okey_scenes.ui.form import Form, switch

_HELPS = (
    ("hints", N_("Teach me"), N_("A button that asks Hops what to do, and why.")),
    ("helper", N_("Helper"), N_("Shows how near a classic finish is, and which tiles help.")),
    ("auto_sort", N_("Sort for me"), N_("Tidies the rack whenever a tile arrives.")),
    (
        "take_back",
        N_("Take back"),
        N_("A few seconds to undo a throw, while the next player waits."),
    ),
)


class HelpPanel(FormPanel):
    title = N_("Help at the table")
    box = FRect(210, 130, 860, 450)

    def __init__(self, app: App, player: Player, changed: Callable[[Player], None]) -> None:
        super().__init__(app)
        self._player, self._changed = player, changed

    def form(self) -> Form:
        rows = [
            switch(name, _(label), getattr(self._player, name), partial(self._set, name), _(note))
            for name, label, note in _HELPS
        ]
        return Form(rows, self.inside(86, 0, margin=36), 210, 66)

    def _set(self, name: str, value: Any) -> None:
        self._player = replace(self._player, **{name: value})
        self._changed(self._player)
