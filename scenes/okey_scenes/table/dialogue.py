"""What the mascots say. Every cue is something that the whole table has seen."""

import tomllib
from enum import Enum, auto

import okey_assets
from okey.mascots import MASCOTS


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


def _lines(mascot: str) -> dict[Cue, list[str]]:
    path = okey_assets.ROOT / "dialogue" / f"{mascot}.toml"
    lines = tomllib.loads(path.read_text(encoding="utf-8"))
    return {cue: lines[cue.name.lower()] for cue in Cue}


LINES = {mascot: _lines(mascot) for mascot in MASCOTS}
