"""Which house rules the other end knows, since it may be of another release."""

from collections.abc import Collection

from okey.engine import Rules
from okey.engine.rules import HOUSE_RULES
from okey.formats.notation import fields_of

LATER_RULES = tuple(
    name
    for name, rule in HOUSE_RULES.items()
    # A rule of release 1.0.0 is written even at its default.
    if name not in fields_of(Rules(game=rule.game))
)
"""Those that came after release 1.0.0. Each end lists the ones that it `knows`."""


def unknown_rules(rules: Rules, knows: Collection[str]) -> list[str]:
    """Those that this table uses, and that someone who knows only these could not play by."""
    return [name for name in fields_of(rules) if name in LATER_RULES and name not in knows]
