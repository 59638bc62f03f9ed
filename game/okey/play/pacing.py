"""How long a person who plays with the mascots is kept waiting, at either kind of screen."""

from random import Random
from typing import Literal

from okey.mascots import MASCOTS

Speed = Literal["slow", "normal", "fast"]
SPEEDS: dict[Speed, float] = {"slow": 0.7, "normal": 1.0, "fast": 1.8}
HURRIED = 5
TAKE_BACK_SECONDS = 4.0
"""At any speed."""


def thinking_seconds(mascot: str, must_draw: bool, random: Random) -> float:
    pause = MASCOTS[mascot].thinking * random.uniform(0.7, 1.3)
    return pause / 2 if must_draw else pause
