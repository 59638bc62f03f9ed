"""What the browser's table tells: the clock, talk, the seal, who is ready, and names."""

from dataclasses import replace
from itertools import pairwise

import pytest

from okey.engine import Rules
from okey.rooms.limits import Rate
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.in_memory import BRISK, ROOMY
from tools.support.phone_positions import MIDDLING, WINNING, one_round_on, played
from tools.support.relay import Relay
from tools.support.serving import serving
from tools.support.tours.browser_cafe import others_play, sit_with_friends
from tools.support.tours.phone_news import (
    LAYLA,
    Friend,
    finish,
    open_another_deal,
    run_out_of_time,
    sit_with,
)

# Where each of these texts stands in the node, in the order in which a line of it is read.
READING_ORDER = """(node, texts) => {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  const parts = [];
  while (walker.nextNode()) parts.push(walker.currentNode);
  node.style.whiteSpace = "nowrap";
  const left = (text) => {
    const part = parts.find(({ data }) => data.includes(text));
    const range = document.createRange();
    range.setStart(part, part.data.indexOf(text));
    range.setEnd(part, part.data.indexOf(text) + text.length);
    return range.getBoundingClientRect().left;
  };
  return [...texts].sort((a, b) => (left(a) - left(b)) * (document.dir === "rtl" ? -1 : 1));
}"""


@pytest.fixture
def server(tmp_path):
    """Nobody runs out of time, or is allowed a fifth line, however slow this computer is."""
    pace, limits = replace(BRISK, turn=900, grace=900), replace(ROOMY, talk=Rate(4, 1e-6))
    with serving(tmp_path, pace=pace, limits=limits) as server:
        yield server


def gone(phone, selector):
    phone.page.locator(selector).first.wait_for(state="hidden")


def log(phone):
    return phone.page.locator(".log li").all_text_contents()


def say(phone, line):
    phone.page.fill("[name=chat]", line)
    phone.press("send")


def test_the_clock_and_a_turn_that_a_bot_played_are_told(phones, server):
    phone = phones()
    code, _friends = sit_with(phone, server, one_round_on(MIDDLING), ["Bo"])
    for key in ("menu", "seats", "clock:true"):
        phone.press(key)
    phone.see(".seat.mine .clock")
    phone.press("clock:false")
    gone(phone, ".seat.mine .clock")
    for key in ("clock:true", "close"):
        phone.press(key)
    phone.see(".seat.mine .clock")

    # A phone that wakes is given the time that is really left.
    table = server.table(code)
    table.deadline = 0, table.deadline[1] - 400
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_function("() => document.querySelector('.mine .clock').textContent <= 500")

    run_out_of_time(server, code)
    words = phone.see(".news p", "a bot played").inner_text()
    phone.reload()
    assert phone.see(".news p").inner_text() == words
    phone.see(".seat.right .clock")
    phone.press("news")
    phone.reload()
    assert not phone.page.locator(".news p").count()


def test_nothing_that_is_said_or_typed_is_lost(phones, server):
    phone = phones()
    with Relay(server.url) as line:
        names = ["Bo", "Cem"]
        _code, [bo, cem] = sit_with(
            phone, server, played(MIDDLING), names, "chat:true", url=line.url
        )
        bo.send("say", kind="chat", what="one")
        phone.see(".unread", "1")
        phone.reload()
        phone.see(".unread", "1")
        phone.press("talk")
        assert log(phone) == ["Boone"]

        phone.page.fill("[name=chat]", "tw")
        cem.send("say", kind="phrase", what="oops")
        cem.send("leave")
        bo.send("say", kind="gift", what="tea", to=0)
        phone.see(".log li", "Bo sends Ada a glass of tea.")
        phone.page.keyboard.type("o\n")
        phone.see(".log li", "Adatwo")

        line.go_offline()
        phone.see("#notice", "Trying again")
        say(phone, "three")
        phone.see(".unsent", "no connection")
        bo.send("say", kind="chat", what="meanwhile")
        line.mend()
        phone.see(".log li", "meanwhile")
        phone.press("send")
        for what, following in pairwise(["three", "four", "five", "six"]):
            phone.see(".log li", what)
            phone.page.wait_for_function("() => !document.querySelector('[name=chat]').value")
            say(phone, following)
        assert phone.see(".unsent:not(:empty)").inner_text()
        assert phone.page.input_value("[name=chat]") == "six"

        everything = log(phone)
        assert everything[:2] == ["Boone", "CemOops!"]
        assert len(everything) == len(set(everything)) == 8
        phone.reload()
        phone.press("talk")
        phone.see(".log li", "five")
        assert log(phone) == everything
        phone.press("muted:true")
        bo.send("say", kind="chat", what="unheard")
        assert log(phone) == ["Adatwo", "Adathree", "Adafour", "Adafive"]
        phone.press("close")
        phone.reload()
        assert phone.page.locator(".unread").text_content() == ""


def test_a_name_does_not_turn_its_sentence_round(phones, server):
    phone = phones()
    *sets, spare = WINNING.split()
    record = played("K1 K2 K3 K4", "0 throw K4", others=[" ".join(sets)], stock=spare)
    code, [layla, bo] = sit_with(phone, server, record, [LAYLA, "Bo"])

    def reads(selector, *order):
        node = phone.see(selector, order[0])
        assert node.evaluate(READING_ORDER, order) == list(order)

    for language, giver, to, order in [
        ("ar", bo, 0, ["كأس", "Bo", "إلى", "Ada", "."]),
        ("tr", layla, 2, [LAYLA, "çay", "Afiyet", "Bo", "!"]),
        ("en", layla, 2, [LAYLA, "sends", "Bo", "tea", "."]),
    ]:
        for key in ("menu", "settings", f"language:{language}"):
            phone.press(key)
        phone.see(f'[data-key="language:{language}"][aria-pressed=true]')
        phone.press("done")
        phone.page.wait_for_selector("dialog[open]", state="detached")
        phone.press("talk")
        giver.send("say", kind="gift", what="tea", to=to)
        phone.see(".log li:last-child", order[1])
        reads(".log li:last-child", *order)
        phone.press("close")
    reads(".prompt", "It is", LAYLA, "turn", "rack")
    for move in ({"move": "draw"}, {"move": "finish", "tile": spare}):
        layla.send("move", step=server.table(code).game.step, move=move)
    phone.headline()
    reads("dialog.result h2", LAYLA, "finished", "!")


def test_the_ending_tells_of_the_seal_who_is_ready_and_the_leaders(phones, server):
    phone = phones()
    record = played(WINNING, rules=Rules(hands=1))
    code, [bo, _namesake] = sit_with(phone, server, record, ["Bo", "Ada"])
    finish(phone)
    phone.see('.seal[data-outcome="fair"]')
    phone.press("standings")
    button = phone.control("rematch").bounding_box()
    bo.send("rematch")
    Friend(server, code, "Cem", 9)
    phone.see(".who-is-ready", "Wants to play again: Bo")
    phone.see(".who-is-ready", "Joining the next game: Cem")
    phone.press("menu")
    phone.press("leaders")
    assert phone.see("tr.own").inner_text().split() == ["Ada", "You", "1", "1"]
    assert phone.see("tr:not(.own)", "Ada").inner_text().split() == ["Ada", "(2)", "1", "0"]
    phone.press("close")
    assert phone.control("rematch").bounding_box() == pytest.approx(button, abs=1)
    phone.double_tap(phone.control("rematch"))
    gone(phone, "dialog[open]")
    assert server.table(code).games == 2


def test_a_server_that_cheats_is_reported_and_a_lost_next_is_not_taken_as_done(phones, server):
    phone = phones()
    # Plain HTTP has none, but loopback counts as secure.
    phone.context.add_init_script("delete Crypto.prototype.subtle")
    with Relay(server.url) as line:
        code, [bo] = sit_with(phone, server, played(WINNING), ["Bo"], url=line.url)
        open_another_deal(server, code)
        finish(phone)
        phone.see(".seal.alarm", "The deal of hand 1 was not the one that the host had sealed.")
        line.go_offline()
        phone.see("#notice", "Trying again")
        phone.press("next")
        phone.see(".who-is-ready", "That was not done")
        line.mend()
        phone.reload()
        phone.see(".seal.alarm")
        phone.press("next")
        phone.see(".who-is-ready", "Waiting for Bo…")
        bo.send("next")
        gone(phone, "dialog[open]")
        phone.press("scores")
        phone.see(".seal.alarm", "hand 1")


@pytest.mark.thorough
def test_a_game_of_101_whose_last_seal_is_never_opened(phones, server):
    phone = phones()
    rules = replace(costly_hand().rules, hands=1)
    code = sit_with_friends(phone, server, replace(costly_hand(*ONE_ROUND), rules=rules))
    server.table(code).game.opened = lambda: None
    others_play(server, code, *THE_FINISH)
    phone.headline()
    phone.see(".seal.alarm", "The host never opened the seal on hand 1")
    phone.page.goto(server.url)
    phone.press("friends")
    phone.press("leaders")
    phone.see('dialog [data-key="game:101"][aria-pressed=true]')
