"""The rule book's page of what has been agreed at this table."""

from pygame import FRect

from okey.engine import Rules
from okey.engine.rules import HOUSE_RULES
from okey.i18n import _
from okey.play.rule_choices import choices, preset_at, presets, topics, why_idle
from okey.words import number
from okey_scenes.menus.rules_form import preset_note, summary
from okey_scenes.speech.phrasing import joined, listed
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas

_TOPIC = text.Style(21, bold=True)
_LABEL = text.Style(20, align="left")
_VALUE = text.Style(20, theme.DEEP_LEAF, bold=True, align="right")
_OFF = text.Style(20, theme.SOFT_INK, align="right")
_NOTE = text.Style(20, theme.SOFT_INK, align="left")
_HEAD = 116
_PITCH = 66


def spoken(rules: Rules) -> str:
    keys = (key for listing in _in_force(rules).values() for key in listing)
    lines = (f"{_(HOUSE_RULES[key].label)}: {_value(rules, key)}" for key in keys)
    return joined(summary(rules), *_notes(rules), *lines)


def draw(canvas: Canvas, rules: Rules, box: FRect) -> None:
    text.write(
        canvas, summary(rules), FRect(box.topleft, (box.width, 40)), text.Style(28, bold=True)
    )
    notes = FRect(box.x, box.y + 40, box.width, _HEAD - 44)
    text.write(canvas, " ".join(_notes(rules)), notes, text.Style(21, theme.SOFT_INK))
    listings = _in_force(rules)
    room = FRect(box.x, box.y + _HEAD, box.width, box.height - _HEAD)
    for (name, keys), card in zip(
        listings.items(), shapes.row(room, len(listings), 10), strict=True
    ):
        alone = len(listings) == 1
        if alone:
            card.height = 48 + _PITCH * len(keys)
        shapes.plate(canvas, card, shapes.CARD)
        text.write(canvas, name, FRect(card.x + 8, card.y + 4, card.width - 16, 36), _TOPIC)
        for at, key in enumerate(keys):
            line = FRect(card.x + 12, card.y + 42 + at * _PITCH, card.width - 24, _PITCH - 2)
            _draw_rule(canvas, rules, key, line, explained=alone)


def _draw_rule(canvas: Canvas, rules: Rules, key: str, line: FRect, *, explained: bool) -> None:
    rule = HOUSE_RULES[key]
    shapes.plate(canvas, FRect(line.topleft, (line.width, 2)), shapes.Plate(theme.SAND, edge=None))
    value = FRect(line.right - 92, line.y, 92, line.height)
    label = FRect(line.topleft, (260 if explained else line.width - 98, line.height))
    off = getattr(rules, key) in (False, None, "off")
    text.write(canvas, _(rule.label), label, _LABEL)
    text.write(canvas, _value(rules, key), value, _OFF if off else _VALUE)
    if explained:
        note = FRect(label.topright, (value.x - label.right, line.height))
        text.write(canvas, _(rule.note), note, _NOTE)


def _in_force(rules: Rules) -> dict[str, list[str]]:
    """By topic, the house rules that mean something at this table."""
    return {
        _(topic.name): [key for key in topic.rules if not why_idle(rules, key)]
        for topic in topics(rules.game).values()
    }


def _value(rules: Rules, key: str) -> str:
    return choices(rules, key)[getattr(rules, key)]


def _notes(rules: Rules) -> list[str]:
    notes = []
    if presets(rules.game):
        notes.append(f"{_(preset_at(rules).name)}: {preset_note(rules)}")
    if rules.teams:
        notes.append(_("Partners sit opposite, and their scores are added."))
    if rules.head_start:
        scores = listed(*map(number, rules.starting_scores))
        started = _("The seats started on {scores}.").format(scores=scores)
        head_start = _("Head start")
        notes.append(f"{head_start}: {started}")
    return notes
