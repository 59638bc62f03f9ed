"""Teach me on a phone leaves the rack alone until it is asked to line the sets up."""

from okey.engine import Rules
from tools.support import phone_positions
from tools.support.tours.browser import sit
from tools.support.tours.browser_hints import SCATTERED


def test_the_counted_sets_are_lined_up_when_asked_and_that_can_be_undone(phones, server):
    phone = phones()
    sit(phone, server, phone_positions.played(SCATTERED, rules=Rules(game="101")))
    as_dealt = phone.rack
    phone.press("teach")
    phone.press("wait")
    phone.see(".taught", "These sets make 175")
    assert phone.rack == as_dealt
    phone.sort("line-up")
    phone.see(".counter", "175/101")
    phone.sort("undo-sort")
    assert phone.rack == as_dealt
