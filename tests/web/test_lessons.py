"""A lesson through the real controls, with a child's mistakes and a phone's mishaps."""

import pytest

from tools.support.phone import SIDEWAYS
from tools.support.phone_learner import learn, until_asked

STORED = "Object.keys(localStorage).map((key) => key.split(':')[1])"


def test_a_newcomer_learns_to_take_a_turn_and_goes_on_to_the_next_lesson(phones, server):
    phone = phones((320, 568))
    phone.page.goto(server.url)
    phone.see(".games")
    stored = set(phone.page.evaluate(STORED))
    slow = []
    phone.page.route("**/lessons/en.json", lambda route: slow.append(route), times=1)
    phone.press("learn")
    phone.press("short")
    with phone.page.expect_request_finished():
        slow[0].continue_()
    phone.settle()
    assert phone.has("dialog.experience") and not phone.has("dialog.progress, .table")
    phone.press("close")

    phone.press("learn")
    phone.see(".lesson-card .winning-hand")
    phone.double_tap(phone.control("next"))
    seen = learn(phone, until=lambda seen: seen["deed"] == "throw")
    assert seen["done"] == "2"
    assert phone.faults() == []

    phone.drag(phone.piece("K13"), phone.control("pile:mine"))
    phone.see(".hops-says", "black 13")
    assert "K13" in phone.tiles
    phone.turn_to(SIDEWAYS)
    until_asked(phone)
    rack = phone.rack
    phone.reload()
    assert (until_asked(phone)["done"], phone.rack) == ("2", rack)
    phone.press("step-back")
    phone.see('.table[data-deed="draw"]')
    assert len(phone.tiles) == 14

    learn(phone)
    phone.press("onward")
    phone.see('.table[data-lesson="sets"]')
    phone.page.go_back()
    phone.press("learn")
    phone.see('[data-key="lesson:turn"] .tick')
    phone.see('[data-key="lesson:sets"].go')
    assert set(phone.page.evaluate(STORED)) - stored == {"lessons"}


@pytest.mark.thorough
def test_a_lesson_goes_on_after_its_tab_is_closed_and_starts_afresh_once_left(phones, server):
    phone = phones()
    phone.page.goto(server.url)
    phone.press("learn")
    until_asked(phone)
    phone.press("next")
    phone.see('.table[data-deed="draw"]')
    phone.page.close()
    phone.open_page()
    phone.page.goto(server.url)
    phone.press("learn")
    phone.tap(phone.see('[data-key="lesson:turn"]'))
    assert until_asked(phone)["done"] == "1"
    for key in ("menu", "lessons", "lesson:turn"):
        phone.tap(phone.see(f'[data-key="{key}"]'))
    assert until_asked(phone)["done"] == "0"
