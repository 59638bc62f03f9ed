"""The choices that make up a table's rules, for any screen that sets one up."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from okey.engine import Rules
from okey.engine.rules import HOUSE_RULES
from okey.engine.variants import Game
from okey.i18n import _, ngettext
from okey.play.names import game_names
from okey.play.rule_choices import (
    LENGTHS,
    PRESETS,
    choices,
    first_rules,
    preset_at,
    preset_of,
    presets,
    why_idle,
)
from okey_scenes.app import App
from okey_scenes.ui.form import Choice, Idle, Row

Changed = Callable[[Rules], None]


def length_name(points: int, hands: int | None) -> str:
    if hands:
        return ngettext("{count} hand", "{count} hands", hands).format(count=hands)
    return ngettext("{points} point", "{points} points", points).format(points=points)


def summary(rules: Rules, between: str = " · ") -> str:
    """The game and its length, and then how its rules differ from the plain game's."""
    line = _("{game}, {length}, in teams") if rules.teams else _("{game}, {length}")
    line = line.format(game=game_names()[rules.game], length=length_name(rules.points, rules.hands))
    return between.join(filter(None, (line, style_name(rules))))


def style_name(rules: Rules, *besides: str) -> str:
    """The preset and the rising opening. Standard goes unsaid, as do the presets in `besides`."""
    if not presets(rules.game):
        return ""
    names = [] if preset_of(rules) in ("standard", *besides) else [preset_at(rules).name]
    if rules.rising_opening:
        names.append(HOUSE_RULES["rising_opening"].label)
    return " · ".join(map(_, names))


def preset_note(rules: Rules) -> str:
    return _(preset_at(rules).note)


def game_rows(app: App, rules: Rules, changed: Changed) -> list[Row]:
    def choose_game(game: Game) -> None:
        if game != rules.game:
            usual = app.settings.table_101 if game == "101" else first_rules(game)
            changed(replace(usual, players=rules.players, teams=rules.teams))

    game = Choice("game", _("Game"), game_names(), rules.game, choose_game)
    return [game, length_row(rules, changed)]


def length_row(rules: Rules, changed: Changed) -> Choice[str]:
    lengths = (replace(rules, **length) for length in LENGTHS[rules.game])
    options = {f"{r.hands} hands" if r.hands else f"{r.points} points": r for r in lengths}
    current = next((key for key, option in options.items() if option == rules), "")
    if rules.variant.counts_down:
        label, names = (
            _("Game length"),
            {k: length_name(r.points, r.hands) for k, r in options.items()},
        )
    else:
        label, names = _("Number of hands"), {k: str(r.hands) for k, r in options.items()}
    return Choice("length", label, names, current, lambda key: changed(options[key]))


def seat_rows(rules: Rules, changed: Changed) -> list[Row]:
    def choose_seats(seats: int) -> None:
        changed(rules.with_players(seats))

    seats = Choice("seats", _("Seats"), {n: str(n) for n in (2, 3, 4)}, rules.players, choose_seats)
    return [seats, teams_row(rules, changed)]


def teams_row(rules: Rules, changed: Changed) -> Choice[bool]:
    def choose(teams: bool) -> None:
        changed(replace(rules.with_players(4) if teams else rules, teams=teams))

    sides = {False: _("Alone"), True: _("Partners")}
    return Choice("teams", _("Sides"), sides, rules.teams, choose)


def preset_rows(rules: Rules, changed: Changed) -> list[Choice[str]]:
    """One row, or none for a game that has no presets."""
    options = {name: replace(rules, **preset) for name, preset in presets(rules.game).items()}
    row = Choice(
        "preset",
        _("Preset"),
        {name: _(PRESETS[name].name) for name in options},
        preset_of(rules),
        lambda to: changed(options[to]),
        meanings={name: _(PRESETS[name].note) for name in options},
    )
    return [row] if options else []


def house_rule_row(rules: Rules, key: str, changed: Changed) -> Row:
    def choose(value: Any) -> None:
        changed(replace(rules, **{key: value}))

    rule = HOUSE_RULES[key]
    if why := why_idle(rules, key):
        return Idle(key, _(rule.label), why, _("Not at this table"))
    return Choice(
        key, _(rule.label), choices(rules, key), getattr(rules, key), choose, _(rule.note)
    )
