"""The house rules of each game, each explained in a line."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pygame import FRect

from okey.engine import CAFE, Rules
from okey.i18n import N_, _
from okey.play.names import game_names
from okey_scenes.app import App
from okey_scenes.menus.rules_form import length_name
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form, Row, on_off


@dataclass(frozen=True, slots=True)
class HouseRule:
    key: str
    label: str
    note: str
    choices: dict[Any, str] = field(default_factory=lambda: {False: N_("Off"), True: N_("On")})


HOUSE_RULES = {
    "classic": (
        HouseRule(
            "pairs_double", N_("Pairs score double"), N_("Seven pairs take 4 points, not 2.")
        ),
        HouseRule(
            "show_indicator",
            N_("Show the indicator"),
            N_("Its twin, shown on your first turn, costs each opponent 1."),
        ),
    ),
    "101": (
        HouseRule(
            "run_12_13_1", N_("12-13-1 is a run"), N_("A 1 may follow 13. It is still worth 1.")
        ),
        HouseRule(
            "add_on_opening_turn",
            N_("Add as you open"),
            N_("You may add and swap in the same turn as you open."),
        ),
        HouseRule(
            "pairs_after_sets",
            N_("Pairs after sets"),
            N_("Once someone opens with pairs, every open player may lay them."),
        ),
        HouseRule(
            "okey_swap",
            N_("Swap for an okey"),
            N_("Win an okey from the table, and replay it at once or keep it."),
            {"off": N_("Off"), "replay": N_("Replay"), "keep": N_("Keep")},
        ),
        HouseRule(
            "rising_opening",
            N_("Rising opening"),
            N_("Each opening must beat the best so far by a point or a pair."),
        ),
    ),
}


def presets() -> dict[str, dict[str, Any]]:
    standard = {rule.key: getattr(Rules(game="101"), rule.key) for rule in HOUSE_RULES["101"]}
    return {"standard": standard, "cafe": standard | dict(CAFE)}


def preset_choice(rules: Rules, changed: Callable[[Rules], None]) -> Choice[str]:
    """Neither preset is chosen when the rules are the table's own."""
    sets = presets()
    current = next((name for name in sets if replace(rules, **sets[name]) == rules), "")
    labels = {"standard": _("Standard"), "cafe": _("Café")}
    return Choice(
        "preset", _("Preset"), labels, current, lambda to: changed(replace(rules, **sets[to]))
    )


def draw_rules_in_force(canvas: Canvas, rules: Rules, box: FRect) -> None:
    lines = [
        (_("Game"), game_names()[rules.game], ""),
        (_("Length"), length_name(rules.points, rules.hands), ""),
        (
            _("Teams"),
            on_off()[rules.teams],
            _("Partners sit opposite, and their scores are added."),
        ),
        *(
            (_(rule.label), _(rule.choices[getattr(rules, rule.key)]), _(rule.note))
            for rule in HOUSE_RULES[rules.game]
        ),
    ]
    box.height = min(box.height, 84 * len(lines))
    for (label, value, note), line in zip(lines, shapes.column(box, len(lines), 5), strict=True):
        shapes.plate(canvas, line, shapes.CARD)
        for words, x, width, style in (
            (label, 16, 230, text.Style(22, bold=True, align="left")),
            (value, 250, 150, text.Style(22, theme.DEEP_LEAF, bold=True)),
            (note, 410, line.width - 420, text.Style(20, theme.SOFT_INK, align="left")),
        ):
            text.write(canvas, words, FRect(line.x + x, line.y, width, line.height), style)


class HouseRulesPanel(Panel):
    def __init__(self, app: App, rules: Rules, changed: Callable[[Rules], None]) -> None:
        super().__init__(app)
        self._rules, self._changed = rules, changed
        self.box = shapes.box_at((640, 350), 1000, 190 + 66 * len(self._rows()))

    def heading(self) -> str:
        return _("House rules")

    def buttons(self) -> list[Button]:
        return [*self._form().buttons(), self.done_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        self._form().draw(canvas)

    def _rows(self) -> list[Row]:
        rules = self._rules
        rows: list[Row] = [preset_choice(rules, self._adopt)] if rules.game == "101" else []
        for rule in HOUSE_RULES[rules.game]:
            choices = {value: _(label) for value, label in rule.choices.items()}
            value, choose = getattr(rules, rule.key), partial(self._choose, rule.key)
            rows.append(Choice(rule.key, _(rule.label), choices, value, choose, _(rule.note)))
        return rows

    def _form(self) -> Form:
        box = FRect(self.box.x + 36, self.box.y + 86, self.box.width - 72, 0)
        return Form(self._rows(), box, 310, 66)

    def _choose(self, key: str, value: Any) -> None:
        self._adopt(replace(self._rules, **{key: value}))

    def _adopt(self, rules: Rules) -> None:
        self._rules = rules
        self._changed(rules)
