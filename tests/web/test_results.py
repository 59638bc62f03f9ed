"""What a browser keeps of a game against the mascots on a server."""

from okey.engine import Rules
from okey.play.record import read_record, replay
from tools.support.phone_positions import WINNING, played
from tools.support.shelves import stored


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
