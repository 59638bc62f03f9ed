"""Why a move of 101 is good, as claims that can be checked apart from their wording."""

from dataclasses import dataclass
from enum import Enum, auto

from okey.engine import Tile, Tiles


class Why(Enum):
    TAKE_TO_FINISH = auto()
    TAKE_TO_OPEN = auto()
    """With the tile the seat can open with sets of `count` points."""
    TAKE_FOR_PAIRS = auto()
    """With the tile the seat can open with `count` pairs."""
    TAKE_TO_PLAY = auto()
    """The tile can go on the table this turn."""
    DRAW_CANNOT_OPEN = auto()
    """No opening holds the offered tile."""
    DRAW_ONLY_PAIRS = auto()
    """An opening with pairs holds the offered tile, but none with sets."""
    DRAW_NO_PLACE = auto()
    DRAW_SPOILS = auto()
    """Fewer of the rack's own tiles would reach the table with the offered tile than without."""
    DRAW_GAVE_BACK = auto()
    GIVE_BACK = auto()
    """The taken tile cannot go on the table."""
    GIVE_BACK_PAIRS = auto()
    """The taken tile opens with pairs, but not with sets."""
    OPEN = auto()
    OPEN_PAIRS = auto()
    LAY = auto()
    """The rack counts `count` points less afterwards."""
    ADD = auto()
    ADD_OKEY = auto()
    SWAP = auto()
    LAY_TO_FINISH = auto()
    ADD_TO_FINISH = auto()
    SWAP_TO_FINISH = auto()
    FINISH = auto()
    FINISH_WITH_OKEY = auto()
    KEEP_FITTING = auto()
    """Throwing `kept` would cost a penalty, and throwing the tile does not."""
    PAIRS_WAIT = auto()
    """The rack opens with pairs, and still does after the throw, when its sets make `count`."""
    GOING_FOR_PAIRS = auto()
    """The tile has no twin, and the rack has `count` of the `needed` pairs without it."""
    LONELY = auto()
    """No other tile on the rack, okeys apart, could share a set of three or a pair."""
    KEEPS_SETS = auto()
    """The best sets make `count` of the `needed` points, with the tile or without it."""
    ADDS_LITTLE = auto()
    """The best sets make `count` points less without the tile."""
    HIGHEST = auto()
    """No tile on the rack counts more."""
    KEEP_WAITING = auto()
    """`kept` is higher than the tile, but `awaited`, which is still unseen, would place it."""
    KEEP_FOR_TWIN = auto()
    """`kept` is higher than the tile, but the seat lays pairs, and its twin is still unseen."""
    SAFE = auto()
    """The throw costs no penalty."""
    ALL_COSTLY = auto()
    """Every throw costs a penalty."""


@dataclass(frozen=True, slots=True)
class Claim:
    why: Why
    tile: Tile | None = None
    count: int = 0
    needed: int = 0
    kept: Tile | None = None
    awaited: Tile | None = None
    about: Tiles = ()
    """The rack tiles to point at."""
