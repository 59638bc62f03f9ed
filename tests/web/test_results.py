"""What a browser keeps of a game against the mascots on a server."""

import pytest

from okey.engine import Rules
from okey.play.record import read_record, replay
from tools.support.phone_positions import WINNING, played
from tools.support.shelves import stored
from tools.support.tours.browser_cafe import others_play, sit_with_friends

NOTE_THE_POINTS = """() => {
  window.flown = new Set();
  const note = () => document.querySelectorAll("b.points").forEach((tag) => flown.add(tag));
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}"""
NO_LONG_TIMERS = """() => {
  const set = setTimeout;
  window.setTimeout = (run, ms) => (ms >= 4000 ? 0 : set(run, ms));
}"""


def test_a_win_counts_once_and_its_record_outlasts_the_table(phones, server):
    phone = phones()
    code = phone.play_alone(server.url)
    server.play_on(code, played(WINNING, rules=Rules(hands=1)))
    phone.see('.table[data-can~="finish"]')
    phone.press("menu")
    phone.press("download")
    phone.see("#notice", "No hand has ended yet")
    phone.press("finish")
    phone.tap(phone.see("dialog footer .go"))
    phone.headline()
    phone.see("dialog .goal", "The highest score after 1 hand wins.")
    phone.reload()
    phone.press("standings")
    phone.see(".new-best", "Your first win")
    over = server.state(code)
    phone.press("rematch")
    phone.page.go_back()
    phone.press("results")
    (key,) = stored(phone, "results")
    with phone.page.expect_download() as download:
        phone.press(f"download:{key}")
    assert replay(read_record(download.value.path())) == over
    assert phone.page.locator(".counts b").all_inner_texts()[:2] == ["1", "1"]


def test_anothers_show_says_why_a_point_is_lost_until_the_player_moves(phones, server):
    phone = phones()
    record = played(WINNING, "0 throw B2", others=["B6"], stock="K1 K2 K3")
    code = sit_with_friends(phone, server, record)
    phone.page.evaluate(NOTE_THE_POINTS)
    # The line's own time must not run out, however slow the computer is.
    phone.page.evaluate(NO_LONG_TIMERS)
    others_play(server, code, "show", "draw")
    phone.see(".prompt", "showed the indicator's twin: each opponent loses 1 point.")
    assert phone.page.evaluate("[...flown].map((tag) => tag.className)") == ["points"] * 3
    others_play(server, code, "throw K1", "draw", "throw K2", "draw", "throw K3")
    phone.see('.table[data-can~="draw"]')
    assert "twin" in phone.see(".prompt").inner_text()
    with phone.moving():
        phone.page.keyboard.press("d")
    assert "twin" not in phone.see(".prompt").inner_text()


def test_nothing_is_off_the_page_while_the_others_are_waited_for(phones, server):
    phone = phones((375, 667))
    sit_with_friends(phone, server, played(WINNING))
    phone.play_move()
    phone.headline()
    phone.press("next")
    phone.see(".who-is-ready", "Waiting for")
    phone.press("table")
    assert phone.faults() == []


@pytest.mark.thorough
def test_petals_that_do_not_fall_are_kept_off_the_podiums_words(phones, server):
    phone = phones()
    ready = WINNING.removesuffix(" B2")
    record = played("K13", "0 throw K13", others=[ready], stock="Y13", rules=Rules(hands=1))
    others_play(server, sit_with_friends(phone, server, record), "draw", "finish Y13")
    phone.headline()
    phone.press("standings")
    phone.see(".standings p", "You played well!")
    petals = phone.page.locator(".standings .petals")
    assert not petals.is_visible()
    phone.page.emulate_media(reduced_motion="no-preference")
    assert petals.is_visible()
