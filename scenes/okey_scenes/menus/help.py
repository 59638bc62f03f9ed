"""The help that one person has asked for. Each seat has its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from okey.i18n import N_, _
from okey.play.names import LEVELS
from okey.play.seating import Experience, Player
from okey.progress.experience import AIDS, with_experience
from okey.progress.help_words import EXPERIENCES, HELPS, NOTES
from okey_scenes.app import App
from okey_scenes.menus import help_art
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, option
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, switch

_PITCH = 85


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


class HelpPanel(Panel):
    title = N_("Help for me")
    box = FRect(20, 10, 1240, 698)
    public = True

    def __init__(self, app: App, player: Player, changed: Callable[[Player], None]) -> None:
        super().__init__(app)
        self._player, self._changed = player, changed

    def spoken(self) -> str:
        return joined(self.heading(), help_art.which_to_press())

    def buttons(self) -> list[Button]:
        choices = experience_buttons(self._player, self.inside(70, 84, 170), self._adopt, 64)
        switches = (button for form in self._forms() for button in form.buttons())
        return [*choices, *switches, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        for card in self._cards():
            shapes.plate(canvas, card, shapes.CARD)
        for form in self._forms():
            form.draw(canvas)
            for row, centre in zip(form.rows, form.margin(), strict=True):
                name = self._player.level if row.name == "level" else row.name
                canvas.draw(help_art.sprite(canvas, name, 52), centre)
        aids = self._cards()[1]
        line = _("For the feel of a real café table, switch these three off.")
        box = FRect(aids.x + 20, aids.y + 8, aids.width - 40, 62)
        text.write(canvas, line, box, text.Style(22, theme.DEEP_LEAF, bold=True))

    def _cards(self) -> list[FRect]:
        """Hops' help, the table's aids, and the mascots' skill."""
        helps, rest = shapes.row(self.inside(166, 5 * _PITCH + 10, 20), 2, 14)
        aids = FRect(rest.topleft, (rest.width, 4 * _PITCH - 6))
        return [helps, aids, FRect(rest.x, aids.bottom + 10, rest.width, _PITCH + 6)]

    def _forms(self) -> list[Form]:
        player, levels = self._player, {level: _(name) for level, name in LEVELS.items()}
        rows = [
            switch(name, _(label), getattr(player, name), partial(self._set, name), _(NOTES[name]))
            for name, label in HELPS.items()
        ]
        choose, note = partial(self._set, "level"), _("From the next game on.")
        level = Choice("level", _("Mascots' skill"), levels, player.level, choose, note)
        helps, aids, skill = (
            FRect(card.x + 70, card.y + 22, card.width - 84, 0) for card in self._cards()
        )
        return [
            Form([row for row in rows if row.name not in AIDS], helps, 176, _PITCH, 54),
            Form([row for row in rows if row.name in AIDS], aids.move(0, 70), 176, _PITCH, 54),
            Form([level], skill, 268, _PITCH, 54),
        ]

    def _set(self, name: str, value: Any) -> None:
        self._adopt(replace(self._player, **{name: value}))

    def _adopt(self, player: Player) -> None:
        self._player = player
        self._changed(player)
