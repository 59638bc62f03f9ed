"""The browser client as someone who plays by keys sees it."""

from tools.support import phone_positions
from tools.support.hands.swaps import TO_CHOOSE, a_swap_to_make
from tools.support.tours.browser import sit
from tools.support.typist import Typist


def keys(phone, server):
    typist = Typist(phone)

    def sit_down(record):
        sit(phone, server, record)
        phone.reload()
        typist.press("ArrowRight")

    sit_down(phone_positions.one_round_on(phone_positions.MIDDLING))
    typist.press("ArrowLeft Home Shift+Enter ArrowRight")
    yield "keys-set-lifted"
    typist.press("Escape k")
    yield "keys-list"
    typist.press("Escape")
    typist.move("d")
    yield "keys-drawn"
    typist.press("Enter")
    typist.go_to("pile:mine", "ArrowUp")
    yield "keys-on-the-pile"
    sit_down(a_swap_to_make(*TO_CHOOSE))
    typist.go_to_tile("R12")
    typist.press("Enter")
    typist.go_to("set:4", "ArrowUp")
    yield "keys-on-a-set"
    typist.press("Enter")
    yield "keys-on-a-place"


TOURS = {"keys": keys}
