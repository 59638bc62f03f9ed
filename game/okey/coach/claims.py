"""The reason for a move, in either game, as a claim that can be checked apart from its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from okey.engine import Tile, Tiles
from okey.i18n import _, counted
from okey.words import tile_name


@dataclass(frozen=True, slots=True)
class Claim:
    why: Enum
    """One of the game's `reasons.Why`. Its value is a sentence, which the other fields fill in."""
    tile: Tile | None = None
    count: int = 0
    """It also chooses between a sentence's singular and plural."""
    needed: int = 0
    kept: Tile | None = None
    awaited: Tile | None = None
    about: Tiles = ()
    """The rack tiles to point at."""
    numbers: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Any others that the sentence quotes."""


def words_for(claim: Claim) -> str:
    """One short line for a child, in the player's language."""
    marked = claim.why.value
    sentence = _(marked) if isinstance(marked, str) else counted(marked, claim.count)
    tiles = {"tile": claim.tile, "kept": claim.kept, "awaited": claim.awaited}
    names = {name: tile_name(tile) for name, tile in tiles.items() if tile is not None}
    return sentence.format(**names, **claim.numbers, count=claim.count, needed=claim.needed)
