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


def test_five_sets_of_three_are_told_why_they_do_not_finish_and_may_throw_unasked(phones, server):
    phone = phones()
    code = sit(phone, server, played("R1 R2 R3 Y2 Y3 Y4 K6 K7 K8 K10 K11 K12 R9 Y9 B9"))
    phone.page.evaluate("localStorage.setItem('okey-1:take_back', 'true')")
    phone.press("sort:runs")
    phone.see(".prompt", "To finish you need a spare tile.")
    with phone.moving():
        phone.drag(phone.piece("Y2"), phone.control("pile:mine"))
    assert [tile.name for tile in server.state(code).hand.piles[0]] == ["Y2"]
