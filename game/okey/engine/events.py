"""What happened at the table, as the engine reports it after each deal and move."""

from dataclasses import dataclass, field, replace
from typing import Literal

from okey.engine.table_sets import Placed, TableSet
from okey.engine.tiles import Tile, Tiles

Standing = Literal["finisher", "partner", "unopened", "sets", "pairs"]
CostlyThrow = Literal["okey", "fits", "swaps"]
"""The tile thrown was an okey, could have been added, or could have won an okey."""
Cause = CostlyThrow | Literal["feed", "lost_okey", "big_opening"]


@dataclass(frozen=True, slots=True)
class Penalty:
    """Points that a seat scores in the middle of a hand of 101. A big opening's are negative.

    It is an event too, after the table move that caused it. A throw's is told by `Threw` alone.
    """

    seat: int
    points: int
    why: Cause
    by: int
    """The seat whose move it was."""
    tile: Tile | None = None
    """The tile thrown, the face that was fed, or the tile that won the okey."""


@dataclass(frozen=True, slots=True)
class Charge:
    """One seat's score for a hand of 101: base, twice if doubled, × multiplier, + penalties.

    `penalties` is the sum of all that the seat scored during the hand, a bonus included.
    """

    standing: Standing
    base: int
    doubled: bool
    multiplier: int
    penalties: int
    total: int


@dataclass(frozen=True, slots=True, kw_only=True)
class HandResult:
    """How a hand ended. The racks are no longer secret."""

    racks: tuple[Tiles, ...]
    changes: tuple[int, ...]
    """What the ending did to each score. Shows and penalties were counted earlier."""
    finisher: int | None = None
    tile: Tile | None = None
    sets: tuple[Tiles, ...] = ()
    with_okey: bool = False
    with_pairs: bool = False
    shown_by: int | None = None
    in_one_turn: bool = False
    multiplier: int = 1
    charges: tuple[Charge, ...] = ()
    """Each seat's arithmetic in 101. In classic there are none, and the multiplier stays 1."""
    scores: tuple[int, ...]
    penalties: tuple[Penalty, ...] = field(default=(), compare=False)
    """All of this hand's, in the order in which they happened."""


@dataclass(frozen=True, slots=True)
class Dealt:
    starter: int
    indicator: Tile


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    tile: Tile | None
    """None for everyone but the seat that drew it."""


@dataclass(frozen=True, slots=True)
class Took:
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class GaveBack:
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    first: int
    """The index on the table of the first new set."""
    sets: tuple[TableSet, ...]
    opening: bool


@dataclass(frozen=True, slots=True)
class Added:
    seat: int
    set: int
    at: int
    """The position that the tile now has in the set."""
    tile: Placed


@dataclass(frozen=True, slots=True)
class Swapped:
    """The tile took the okey's position. If the okey was replayed, that event comes next."""

    seat: int
    set: int
    at: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Threw:
    seat: int
    tile: Tile
    penalty: int = 0
    why: CostlyThrow | None = field(default=None, compare=False)
    """Not compared, so that `Threw(seat, tile, 101)` equals any such throw."""


@dataclass(frozen=True, slots=True)
class Showed:
    seat: int
    tile: Tile
    changes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class HandEnded:
    result: HandResult


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    Dealt
    | Drew
    | Took
    | GaveBack
    | Laid
    | Added
    | Swapped
    | Threw
    | Showed
    | HandEnded
    | GameEnded
    | Penalty
)


def masked(event: Event, seat: int | None) -> Event:
    """The event as this seat may know it; None is an onlooker."""
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, tile=None)
    return event
