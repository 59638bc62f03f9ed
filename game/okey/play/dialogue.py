"""What the mascots say. Every cue is something that the whole table has seen."""

import tomllib
from enum import Enum, auto
from functools import cache
from random import Random

import okey_assets


class Cue(Enum):
    DEALT = auto()
    I_TOOK = auto()
    MINE_TAKEN = auto()
    OKEY_THROWN = auto()
    I_SHOWED = auto()
    THEY_SHOWED = auto()
    STOCK_LOW = auto()
    NEAR_ZERO = auto()
    I_FINISHED = auto()
    THEY_FINISHED = auto()
    WE_FINISHED = auto()
    NEXT_TIME = auto()
    OKEY_FINISH = auto()
    PAIRS_FINISH = auto()
    NO_WINNER = auto()
    I_OPENED = auto()
    THEY_OPENED = auto()
    PENALTY = auto()
    I_PAID = auto()
    THEY_PAID = auto()
    BIG_OPENING = auto()
    POKED = auto()


SMALL_TALK = {Cue.DEALT: 0.8, Cue.I_TOOK: 0.4, Cue.MINE_TAKEN: 0.3}
"""The cues that only chatty mascots answer, and how often."""


@cache
def lines_of(mascot: str) -> dict[Cue, list[str]]:
    path = okey_assets.ROOT / "dialogue" / f"{mascot}.toml"
    lines = tomllib.loads(path.read_text(encoding="utf-8"))
    return {cue: lines[cue.name.lower()] for cue in Cue}


class Script:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._said: set[str] = set()

    def line(self, mascot: str, cue: Cue, always: bool = False) -> str | None:
        """One that this game has not heard, untranslated. `always` repeats one if it must."""
        if cue in SMALL_TALK and self._random.random() > SMALL_TALK[cue]:
            return None
        lines = lines_of(mascot)[cue]
        if always and self._said.issuperset(lines):
            self._said.difference_update(lines)
        if not (fresh := [line for line in lines if line not in self._said]):
            return None
        self._said.add(line := self._random.choice(fresh))
        return line
