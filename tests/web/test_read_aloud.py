"""What the page reads aloud, with a stand-in for the browser's voices."""

from tools.support import phone_positions
from tools.support.tours.browser import sit
from tools.support.voices import Listener


def test_a_table_is_read_once_asked_and_only_keys_have_the_rack_named(phones, server):
    phone = phones()
    ear = Listener(phone)
    sit(phone, server, phone_positions.played(phone_positions.MIDDLING, stock="K1 K2 K3 Y1"))
    phone.press("teach")
    hint = phone.see(".taught [role=status]").inner_text()
    assert ear.so_far() == []
    phone.press("hear")
    ear.until(hint[:20])

    phone.press("menu")
    phone.press("settings")
    phone.press("read_aloud:true")
    assert ear.until("Done")[0] == "I will read to you!"
    phone.press("done")
    phone.press("stock")
    ear.until(phone.see(".remark [role=status]").inner_text())
    phone.throw("K4")
    round_of_moves = " ".join(ear.until("Your turn: draw"))
    assert round_of_moves.count(" threw ") == 3
    phone.press("stock")
    assert ear.until("Now throw") == ["Now throw a tile you don't need on your pile."]

    phone.page.keyboard.press("r")
    ear.until("Your rack")
    phone.piece("R5").focus()
    phone.page.keyboard.press("ArrowLeft")
    ear.until("place")
    phone.page.keyboard.press("v")
    ear.until("I will be quiet")
    phone.page.keyboard.press("r")
    assert ear.so_far() == []
    # Only the static site keeps a copy of itself.
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
