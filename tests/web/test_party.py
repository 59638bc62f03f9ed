"""A finish on a phone, and its music."""

from tools.support import phone_positions
from tools.support.tours.browser import sit


def test_a_finish_is_a_party_that_a_hasty_tap_neither_skips_nor_goes_through(phones, server):
    phone = phones()
    code = sit(phone, server, phone_positions.played(phone_positions.WINNING))
    phone.press("finish")
    phone.tap(phone.see("dialog footer .go"))
    party = phone.see("dialog.party:not(.settling)")
    assert party.locator(".cry").text_content() == "OKEY!"
    assert party.locator(".parade .tile").count() == 14
    assert "The hand is over." not in phone.page.text_content("body")
    # With the page's clock stopped, every tap is a hasty one however slow this computer is.
    clock = phone.page.clock
    clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    phone.tap_hastily((195, 400))
    box = phone.see("dialog.result.settling").locator('[data-key="next"]').bounding_box()
    phone.tap_hastily((box["x"] + 20, box["y"] + 20))
    clock.resume()
    phone.press("menu")
    phone.see("dialog.menu")
    assert not server.state(code).in_play


def test_the_sets_shown_off_are_the_ones_on_the_rack(phones, server):
    phone = phones()
    sit(phone, server, phone_positions.played("R1 R2 R3 R4 R5 R6 R7 K1 K2 K3 K4 K5 K6 K7 B2"))
    phone.sort("sort:runs")
    phone.press("finish")
    phone.tap(phone.see("dialog footer .go"))
    sets = phone.see("dialog.party").locator(".parade > span").all()
    assert [each.locator(".tile").count() for each in sets] == [7, 7]


def test_music_is_fetched_only_once_it_is_asked_for(phones, server):
    phone, fetched = phones(), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.page.goto(server.url)
    phone.press("settings")
    phone.see('[data-key="music:0"][aria-pressed=true]')
    assert not any("music_" in url for url in fetched)
    with phone.page.expect_response("**/music_*.mp3") as answer:
        phone.press("music:2")
    assert answer.value.ok
    phone.press("music:0")
