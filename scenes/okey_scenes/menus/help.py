"""The help that one person has asked for. Each seat has its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from okey.i18n import N_, _
from okey.play.names import LEVELS
from okey.play.seating import Experience, Player
from okey.progress.experience import with_experience
from okey_scenes.app import App
from okey_scenes.menus import help_art
from okey_scenes.menus.help_art import EXPERIENCES, HELPS
from okey_scenes.panel import FormPanel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, option
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, Row, switch

_NOTES = {
    "advice": N_("Hops shows a good move without being asked."),
    "auto_sort": N_("Tidies the rack whenever a tile arrives."),
    "take_back": N_("A few seconds to undo a throw, while the next player waits."),
    "hints": N_("A button that asks Hops what to do, and why."),
    "helper": N_("Shows how near a classic finish is, and which tiles help."),
}


def experience_buttons(
    player: Player, box: FRect, changed: Callable[[Player], None], picture_size: float
) -> list[Button]:
    def choose(experience: Experience) -> None:
        changed(with_experience(player, experience))

    return [
        replace(
            option(key, cell, _(name), partial(choose, key), key == player.experience),
            picture=help_art.picture(key, picture_size),
        )
        for (key, name), cell in zip(EXPERIENCES.items(), shapes.row(box, 3, 8), strict=True)
    ]


class HelpPanel(FormPanel):
    title = N_("Help for me")
    box = FRect(150, 14, 980, 690)
    public = True

    def __init__(self, app: App, player: Player, changed: Callable[[Player], None]) -> None:
        super().__init__(app)
        self._player, self._changed = player, changed

    def spoken(self) -> str:
        return joined(self.heading(), help_art.which_to_press())

    def buttons(self) -> list[Button]:
        choices = experience_buttons(self._player, self.inside(76, 100, 36), self._adopt, 76)
        return [*choices, *super().buttons()]

    def form(self) -> Form:
        player, levels = self._player, {level: _(name) for level, name in LEVELS.items()}
        note = _("From the next game on.")
        rows: list[Row] = [
            switch(name, _(label), getattr(player, name), partial(self._set, name), _(_NOTES[name]))
            for name, label in HELPS.items()
        ]
        choose = partial(self._set, "level")
        rows.append(Choice("level", _("Mascots' skill"), levels, player.level, choose, note))
        return Form(rows, FRect(self.box.x + 104, self.box.y + 200, 840, 0), 297, 66)

    def draw_contents(self, canvas: Canvas) -> None:
        form = self.form()
        form.draw(canvas)
        for at, name in enumerate((*HELPS, self._player.level)):
            centre = form.box.x - 40, form.box.y + 24 + at * form.pitch
            canvas.draw(help_art.sprite(canvas, name, 52), centre)

    def _set(self, name: str, value: Any) -> None:
        self._adopt(replace(self._player, **{name: value}))

    def _adopt(self, player: Player) -> None:
        self._player = player
        self._changed(player)
