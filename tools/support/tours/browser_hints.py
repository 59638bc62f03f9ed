"""Teach me in the browser: a throw kept from the next player, and sets that it lines up."""

from okey.engine import CAFE_PENALTIES, Rules
from tools.support import phone_positions
from tools.support.tours.browser import sit

SCATTERED = "R11 K12 Y9 R12 B1 R13 K11 Y10 B2 K13 Y11 B3 K8 Y8 R8 B10 B12 B11 B9 R1 K4 Y4"


def hints(phone, server):
    sit(phone, server, phone_positions.played(phone_positions.MIDDLING))
    phone.press("teach")
    phone.see(".taught")
    yield "hint-defence"
    rules = Rules(game="101", teams=True, **CAFE_PENALTIES)
    sit(phone, server, phone_positions.played(SCATTERED, rules=rules))
    phone.press("teach")
    phone.see("dialog")
    yield "hint-open"
    phone.press("wait")
    yield "hint-line-up"
    phone.sort("line-up")
    yield "hint-lined-up"


TOURS = {"hints": hints}
