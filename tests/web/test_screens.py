"""Text that fits, and controls that can be named and touched. tools/phone_shots.py sees more."""

from itertools import islice

import pytest

from okey import i18n
from tools.support.phone import SIDEWAYS, UPRIGHT
from tools.support.tours import browser

# How many screens into each tour the text has the least room.
TIGHT = {browser.lobby: 2, browser.classic: 1, browser.opening: 1, browser.crowded: 1}


@pytest.mark.parametrize("tour", [browser.home, browser.classic, browser.ending])
def test_every_panels_controls_have_names_and_room_for_a_finger(phones, server, tour):
    phone = phones()
    assert [(screen, fault) for screen in tour(phone, server) for fault in phone.faults()] == []


@pytest.mark.parametrize("language", i18n.languages())
def test_text_fits_on_a_phone_held_either_way(phones, server, language):
    phone, faults = phones(locale=language), []
    for tour, screens in TIGHT.items():
        phone.forget()
        for screen in islice(tour(phone, server), screens):
            for size in (SIDEWAYS, UPRIGHT):
                phone.turn_to(size)
                faults += [(screen, size, fault) for fault in phone.faults()]
    assert faults == []

    page = phone.page
    assert page.get_attribute("html", "lang") == language
    assert page.get_attribute("html", "dir") == ("rtl" if language == "ar" else "ltr")
    left, mine = (phone.control(f"pile:{at}").bounding_box()["x"] for at in ("left", "mine"))
    assert left < mine


def test_a_label_that_is_too_long_and_a_nameless_button_are_noticed(phones, server):
    phone = phones()
    next(browser.classic(phone, server))
    phone.control("teach").evaluate("button => button.textContent = 'Öğretsenebanabunu'")
    phone.control("menu").evaluate("button => button.ariaLabel = null")
    assert phone.faults() == ['"Öğretsenebanabunu" overflows', '"menu" has no accessible name']
