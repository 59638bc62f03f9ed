"""Tiles that are let go in a place that only looks right."""

import pytest

from okey.engine import Rules
from tools.support.phone_positions import OPENING, WINNING, one_round_on, played
from tools.support.tours.browser import sit

pytestmark = pytest.mark.thorough


def test_the_middle_shows_the_twin_and_offers_the_finish(phones, server):
    phone = phones()
    code = sit(phone, server, played(WINNING.replace("B2", "B6")))
    with phone.moving():
        phone.drag(phone.piece("B6"), phone.control("middle"))
    assert list(server.state(code).scores) == [20, 19, 19, 19]
    phone.press("middle")
    phone.see("dialog", "You can finish!")


def test_one_tile_on_the_bare_cloth_is_told_where_it_can_go(phones, server):
    phone = phones()
    sit(phone, server, one_round_on(OPENING, Rules(game="101")))
    phone.drag(phone.control("pile:left"), phone.see(".sets"))
    phone.see(".prompt", "First bring the tile to your rack.")
    phone.drag(phone.piece("K1"), phone.see(".sets"))
    phone.see(".prompt", "To lay your sets, press Open.")
