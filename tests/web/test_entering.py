"""The way in to a table and out again, on a line that is slow or cut."""

import asyncio
import json

import pytest

from okey.engine import Rules
from tools.support.in_memory import LocalConnection
from tools.support.phone_positions import WINNING, played
from tools.support.relay import Relay


@pytest.fixture
def line(server):
    with Relay(server.url) as relay:
        yield relay


def people(server, code):
    return server.inside(lambda: [one.name for one in server.table(code).seats.people])


def stored_seats(phone):
    stored = phone.page.evaluate("Object.entries(localStorage)")
    seats = [json.loads(text) for key, text in stored if key.startswith("okey-1:seat")]
    return {seat["code"]: seat.get("goodbye") for seat in seats}


def gone(phone, selector):
    phone.page.locator(selector).wait_for(state="detached")


def test_a_join_is_tried_again_and_a_leave_made_offline_waits(phones, server, line):
    host, guest = phones(), phones()
    code = host.host(server.url, "Ada")
    guest.page.goto(f"{line.link(code)}/).")
    guest.page.fill("[name=name]", "Bo")
    line.refuse()
    guest.double_tap(guest.control("join"))
    guest.see("dialog.progress", "No answer yet")
    guest.tap((5, 5))
    guest.press("cancel")
    gone(guest, "dialog.progress")
    guest.press("join")
    guest.see("dialog.progress", "No answer yet")
    line.mend()
    guest.see(".lobby")
    assert people(server, code) == ["Ada", "Bo"]

    line.go_offline()
    guest.see("#notice", "The connection was lost")
    guest.press("leave")
    guest.see(".tables", "To be left when the connection is back")
    assert (stored_seats(guest), people(server, code)) == ({code: "leave"}, ["Ada", "Bo"])
    host.press("seat:1")
    host.press("remove")
    host.see("dialog.removing", "Remove Bo?")
    guest.page.goto("about:blank")
    line.mend()
    guest.page.goto(line.url)
    gone(host, "dialog.removing")
    guest.see(".home:not(.seated)")
    assert (stored_seats(guest), people(server, code)) == ({}, ["Ada"])

    guest.join(line.link(code), "Bo")
    for key in ("seat:1", "remove", "remove"):
        host.press(key)
    guest.see("dialog.ask", "removed you")
    host.press("readmit")
    gone(host, '[data-key="readmit"]')
    guest.join(line.link(code), "Bo")


def test_taps_made_before_any_answer_all_count_or_say_that_they_did_not(phones, server, line):
    host = phones()
    host.page.goto(line.url)
    host.press("friends")
    # The table is opened, and the line is cut while the answer is on its way.
    line.round_trip = 0.6
    host.double_tap(host.control("create"))
    for _ in range(2000):
        if server.rooms:
            break
        host.page.wait_for_timeout(10)
    line.cut()
    line.round_trip = 0
    host.see(".lobby")
    (code,) = server.rooms
    line.go_silent()
    keys = ("game:101", "length:5 hands", "teams:true", "clock:true", "chat:true")
    # Not by touch, which on a busy machine could take longer than the page waits for an answer.
    shown = host.page.evaluate(
        """(keys) => keys.map((key) => {
            const button = () => document.querySelector(`[data-key="${key}"]`);
            button().click();
            return button().getAttribute("aria-pressed");
        })""",
        keys,
    )
    line.mend()
    assert shown == ["true"] * len(keys)
    for key in ("seat:1", "mascot:shelly", "level:hard", "swap:3"):
        host.press(key)
    host.see('[data-key="seat:3"]', "Shelly")

    host.page.wait_for_function("localStorage['okey-1:rules']?.includes('\"teams\":true')")
    host.press("start")
    host.wait_for_table()
    table = server.table(code)
    assert (table.rules.game, table.rules.hands, table.rules.teams) == ("101", 5, True)
    assert (table.clock, table.chat) == (True, True)
    assert (table.seats[3].mascot, table.seats[3].level) == ("shelly", "hard")

    for key in ("menu", "seats"):
        host.press(key)
    line.go_offline()
    host.see("#notice", "The connection was lost")
    refused = host.page.evaluate("""async () => {
        document.querySelector('[data-key="chat:false"]').click();
        await new Promise((done) => setTimeout(done));
        const on = document.querySelector('[data-key="chat:true"]').getAttribute("aria-pressed");
        return [on, document.getElementById("notice").textContent.split(",")[0]];
    }""")
    assert refused == ["true", "That was not done"]


def test_each_table_keeps_its_seat_and_a_seat_moves_between_tabs(phones, server):
    phone = phones()
    first = phone.host(server.url, "Ada", "game:101")
    phone.start()
    for key in ("menu", "leave", "later"):
        phone.press(key)
    phone.see("dialog.ask", "kept for 7 days")
    phone.press("later")
    phone.press("friends")
    phone.press("create")
    second = phone.see(".invitation .code").inner_text().replace(" ", "")

    tab = phone.context.new_page()
    tab.goto(server.url)
    rows = tab.locator(".tables li")
    rows.nth(1).wait_for()
    assert tab.locator(".welcome h1").bounding_box()["height"] > 100, "the logo is squeezed"
    assert "Not started" in rows.nth(0).inner_text()
    assert "With the mascots" in rows.nth(1).inner_text()
    rows.nth(0).locator("button").first.click()
    tab.locator(".lobby").wait_for()
    phone.see("dialog.ask", "open on another screen")
    phone.press("take-back")
    phone.see(".lobby")
    tab.locator('[data-key="take-back"]').wait_for()
    tab.close()

    phone.press("leave")
    gone(phone, "dialog.progress")
    assert (stored_seats(phone), second in server.rooms) == ({first: None}, False)
    assert phone.faults() == []
    phone.press(f"resume:{first}")
    phone.wait_for_table()


def friend(server, **hello):
    """Someone with no page. Returns a function that sends their messages."""
    handler = server.inside(lambda: LocalConnection(server.dispatcher, "", server.url)).handler

    def send(**message):
        asyncio.run_coroutine_threadsafe(handler.receive(json.dumps(message)), server.loop).result()

    send(version=1, **hello)
    return send


def test_a_lobby_says_who_has_come_and_that_a_game_has_just_ended(phones, server):
    phone = phones()
    phone.page.goto(server.url)
    for key in ("friends", "quick", "find"):
        phone.press(key)
    phone.see(".searching")
    (quick,) = server.rooms
    for words in ("1 other has come.", "2 others have come."):
        friend(server, type="join", code=quick)
        phone.see(".searching", words)

    host = friend(server, type="create")
    (code,) = set(server.rooms) - {quick}
    server.play_on(code, played(WINNING, "0 finish B2", rules=Rules(hands=1)))
    phone.join(f"{server.url}/t/{code}", "Bo")
    phone.see(".waiting", "You are in the next one.")
    assert phone.page.locator("button.place").count() == 0
    host(type="rematch")
    phone.wait_for_table()
