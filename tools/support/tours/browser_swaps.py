"""Winning an okey in the browser and placing it, with a hint and without."""

from tools.support.hands.swaps import TO_ADD, TO_CHOOSE, a_swap_to_make
from tools.support.tours.browser import sit


def swaps(phone, server):
    sit(phone, server, a_swap_to_make(*TO_ADD))
    phone.press("teach")
    phone.see(".set-end.meant")
    yield "swap-hint"
    sit(phone, server, a_swap_to_make(*TO_CHOOSE))
    phone.tap(phone.piece("R12"))
    phone.press("set:4")
    phone.see(".piece.won")
    yield "swap-places"
    for tile in ("Y7", "Y8"):
        phone.tap(phone.piece(tile))
    yield "swap-new-set"


TOURS = {"swaps": swaps}
