"""What the rule book's pages are made of. Their pictures assume a red 5 as the indicator."""

from dataclasses import dataclass, field
from typing import Any, Literal

from okey.engine import Tile, Tiles, parse_tiles
from okey.play.rule_choices import Condition

OKEY = Tile.R6


@dataclass(frozen=True, slots=True)
class Point:
    words: str
    """It may give a rule's value, as `{add_limit}`."""
    picture: str
    """Tiles, with a bar between blocks."""
    claim: Literal["sets", "not sets", "pairs"] | None = None
    """What the picture is an example of, which earns it a tick or a cross."""
    when: Condition = field(default_factory=Condition)
    """The tables at which it is true."""
    art: tuple[str, ...] = ("table/crown",)
    """What is drawn where there are no tiles."""

    @property
    def blocks(self) -> list[Tiles]:
        return [parse_tiles(block) for block in self.picture.split("|")]


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    points: tuple[Point, ...]


def at_tables_with(**values: Any) -> Condition:
    return Condition(values)
