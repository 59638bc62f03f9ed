"""What a player can do, and the reasons for which the engine refuses it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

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


Move = Draw | Take | Show | Throw | Finish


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


class Refused(Exception):
    """The move is against the rules, and nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
