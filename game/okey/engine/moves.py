"""What a player can do, and the reasons for which the engine refuses it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from okey.engine.table_sets import Placed, Placeds
from okey.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class Draw:
    kind: ClassVar[str] = "draw"


@dataclass(frozen=True, slots=True)
class Take:
    kind: ClassVar[str] = "take"


@dataclass(frozen=True, slots=True)
class Show:
    kind: ClassVar[str] = "show"


@dataclass(frozen=True, slots=True)
class Throw:
    kind: ClassVar[str] = "throw"
    tile: Tile


@dataclass(frozen=True, slots=True)
class Finish:
    kind: ClassVar[str] = "finish"
    tile: Tile


@dataclass(frozen=True, slots=True)
class Lay:
    kind: ClassVar[str] = "lay"
    sets: tuple[Placeds, ...]
    """The tiles of each set or pair, with runs in rising order."""


@dataclass(frozen=True, slots=True)
class Add:
    kind: ClassVar[str] = "add"
    set: int
    """Its index on the table."""
    tile: Placed


@dataclass(frozen=True, slots=True)
class Swap:
    kind: ClassVar[str] = "swap"
    set: int
    tile: Tile
    then: Lay | Add | None = None
    """The move that puts the okey back on the table."""


@dataclass(frozen=True, slots=True)
class GiveBack:
    kind: ClassVar[str] = "give_back"


TableMove = Lay | Add | Swap
Move = Draw | Take | Show | Throw | Finish | Lay | Add | Swap | GiveBack


class Reason(StrEnum):
    GAME_OVER = auto()
    NO_HAND = auto()
    HAND_IN_PLAY = auto()
    WRONG_STARTER = auto()
    NOT_YOUR_TURN = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    STARTER_THROWS = auto()
    NOT_IN_RACK = auto()
    NOT_A_FINISH = auto()
    NO_SHOW_RULE = auto()
    ALREADY_SHOWN = auto()
    TOO_LATE_TO_SHOW = auto()
    NO_TWIN = auto()
    ONLY_IN_101 = auto()
    NOTHING_TO_LAY = auto()
    NOT_A_SET = auto()
    OKEY_UNCLEAR = auto()
    MIXED_OPENING = auto()
    TOO_FEW_POINTS = auto()
    TOO_FEW_PAIRS = auto()
    MUST_BEAT_OPENING = auto()
    OPEN_FIRST = auto()
    WAIT_A_TURN = auto()
    PAIRS_ONLY = auto()
    SETS_ONLY = auto()
    NO_PAIRS_OPENER = auto()
    NO_SUCH_SET = auto()
    DOES_NOT_FIT = auto()
    PAIRS_TAKE_NOTHING = auto()
    NO_SWAP_RULE = auto()
    NOT_THE_OKEYS_TILE = auto()
    REPLAY_THE_OKEY = auto()
    KEEP_ONE = auto()
    KEEP_ONE_BESIDES_TAKEN = auto()
    USE_THE_TAKEN_TILE = auto()
    NOTHING_TO_GIVE_BACK = auto()
    DRAW_AFTER_GIVING_BACK = auto()
    NOT_THE_LAST_TILE = auto()
    ADD_LIMIT = auto()
    GROUP_NOT_FULL = auto()


class Refused(Exception):
    """The move is against the rules, and nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
