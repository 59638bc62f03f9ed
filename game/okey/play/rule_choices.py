"""What the menus of both clients offer for a table's rules."""

from dataclasses import asdict
from typing import Any

from okey.engine import CAFE, CAFE_PENALTIES, Rules
from okey.engine.rules import house_rules
from okey.engine.variants import VARIANTS, Game
from okey.i18n import N_, _

Changes = dict[str, Any]

LENGTHS: dict[Game, list[Changes]] = {
    "classic": [
        *({"points": points, "hands": None} for points in (10, 20)),
        *({"points": 20, "hands": hands} for hands in (1, 3)),
    ],
    "101": [{"points": 20, "hands": hands} for hands in (1, 3, 9)],
}
_FIRST_HANDS: dict[Game, int] = {"101": 3}
_PRESETS: dict[Game, dict[str, Changes]] = {
    "101": {"standard": {}, "cafe": CAFE, "penalties": CAFE_PENALTIES}
}
PRESET_NAMES = {"standard": N_("Standard"), "cafe": N_("Café"), "penalties": N_("Penalties")}


def first_rules(game: Game) -> Rules:
    """What a table gets on changing to this game."""
    return Rules(game=game, hands=_FIRST_HANDS.get(game))


def presets(game: Game) -> dict[str, Changes]:
    """Each gives every house rule of the game."""
    rules = Rules(game=game)
    usual = {key: getattr(rules, key) for key in house_rules(game)}
    return {name: usual | changes for name, changes in _PRESETS.get(game, {}).items()}


def games_offered() -> list[dict[str, Any]]:
    """All of it as JSON for the browser, in the player's language."""
    return [
        {
            "id": game,
            "words": _(variant.name),
            "first": asdict(first_rules(game)),
            "lengths": LENGTHS[game],
            "presets": [
                {"id": name, "words": _(PRESET_NAMES[name]), "rules": preset}
                for name, preset in presets(game).items()
            ],
            "house_rules": [
                {
                    "id": key,
                    "words": _(rule.label),
                    "note": _(rule.note),
                    "choices": [(value, _(label)) for value, label in rule.choices],
                }
                for key, rule in house_rules(game).items()
            ],
        }
        for game, variant in VARIANTS.items()
    ]
