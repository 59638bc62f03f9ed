"""The reason for a move, in either game, as a claim that can be checked apart from its words."""

from dataclasses import dataclass
from enum import Enum

from okey.coach.classic import reasons as classic
from okey.coach.okey101 import reasons as okey101
from okey.coach.reasons import Common
from okey.engine import Tile, Tiles
from okey.i18n import _, counted, ngettext
from okey.words import number, tile_name

_OF_NO_USE = (
    Common.LONELY,
    classic.Why.ONLY_SPARE,
    classic.Why.CAN_SPARE,
    classic.Why.DRAW_NO_HELP,
    okey101.Why.DRAW_CANNOT_OPEN,
    okey101.Why.DRAW_NO_PLACE,
)
"""Said of a false joker, these make no sense to someone who knows the jokers of other games."""


@dataclass(frozen=True, slots=True)
class Claim:
    why: Enum
    """A `Common` reason, or one of the game's `Why`. The other fields fill its sentence in."""
    tile: Tile | None = None
    count: int = 0
    """It also chooses between a sentence's singular and plural."""
    needed: int = 0
    kept: Tile | None = None
    awaited: Tile | None = None
    about: Tiles = ()
    """The rack tiles to point at."""
    seen: Tile | None = None
    """A tile that the next player took or threw."""
    points: int = 0
    """A penalty or a bonus."""
    rival: Tile | None = None
    """The other throw, of which this reason is not true."""


def words_for(claim: Claim) -> str:
    """One short line for a child, in the player's language."""
    marked = claim.why.value
    sentence = _(marked) if isinstance(marked, str) else counted(marked, claim.count)
    tiles = {"tile": claim.tile, "kept": claim.kept, "awaited": claim.awaited, "seen": claim.seen}
    names = {name: tile_name(tile) for name, tile in tiles.items() if tile is not None}
    points = number(claim.points)
    words = sentence.format(**names, count=claim.count, needed=claim.needed, points=points)
    if claim.tile is Tile.F and claim.why in _OF_NO_USE:
        return words + " " + _("A false joker is not wild.")
    return words


def better_finish_text(tile: Tile, most: int, points: int) -> str:
    line = ngettext(
        "Finish with the {tile}, and your rivals lose {most} point instead of {points}.",
        "Finish with the {tile}, and your rivals lose {most} points instead of {points}.",
        most,
    )
    return line.format(tile=tile_name(tile), most=most, points=points)
