"""Tiles and their notation: R1..R13, Y1.., B1.. (blue), K1.. (black) and F."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum

from okey.errors import BadInput, quoted
from okey.i18n import _


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    BLUE = 2
    BLACK = 3


class Tile(IntEnum):
    """A printed face. Its value is 13 * colour + number - 1, so that it can index a table."""

    R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12, R13 = range(13)
    Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13 = range(13, 26)
    B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13 = range(26, 39)
    K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, K13 = range(39, 52)
    F = 52

    @staticmethod
    def of(colour: int, number: int) -> Tile:
        """The tile of this colour and number; 14 is the 1 that follows 13."""
        return FACES[13 * colour + (number - 1) % 13]

    @property
    def colour(self) -> Colour:
        if self is _FALSE_JOKER:
            raise ValueError("a false joker has no colour of its own: use plays_as")
        return _COLOURS[self // 13]

    @property
    def number(self) -> int:
        if self is _FALSE_JOKER:
            raise ValueError("a false joker has no number of its own: use plays_as")
        return self % 13 + 1

    def __bool__(self) -> bool:
        # R1 has the value 0, and is as much a tile as any other.
        return True

    def __str__(self) -> str:
        return self._name_

    def __repr__(self) -> str:
        return self._name_

    def __format__(self, spec: str) -> str:
        return format(self._name_, spec)


Tiles = tuple[Tile, ...]

_COLOURS = tuple(Colour)
# Reading a member off its enum is slow, and the searches do it for every tile.
_FALSE_JOKER = Tile.F
FACES: Tiles = tuple(Tile)
ALL_TILES: Tiles = FACES * 2
SEPARATORS = "[,;|/،؛、，；।]"


def okey_for(indicator: Tile) -> Tile:
    """The face that is wild when this tile is the indicator."""
    return Tile.of(indicator.colour, indicator.number + 1)


def plays_as(tile: Tile, okey: Tile) -> Tile:
    """The colour and number that a tile which is not wild has in a set."""
    return okey if tile is _FALSE_JOKER else tile


def without(tiles: Iterable[Tile], *removed: Tile) -> Tiles:
    """The tiles, in order, less one copy of each removed tile."""
    rest = list(tiles)
    for tile in removed:
        rest.remove(tile)
    return tuple(rest)


def parse_tile(text: str) -> Tile:
    try:
        return Tile[text.strip().upper()]
    except KeyError:
        raise not_a_tile(text) from None


def parse_tiles(text: str) -> Tiles:
    """Read tiles in any letter case, with spaces, commas or other separators between them."""
    return tuple(parse_tile(word) for word in re.sub(SEPARATORS, " ", text).split())


def not_a_tile(text: str) -> BadInput:
    message = _(
        "{text} is not a tile: write R (red), Y (yellow), B (blue) or K (black) with 1 to 13, "
        "or F for a false joker"
    )
    return BadInput(message.format(text=quoted(text)))


def check_copies(tiles: Iterable[Tile], indicator: Tile) -> None:
    """Refuse tiles that cannot all come from one box with this indicator turned up."""
    if indicator is _FALSE_JOKER:
        raise BadInput(_("a false joker cannot be the indicator"))
    for tile, copies in Counter([*tiles, indicator]).items():
        if copies > 2:
            raise BadInput(
                _("there are only two {tile} tiles, counting the indicator").format(tile=tile)
            )
