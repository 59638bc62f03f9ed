"""What a mascot or a person's animal can be asked to do."""

from enum import StrEnum, auto
from typing import Final


class Mood(StrEnum):
    IDLE = auto()
    THINK = auto()
    REACH = auto()
    THROW = auto()
    CHEER = auto()
    SULK = auto()
    SURPRISE = auto()
    TALK = auto()
    POINT = auto()
    WAVE = auto()
    POKED = auto()
    LOSE = auto()
    CLAP = auto()


HELD: Final = frozenset({Mood.IDLE, Mood.THINK, Mood.POINT, Mood.TALK, Mood.LOSE})
"""These last until they are replaced. The others play once."""

WITH_A_TILE: Final = frozenset({Mood.REACH, Mood.THROW})
"""These keep time with a moving tile, whoever plays them."""

THROW_RELEASE: Final = 0.3
"""Seconds into a throw at which the tile leaves the hand."""
