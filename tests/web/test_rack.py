"""A turn of 101 on a phone: gaps, undoing, and giving a tile back."""

from okey import words
from okey.engine import Reason, Rules
from tools.support import phone_positions
from tools.support.phone import SIDEWAYS
from tools.support.tours.browser import sit

RACK = "R12 Y12 B12 R6 Y6 K6 K11 K12 K13 R1 Y3 B5 K8 R9 Y1 B2 K4 R3 Y8 B10 K2 Y10"


def test_a_taken_tile_is_given_back_or_opened_with_and_everything_is_undone(phones, server):
    phone = phones(SIDEWAYS)
    record = phone_positions.one_round_on(RACK, Rules(game="101"), stock="Y5 Y5 K12 R7")
    code = sit(phone, server, record)
    phone.sort("sort:pairs")
    in_pairs = phone.rack
    phone.sort("sort:colours")
    phone.sort("undo-sort")
    assert phone.rack == in_pairs

    phone.sort("best")
    pile = phone.control("pile:left").bounding_box()
    gap = phone.rack[0].split().index("B12" if "B12 ." in phone.rack[0] else "R12")
    gap += phone.rack[0].split()[gap:].index(".")
    with phone.moving():
        phone.drag(phone.control("pile:left"), phone.slot(0, gap))
    phone.see(".counter", "102/101")
    assert phone.rack[0].split()[gap : gap + 2] == ["K12", "."]
    assert phone.control("give_back").bounding_box()["y"] >= pile["y"] + pile["height"] * 0.8
    phone.press("stock")
    phone.see(".prompt.remark", words.refusal(Reason.USE_THE_TAKEN_TILE))

    stood = phone.rack
    with phone.moving():
        phone.control("lay").dblclick(delay=150)
    assert phone.page.locator(".prompt.remark").count() == 0
    phone.reload()
    with phone.moving():
        phone.press("undo")
    assert phone.rack == stood

    with phone.moving():
        phone.drag(phone.slot(0, gap), phone.control("pile:left"))
    assert (server.state(code).hand.piles[3][-1].name, phone.can) == ("K12", ["draw"])
