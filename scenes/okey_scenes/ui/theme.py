"""The one palette. The SVG art uses the same colours."""

from typing import Final

Rgb = tuple[int, int, int]


def _rgb(code: int) -> Rgb:
    return code >> 16, code >> 8 & 255, code & 255


INK: Final = _rgb(0x3A2A22)
SOFT_INK: Final = _rgb(0x6B5443)
IVORY: Final = _rgb(0xFFF8E7)
PAPER: Final = _rgb(0xFBEFD3)
SAND: Final = _rgb(0xE9D5A9)
WOOD: Final = _rgb(0xB9783F)
DARK_WOOD: Final = _rgb(0x7C4A26)
GOLD: Final = _rgb(0xFFC93C)
"""On the table, the okey alone."""
TOUCH: Final = _rgb(0xA8ECFF)
"""What can be touched now, and whose turn it is."""
MEANT: Final = _rgb(0xA65CFF)
"""What Hops means."""
LEAF: Final = _rgb(0x6DB94F)
DEEP_LEAF: Final = _rgb(0x2F7A3B)
WATER: Final = _rgb(0x5DB8C4)
DEEP_WATER: Final = _rgb(0x123C44)
FELT: Final = _rgb(0x23695F)
FOCUS: Final = _rgb(0xFF7AC8)
FITS: Final = _rgb(0x8CF06A)
TEAMS: Final = (_rgb(0xD6EFB0), _rgb(0xFFCFDD))
MEDALS: Final = {1: GOLD, 2: _rgb(0xDDE3E8), 3: _rgb(0xE8B080), 4: IVORY}
WHITE: Final = _rgb(0xFFFFFF)

RED: Final = _rgb(0xCC2230)
YELLOW: Final = _rgb(0xFFD60A)
AMBER: Final = _rgb(0x8A5200)
"""Round a yellow numeral, which could not be read on ivory without it."""
BLUE: Final = _rgb(0x1463C9)
BLACK: Final = _rgb(0x22202A)
