"""A newcomer in the browser: Hops' questions, his help at the table, and the mascots' talk."""

import json

from okey.engine import Rules
from okey.play.dialogue import lines_of
from tools.support import phone_positions

_SAY = """async (line) => {
    const { _ } = await import("/web/js/i18n.js");
    const bubble = document.querySelector(".seat.left .bubble");
    bubble.appendChild(document.createElement("bdi")).textContent = _(line);
}"""


def sit_as_newcomer(phone, server, record):
    rules = record.rules
    phone.forget()
    code = phone.play_alone(server.url, "101" if rules.game == "101" else "short", experience="new")
    server.play_on(code, record)
    phone.see(f'.table[data-step="{server.table(code).game.step}"]')


def questions(phone, server):
    phone.page.goto(server.url)
    phone.forget()
    phone.press("short")
    phone.see("dialog.experience")
    yield "experience"
    phone.press("experience:new")
    phone.wait_for_table()
    for key in ("menu", "help"):
        phone.press(key)
    yield "help-alone"
    phone.page.evaluate(
        "(won) => localStorage.setItem('okey-1:steps', won)", json.dumps({"wins": 3})
    )
    phone.page.goto(server.url + "/?")
    phone.press("play")
    phone.see("dialog.next-step")
    yield "next-step"


def helped(phone, server):
    sit_as_newcomer(phone, server, phone_positions.played(phone_positions.MIDDLING))
    phone.tap(phone.see(".piece.advised"))
    yield "advised-throw"
    phone.press("pile:mine")
    phone.see('[data-key="take-back"]')
    yield "take-back"
    rules = Rules(game="101")
    sit_as_newcomer(phone, server, phone_positions.played(phone_positions.OPENING, rules=rules))
    phone.see('[data-key="follow"]')
    yield "advised-opening"
    lines = (line for lines in lines_of("shelly").values() for line in lines)
    phone.page.evaluate(_SAY, max(lines, key=len))
    yield "mascot-talk"
    sit_as_newcomer(phone, server, phone_positions.played(phone_positions.WINNING))
    phone.see(".prompt.taught")
    phone.press("finish")
    phone.tap(phone.see("dialog.ask .go"))
    phone.see("dialog.party .last-words")
    yield "party-praise"


TOURS = {tour.__name__: tour for tour in (questions, helped)}
