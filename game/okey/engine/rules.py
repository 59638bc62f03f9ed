"""The rules that a table has agreed on. Field names are the keys of a record's `rules`.

`Rules` is the one list of them: records, messages and both clients' menus are derived from it.
"""

import json
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from okey.engine.variants import VARIANTS, Game, Variant
from okey.errors import BadInput, quoted
from okey.i18n import N_, _

OkeySwap = Literal["replay", "keep", "off"]
GroupSwap = Literal["any", "full"]
OneTurnDouble = Literal["always", "first"]
MOST_POINTS = 999
MOST_HANDS = 999
MOST_HEAD_START = 999
_RANGES = {"add_limit": (1, 11), "big_opening": (101, 999)}

CAFE: dict[str, Any] = {
    "run_12_13_1": False,
    "add_on_opening_turn": True,
    "pairs_after_sets": True,
    "okey_swap": "keep",
    "rising_opening": False,
}
"""The café's house rules for 101, as in `Rules(game="101", **CAFE)`."""

CAFE_PENALTIES: dict[str, Any] = CAFE | {
    "feed_penalty": True,
    "swap_throw_penalty": True,
    "group_swap": "full",
    "lost_okey_penalty": True,
    "add_limit": 2,
    "big_opening": 150,
    "one_turn_double": "first",
}
"""The café's house rules with its penalties, which Turkish tables call Cezalı."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    game: Game
    label: str
    note: str
    choices: tuple[tuple[Any, str], ...] = ((False, N_("Off")), (True, N_("On")))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    game: Game = "classic"
    players: int = 4
    teams: bool = False
    points: int = 20
    hands: int | None = None
    """None is no limit in classic, and becomes 9 in 101."""
    head_start: tuple[int, ...] = ()
    """The points by which each seat starts ahead. It becomes empty if they are all 0."""
    pairs_double: Annotated[
        bool,
        HouseRule("classic", N_("Pairs score double"), N_("Seven pairs take 4 points, not 2.")),
    ] = True
    show_indicator: Annotated[
        bool,
        HouseRule(
            "classic",
            N_("Show the indicator"),
            N_("Its twin, shown on your first turn, costs each opponent 1."),
        ),
    ] = True
    run_12_13_1: Annotated[
        bool,
        HouseRule("101", N_("12-13-1 is a run"), N_("A 1 may follow 13. It is still worth 1.")),
    ] = True
    add_on_opening_turn: Annotated[
        bool,
        HouseRule(
            "101", N_("Add as you open"), N_("You may add and swap in the same turn as you open.")
        ),
    ] = False
    pairs_after_sets: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Pairs after sets"),
            N_("Once someone opens with pairs, every open player may lay them."),
        ),
    ] = False
    okey_swap: Annotated[
        OkeySwap,
        HouseRule(
            "101",
            N_("Swap for an okey"),
            N_("Win an okey from the table, and replay it at once or keep it."),
            (("off", N_("Off")), ("replay", N_("Replay")), ("keep", N_("Keep"))),
        ),
    ] = "replay"
    rising_opening: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Rising opening"),
            N_("If rising, each opening must beat the best so far by a point or a pair."),
            ((False, N_("Fixed")), (True, N_("Rising"))),
        ),
    ] = False
    rising_over_partner: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Rise over your partner"),
            N_("A rising opening must beat your partner's too."),
        ),
    ] = True
    feed_penalty: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Feeding penalty"),
            N_("If your throw is taken to open, you pay 10 times its number, or 20 for pairs."),
        ),
    ] = False
    swap_throw_penalty: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Throwing an okey's tile"),
            N_("Throwing a tile that could win an okey from the table costs 101."),
        ),
    ] = False
    group_swap: Annotated[
        GroupSwap,
        HouseRule(
            "101",
            N_("Okey in a group"),
            N_("It can be won from any group, or only from a group of four."),
            (("any", N_("Any group")), ("full", N_("Four only"))),
        ),
    ] = "any"
    lost_okey_penalty: Annotated[
        bool,
        HouseRule(
            "101",
            N_("Lost okey penalty"),
            N_("You pay 101 when an opponent wins an okey that you put on the table."),
        ),
    ] = False
    add_limit: Annotated[
        int | None,
        HouseRule(
            "101",
            N_("Limit on adding"),
            N_("The most tiles that you may add to each end of a run in one turn."),
            ((None, N_("Off")), (2, N_("2 tiles"))),
        ),
    ] = None
    big_opening: Annotated[
        int | None,
        HouseRule(
            "101",
            N_("Big opening"),
            N_("Open with this many points, or with seven pairs, and score −101."),
            ((None, N_("Off")), (150, N_("150")), (152, N_("152"))),
        ),
    ] = None
    one_turn_double: Annotated[
        OneTurnDouble,
        HouseRule(
            "101",
            N_("One-turn finish doubles"),
            N_("Opening and finishing in one turn doubles always, or only if nobody has opened."),
            (("always", N_("Always")), ("first", N_("If first"))),
        ),
    ] = "always"

    def __post_init__(self) -> None:
        if self.game not in get_args(Game):
            message = _('there is no game {game}: write "classic" or "101"')
            raise BadInput(message.format(game=quoted(self.game)))
        for key, value in self.variant.fixed.items():
            object.__setattr__(self, key, value)
        if self.hands is None:
            object.__setattr__(self, "hands", self.variant.usual_hands)
        for key, allowed in _LITERALS.items():
            if getattr(self, key) not in allowed:
                *some, last = map(json.dumps, allowed)
                message = _("{rule} must be {some} or {last}")
                raise BadInput(message.format(rule=key, some=", ".join(some), last=last))
        for key, (least, most) in _RANGES.items():
            if (value := getattr(self, key)) is not None and not least <= value <= most:
                message = _("{rule} must be from {least} to {most}, or null for none")
                raise BadInput(message.format(rule=key, least=least, most=most))
        if self.players not in (2, 3, 4):
            raise BadInput(_("players must be 2, 3 or 4"))
        if self.teams and self.players != 4:
            raise BadInput(_("teams need 4 players"))
        if not 1 <= self.points <= MOST_POINTS:
            raise BadInput(_("points must be from 1 to {most}").format(most=MOST_POINTS))
        if self.hands is not None and not 1 <= self.hands <= MOST_HANDS:
            raise BadInput(_("hands must be from 1 to {most}").format(most=MOST_HANDS))
        self._check_head_start()
        object.__setattr__(self, "head_start", (*self.head_start,) if any(self.head_start) else ())

    def _check_head_start(self) -> None:
        if len(self.head_start) not in (0, self.players):
            message = _("head_start needs {players} numbers, one for each seat, not {count}")
            raise BadInput(message.format(players=self.players, count=len(self.head_start)))
        if not all(0 <= points <= MOST_HEAD_START for points in self.head_start):
            message = _("each number in head_start must be from 0 to {most}")
            raise BadInput(message.format(most=MOST_HEAD_START))

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def rack_size(self) -> int:
        """How many tiles a player holds between turns."""
        return self.variant.rack_size

    @property
    def starting_scores(self) -> tuple[int, ...]:
        ahead = map(self.head_start_of, range(self.players))
        return tuple(self.points + by if self.variant.counts_down else -by for by in ahead)

    def head_start_of(self, seat: int) -> int:
        return self.head_start[seat] if seat < len(self.head_start) else 0

    def with_head_start(self, seat: int, points: int) -> "Rules":
        ahead = (points if at == seat else self.head_start_of(at) for at in range(self.players))
        return replace(self, head_start=tuple(ahead))

    def with_players(self, players: int) -> "Rules":
        """The seats that stay keep their head starts, and teams last only with four."""
        ahead = tuple(map(self.head_start_of, range(players)))
        return replace(self, players=players, teams=self.teams and players == 4, head_start=ahead)

    def after(self, seat: int) -> int:
        """The seat on the right, which plays next."""
        return (seat + 1) % self.players

    def before(self, seat: int) -> int:
        """The seat on the left, whose throw this seat may take."""
        return (seat - 1) % self.players

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and, in teams, its partner."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)


HOUSE_RULES: dict[str, HouseRule] = {
    part.name: rule for part in fields(Rules) for rule in getattr(part.type, "__metadata__", ())
}
_LITERALS = {
    key: get_args(kind)
    for key, kind in get_type_hints(Rules).items()
    if key in HOUSE_RULES and get_origin(kind) is Literal
}


def house_rules(game: Game) -> dict[str, HouseRule]:
    return {key: rule for key, rule in HOUSE_RULES.items() if rule.game == game}
