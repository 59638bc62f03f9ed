"""The choices that make up a table's rules, for any screen that sets one up."""

from collections.abc import Callable
from dataclasses import replace

from okey.engine import Rules
from okey.engine.variants import Game
from okey.i18n import _, ngettext
from okey.play.names import game_names
from okey.play.rule_choices import LENGTHS, first_rules
from okey_scenes.ui.form import Choice, on_off

Changed = Callable[[Rules], None]


def length_name(points: int, hands: int | None) -> str:
    if hands:
        return ngettext("{count} hand", "{count} hands", hands).format(count=hands)
    return ngettext("{points} point", "{points} points", points).format(points=points)


def summary(rules: Rules) -> str:
    line = _("{game}, {length}, in teams") if rules.teams else _("{game}, {length}")
    return line.format(game=game_names()[rules.game], length=length_name(rules.points, rules.hands))


def game_choice(rules: Rules, changed: Changed) -> Choice[Game]:
    def choose(game: Game) -> None:
        if game != rules.game:
            changed(replace(first_rules(game), players=rules.players, teams=rules.teams))

    return Choice("game", _("Game"), game_names(), rules.game, choose)


def length_choice(rules: Rules, changed: Changed) -> Choice[str]:
    lengths = (replace(rules, **length) for length in LENGTHS[rules.game])
    options = {f"{r.hands} hands" if r.hands else f"{r.points} points": r for r in lengths}
    labels = {key: length_name(option.points, option.hands) for key, option in options.items()}
    current = next((key for key, option in options.items() if option == rules), "")
    return Choice("length", _("Length"), labels, current, lambda key: changed(options[key]))


def seats_choice(rules: Rules, changed: Changed) -> Choice[int]:
    def choose(seats: int) -> None:
        changed(replace(rules, players=seats, teams=rules.teams and seats == 4))

    return Choice("seats", _("Seats"), {n: str(n) for n in (2, 3, 4)}, rules.players, choose)


def teams_choice(rules: Rules, changed: Changed) -> Choice[bool]:
    def choose(teams: bool) -> None:
        changed(replace(rules, teams=teams, players=4 if teams else rules.players))

    return Choice("teams", _("Teams"), on_off(), rules.teams, choose)
