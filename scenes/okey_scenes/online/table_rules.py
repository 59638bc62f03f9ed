"""The panel on which a host changes the game."""

from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_
from okey_scenes.app import App
from okey_scenes.menus import rules_form
from okey_scenes.menus.house_rules import house_rules_button
from okey_scenes.online.wishes import Wishes
from okey_scenes.panel import FormPanel
from okey_scenes.ui.button import Button
from okey_scenes.ui.form import Form


class TableRules(FormPanel):
    """The host's choice of game. The server hears of it when the panel is closed."""

    title = N_("Change the game")
    box = FRect(230, 100, 820, 510)

    def __init__(self, app: App, wishes: Wishes) -> None:
        super().__init__(app)
        self._wishes, self._rules = wishes, wishes.lobby.rules

    def buttons(self) -> list[Button]:
        house, done = self.foot(2, 280)
        return [
            *self.form().buttons(),
            house_rules_button(self.app, house, self._rules, self._change),
            self.done_button(done),
        ]

    def back(self) -> None:
        super().back()
        if self._rules != self._wishes.lobby.rules:
            self._wishes.set_rules(self._rules)

    def form(self) -> Form:
        rules, changed = self._rules, self._change
        rows = [
            *rules_form.game_rows(self.app, rules, changed),
            *rules_form.seat_rows(rules, changed),
            *rules_form.preset_rows(rules, changed),
        ]
        return Form(rows, self.inside(88, 0, margin=36), 540, 62)

    def _change(self, rules: Rules) -> None:
        self._rules = rules
