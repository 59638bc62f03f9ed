"""What happened at the table, as the engine reports it after each deal and move."""

from dataclasses import dataclass, replace

from okey.engine.tiles import Tile, Tiles


@dataclass(frozen=True, slots=True, kw_only=True)
class HandResult:
    """How a hand ended. The racks are no longer secret."""

    racks: tuple[Tiles, ...]
    changes: tuple[int, ...]
    """What the ending did to each score. Shows were counted when they happened."""
    finisher: int | None = None
    tile: Tile | None = None
    sets: tuple[Tiles, ...] = ()
    with_okey: bool = False
    with_pairs: bool = False
    shown_by: int | None = None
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
class Threw:
    seat: int
    tile: Tile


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


Event = Dealt | Drew | Took | Threw | Showed | HandEnded | GameEnded


def masked(event: Event, seat: int | None) -> Event:
    """The event as this seat may know it; None is an onlooker."""
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, tile=None)
    return event
