"""What happened at the table, as the engine reports it after each deal and move."""

from dataclasses import dataclass, replace
from typing import Literal

from okey.engine.table_sets import Placed, TableSet
from okey.engine.tiles import Tile, Tiles

Standing = Literal["finisher", "partner", "unopened", "sets", "pairs"]


@dataclass(frozen=True, slots=True)
class Charge:
    """One seat's score for a hand of 101: base, twice if doubled, × multiplier, + penalties."""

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
    """What the ending did to each score. Shows and throw penalties were counted earlier."""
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
    Dealt | Drew | Took | GaveBack | Laid | Added | Swapped | Threw | Showed | HandEnded | GameEnded
)


def masked(event: Event, seat: int | None) -> Event:
    """The event as this seat may know it; None is an onlooker."""
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, tile=None)
    return event
