"""The choices that make up a table's rules, for any screen that sets one up."""

from collections.abc import Callable
from dataclasses import replace

from okey.engine import Rules
from okey.engine.variants import Game
from okey.i18n import _, ngettext
from okey.play.names import game_names
from okey.play.rule_choices import LENGTHS, PRESET_NAMES, first_rules, presets
from okey_scenes.ui.form import Choice, Row, switch

Changed = Callable[[Rules], None]


def length_name(points: int, hands: int | None) -> str:
    if hands:
        return ngettext("{count} hand", "{count} hands", hands).format(count=hands)
    return ngettext("{points} point", "{points} points", points).format(points=points)


def summary(rules: Rules) -> str:
    line = _("{game}, {length}, in teams") if rules.teams else _("{game}, {length}")
    return line.format(game=game_names()[rules.game], length=length_name(rules.points, rules.hands))


def game_rows(rules: Rules, changed: Changed) -> list[Row]:
    def choose_game(game: Game) -> None:
        if game != rules.game:
            changed(replace(first_rules(game), players=rules.players, teams=rules.teams))

    lengths = (replace(rules, **length) for length in LENGTHS[rules.game])
    options = {f"{r.hands} hands" if r.hands else f"{r.points} points": r for r in lengths}
    labels = {key: length_name(option.points, option.hands) for key, option in options.items()}
    current = _chosen(options, rules)
    return [
        Choice("game", _("Game"), game_names(), rules.game, choose_game),
        Choice("length", _("Length"), labels, current, lambda key: changed(options[key])),
    ]


def seat_rows(rules: Rules, changed: Changed) -> list[Row]:
    def choose_seats(seats: int) -> None:
        changed(rules.with_players(seats))

    def choose_teams(teams: bool) -> None:
        changed(replace(rules.with_players(4) if teams else rules, teams=teams))

    return [
        Choice("seats", _("Seats"), {n: str(n) for n in (2, 3, 4)}, rules.players, choose_seats),
        switch("teams", _("Teams"), rules.teams, choose_teams),
    ]


def preset_rows(rules: Rules, changed: Changed) -> list[Row]:
    """One row, or none for a game that has no presets."""
    options = {name: replace(rules, **preset) for name, preset in presets(rules.game).items()}
    labels = {name: _(PRESET_NAMES[name]) for name in options}
    current = _chosen(options, rules)
    row = Choice("preset", _("Preset"), labels, current, lambda to: changed(options[to]))
    return [row] if options else []


def _chosen(options: dict[str, Rules], rules: Rules) -> str:
    """Empty when the rules are the table's own."""
    return next((key for key, option in options.items() if option == rules), "")
