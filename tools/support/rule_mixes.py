"""Every mix of house rules and kind of table, by number."""

from math import prod

from okey.engine import Rules
from okey.engine.rules import house_rules
from okey.engine.variants import Game

TABLES = {
    "4 players": Rules(players=4),
    "4 in teams": Rules(players=4, teams=True),
    "3 players": Rules(players=3),
    "2 players": Rules(players=2),
}


def combinations(game: Game) -> int:
    """How many ways there are to choose the game's house rules and the kind of table."""
    return prod(len(rule.choices) for rule in house_rules(game).values()) * len(TABLES)


def combination(game: Game, number: int) -> Rules:
    """Each number below `combinations` gives different rules."""
    chosen = {}
    for key, rule in house_rules(game).items():
        number, at = divmod(number, len(rule.choices))
        chosen[key] = rule.choices[at][0]
    table = list(TABLES.values())[number]
    return Rules(game=game, players=table.players, teams=table.teams, **chosen)
