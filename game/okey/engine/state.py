"""The whole truth about a game, hidden tiles included. Only the referee holds one."""

from dataclasses import dataclass
from typing import TypeVar

from okey.engine.events import Event, HandResult
from okey.engine.rules import Rules
from okey.engine.table_sets import Opening, TableSet
from okey.engine.tiles import Tile, Tiles, okey_for

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand:
    starter: int
    indicator: Tile
    racks: tuple[Tiles, ...]
    stock: Tiles
    piles: tuple[Tiles, ...]
    turn: int
    must_draw: bool = False
    turns_played: int = 0
    turns_without_draw: int = 0
    """Turns begun since the stock was last drawn from, this one included."""
    shown_by: int | None = None
    sets: tuple[TableSet, ...] = ()
    openings: tuple[Opening | None, ...] = ()
    taken: Tile | None = None
    """A tile taken this turn in 101 that is not yet on the table."""
    history: tuple[Event, ...] = ()
    """This hand's events, as an onlooker saw them."""
    result: HandResult | None = None

    @property
    def okey(self) -> Tile:
        return okey_for(self.indicator)


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    rules: Rules
    scores: tuple[int, ...]
    hand: Hand | None = None
    """The hand in play, or the one that has just ended."""
    results: tuple[HandResult, ...] = ()
    winners: tuple[int, ...] = ()
    ended_early: bool = False
    """Whether the players stopped before the rules said to, perhaps in the middle of a hand."""

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def in_play(self) -> bool:
        return self.hand is not None and self.hand.result is None and not self.over

    @property
    def next_starter(self) -> int | None:
        """Who must start the next hand; anyone may start the first."""
        return None if self.hand is None else self.rules.after(self.hand.starter)


Step = tuple[State, tuple[Event, ...]]


def with_item(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
