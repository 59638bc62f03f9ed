"""What the menus of both clients offer for a table's rules."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from okey import i18n
from okey.engine import CAFE, CAFE_PENALTIES, Rules
from okey.engine.rules import HOUSE_RULES, house_rules
from okey.engine.variants import VARIANTS, Game
from okey.i18n import N_, _

Changes = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Condition:
    """It holds at a table that has all of these values, and none of those under `unless`."""

    has: Changes = field(default_factory=dict)
    unless: Changes = field(default_factory=dict)

    def holds(self, rules: Rules) -> bool:
        wanted = all(getattr(rules, key) == value for key, value in self.has.items())
        return wanted and all(getattr(rules, key) != value for key, value in self.unless.items())


class Preset(NamedTuple):
    name: str
    note: str
    changes: Changes


class Need(NamedTuple):
    """What a house rule needs of the table, if it is to mean anything."""

    condition: Condition
    words: str


class Topic(NamedTuple):
    name: str
    rules: tuple[str, ...]


LENGTHS: dict[Game, list[Changes]] = {
    "classic": [
        *({"points": points, "hands": None} for points in (10, 20)),
        *({"points": 20, "hands": hands} for hands in (1, 3)),
    ],
    "101": [{"points": 20, "hands": hands} for hands in (1, 3, 5, 7, 9, 11)],
}
_FIRST_HANDS: dict[Game, int] = {"101": 3}
_MINUTES_A_HAND_OF_101 = 3
"""As `python -m tools.bench_lengths` finds."""

PRESETS = {
    "standard": Preset(N_("Standard"), N_("The plain game, as the lessons teach it."), {}),
    "cafe": Preset(
        N_("Café"), N_("Add as you open, and keep an okey that you win. No 12-13-1."), CAFE
    ),
    "penalties": Preset(
        N_("Penalties"),
        N_("Café rules, and you pay for feeding an opening or losing an okey."),
        CAFE_PENALTIES,
    ),
}
OWN_RULES = Preset(N_("Own rules"), N_("This table has its own mix of house rules."), {})
_BESIDE_THE_PRESET = ("rising_opening", "rising_over_partner")
"""Any preset is played with a rising opening or without, as it is in teams or alone."""
_FIRST_PRESETS = {"tr": "penalties"}

SWAPPING = Condition(unless={"okey_swap": "off"})
RISING_IN_TEAMS = Condition({"rising_opening": True, "teams": True})
_NEEDS = {
    "rising_over_partner": Need(RISING_IN_TEAMS, N_("Only with partners and a rising opening.")),
    **dict.fromkeys(
        ("group_swap", "swap_throw_penalty", "lost_okey_penalty"),
        Need(SWAPPING, N_("Only where you may swap for an okey.")),
    ),
}
_TOPICS = {
    "opening": Topic(
        N_("Opening"),
        (*_BESIDE_THE_PRESET, "big_opening", "one_turn_double", "run_12_13_1"),
    ),
    "adding": Topic(
        N_("Adding and swapping"),
        ("add_on_opening_turn", "add_limit", "pairs_after_sets", "okey_swap", "group_swap"),
    ),
    "penalties": Topic(
        N_("What costs a penalty"), ("feed_penalty", "swap_throw_penalty", "lost_okey_penalty")
    ),
}


def first_rules(game: Game) -> Rules:
    """The game at its plainest, as strangers are matched for it."""
    return Rules(game=game, hands=_FIRST_HANDS.get(game))


def first_101() -> Rules:
    """The table of 101 for someone who has chosen none yet, in the language in use."""
    preset = PRESETS[_FIRST_PRESETS.get(i18n.language(), "standard")]
    return Rules(game="101", hands=_FIRST_HANDS["101"], **preset.changes)


def minutes_of_101(hands: int) -> int:
    """To the nearest five, once there are that many."""
    minutes = hands * _MINUTES_A_HAND_OF_101
    return minutes if minutes < 5 else 5 * round(minutes / 5)


def presets(game: Game) -> dict[str, Changes]:
    """Each gives every house rule that it decides."""
    if not VARIANTS[game].lays_sets:
        return {}
    rules = Rules(game=game)
    keys = [key for key in house_rules(game) if key not in _BESIDE_THE_PRESET]
    return {
        name: {key: preset.changes.get(key, getattr(rules, key)) for key in keys}
        for name, preset in PRESETS.items()
    }


def preset_of(rules: Rules) -> str:
    """Empty when the rules are the table's own, or its game has no presets."""
    offered = presets(rules.game).items()
    return next((name for name, preset in offered if Condition(preset).holds(rules)), "")


def preset_at(rules: Rules) -> Preset:
    return PRESETS.get(preset_of(rules), OWN_RULES)


def topics(game: Game) -> dict[str, Topic]:
    """The game's house rules, a few at a time. Those that have no topic come last."""
    keys = house_rules(game)
    found = {name: topic for name, topic in _TOPICS.items() if topic.rules[0] in keys}
    placed = {key for topic in found.values() for key in topic.rules}
    if rest := tuple(key for key in keys if key not in placed):
        found["other"] = Topic(N_("Other rules") if found else N_("House rules"), rest)
    return found


def why_idle(rules: Rules, key: str) -> str:
    """Empty unless this house rule means nothing at this table."""
    need = _NEEDS.get(key)
    return _(need.words) if need and not need.condition.holds(rules) else ""


def choices(rules: Rules, key: str) -> dict[Any, str]:
    """A house rule's values. A record or another program may have set one that is not offered."""
    offered = {value: _(label) for value, label in HOUSE_RULES[key].choices}
    offered.setdefault(value := getattr(rules, key), str(value))
    return offered


def games_offered() -> list[dict[str, Any]]:
    """All of it as JSON for the browser, in the player's language."""
    return [
        {
            "id": game,
            "words": _(variant.name),
            "first": asdict(first_rules(game)),
            "usual": asdict(first_101() if variant.lays_sets else first_rules(game)),
            "lengths": LENGTHS[game],
            "minutes": {
                str(length["hands"]): minutes_of_101(length["hands"])
                for length in LENGTHS[game]
                if variant.lays_sets
            },
            "presets": [
                {
                    "id": key,
                    "words": _(PRESETS[key].name),
                    "note": _(PRESETS[key].note),
                    "rules": to,
                }
                for key, to in presets(game).items()
            ],
            "topics": [
                {"id": key, "words": _(topic.name), "rules": topic.rules}
                for key, topic in topics(game).items()
            ],
            "house_rules": [_house_rule_offered(key) for key in house_rules(game)],
        }
        for game, variant in VARIANTS.items()
    ]


def _house_rule_offered(key: str) -> dict[str, Any]:
    rule, need = HOUSE_RULES[key], _NEEDS.get(key)
    return {
        "id": key,
        "words": _(rule.label),
        "note": _(rule.note),
        "choices": [(value, _(label)) for value, label in rule.choices],
        "needs": need and {**asdict(need.condition), "words": _(need.words)},
    }
