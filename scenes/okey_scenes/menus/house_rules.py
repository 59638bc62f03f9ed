"""The house rules of each game, a topic at a time, and each explained in a line."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_, _
from okey.play.rule_choices import PRESETS, topics
from okey_scenes.app import App
from okey_scenes.menus import rules_form
from okey_scenes.menus.rules_form import Changed
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, option
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Form, Idle

_PITCH = 84
_TAB = 236, 94


def house_rules_button(app: App, box: FRect, rules: Rules, changed: Changed) -> Button:
    """Its second line tells of what a row of presets beside it cannot show."""
    unseen = rules_form.style_name(rules, *PRESETS)
    label, size = (f"{_('House rules')}\n{unseen}", 19) if unseen else (_("House rules"), 24)
    return Button("house rules", box, label, app.opener(HouseRulesPanel, rules, changed), size=size)


class HouseRulesPanel(Panel):
    title = N_("House rules")

    def __init__(self, app: App, rules: Rules, changed: Changed) -> None:
        super().__init__(app)
        self._rules, self._changed = rules, changed
        self._topics = topics(rules.game)
        self._topic = next(iter(self._topics))
        self._has_tabs = len(self._topics) > 1
        self._rows = max(len(topic.rules) for topic in self._topics.values())
        self._top = 164 if self._preset().rows else 80
        height = self._top + self._rows * _PITCH + 112
        self.box = shapes.box_at((640, 358), 1220 if self._has_tabs else 1000, height)

    def spoken(self) -> str:
        topic = _(self._topics[self._topic].name) if self._has_tabs else ""
        idle = [row for row in self._form().rows if isinstance(row, Idle)]
        return joined(self.heading(), topic, *(f"{row.label}: {row.note}" for row in idle))

    def buttons(self) -> list[Button]:
        rows = self._form().buttons()
        return [*self._preset().buttons(), *self._tabs(), *rows, self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        self._preset().draw(canvas)
        shapes.plate(canvas, self._card(), shapes.CARD)
        self._form().draw(canvas)

    def _preset(self) -> Form:
        note = rules_form.preset_note(self._rules)
        rows = [replace(row, note=note) for row in rules_form.preset_rows(self._rules, self._adopt)]
        return Form(rows, self.inside(92, 0, 40), 500, note_height=54)

    def _card(self) -> FRect:
        card = self.inside(self._top, self._rows * _PITCH + 12, 24)
        tabs = (_TAB[0] + 12) * self._has_tabs
        return FRect(card.x + tabs, card.y, card.width - tabs, card.height)

    def _tabs(self) -> list[Button]:
        x, y = self.box.x + 24, self._card().y
        return [
            option(
                f"topic {name}",
                FRect((x, y + at * (_TAB[1] + 10)), _TAB),
                _(topic.name),
                partial(self._turn_to, name),
                name == self._topic,
            )
            for at, (name, topic) in enumerate(self._topics.items())
            if self._has_tabs
        ]

    def _form(self) -> Form:
        keys, card = self._topics[self._topic].rules, self._card()
        rows = [rules_form.house_rule_row(self._rules, key, self._adopt) for key in keys]
        return Form(rows, FRect(card.x + 18, card.y + 24, card.width - 34, 0), 330, _PITCH, 54)

    def _turn_to(self, topic: str) -> None:
        self._topic = topic

    def _adopt(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)
