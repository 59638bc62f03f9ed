"""The house rules of each game, each explained in a line."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from okey.engine import Rules
from okey.engine.rules import house_rules
from okey.i18n import N_, _
from okey.play.names import game_names
from okey.words import number
from okey_scenes.app import App
from okey_scenes.menus.rules_form import Changed, length_name, preset_rows
from okey_scenes.panel import FormPanel
from okey_scenes.speech.phrasing import listed
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, Row, on_off


def rules_in_force(rules: Rules) -> list[tuple[str, str, str]]:
    """Each rule's name, its value and a note."""
    return [
        (_("Game"), game_names()[rules.game], ""),
        (_("Length"), length_name(rules.points, rules.hands), ""),
        (
            _("Teams"),
            on_off()[rules.teams],
            _("Partners sit opposite, and their scores are added."),
        ),
        *([_head_start(rules)] if rules.head_start else []),
        *(
            (_(rule.label), _(dict(rule.choices)[getattr(rules, key)]), _(rule.note))
            for key, rule in house_rules(rules.game).items()
        ),
    ]


def _head_start(rules: Rules) -> tuple[str, str, str]:
    scores = listed(*map(number, rules.starting_scores))
    note = _("The seats started on {scores}.").format(scores=scores)
    return _("Head start"), listed(*(str(points) for points in rules.head_start if points)), note


def draw_rules_in_force(canvas: Canvas, rules: Rules, box: FRect) -> None:
    lines = rules_in_force(rules)
    box.height = min(box.height, 84 * len(lines))
    for (label, value, note), line in zip(lines, shapes.column(box, len(lines), 5), strict=True):
        shapes.plate(canvas, line, shapes.CARD)
        for words, x, width, style in (
            (label, 16, 230, text.Style(22, bold=True, align="left")),
            (value, 250, 150, text.Style(22, theme.DEEP_LEAF, bold=True)),
            (note, 410, line.width - 420, text.Style(20, theme.SOFT_INK, align="left")),
        ):
            text.write(canvas, words, FRect(line.x + x, line.y, width, line.height), style)


def house_rules_button(app: App, box: FRect, rules: Rules, changed: Changed) -> Button:
    return Button("house rules", box, _("House rules"), app.opener(HouseRulesPanel, rules, changed))


class HouseRulesPanel(FormPanel):
    title = N_("House rules")

    def __init__(self, app: App, rules: Rules, changed: Changed) -> None:
        super().__init__(app)
        self._rules, self._changed = rules, changed
        self.box = shapes.box_at((640, 350), 1000, 190 + 66 * len(self._rows()))

    def _rows(self) -> list[Row]:
        rules = self._rules
        rows = preset_rows(rules, self._adopt)
        for key, rule in house_rules(rules.game).items():
            choices = {value: _(label) for value, label in rule.choices}
            value, choose = getattr(rules, key), partial(self._choose, key)
            rows.append(Choice(key, _(rule.label), choices, value, choose, _(rule.note)))
        return rows

    def form(self) -> Form:
        return Form(self._rows(), self.inside(86, 0, margin=36), 310, 66)

    def _choose(self, key: str, value: Any) -> None:
        self._adopt(replace(self._rules, **{key: value}))

    def _adopt(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)
