"""A newcomer in the browser: Hops' questions, his help at the table, and the mascots' talk."""

import json

from okey.engine import Rules
from tools.support import phone_positions


def sit_as_newcomer(phone, server, record):
    rules = record.rules
    phone.forget()
    code = phone.play_alone(server.url, "101" if rules.game == "101" else "short", experience="new")
    server.play_on(code, record)
    phone.see(f'.table[data-step="{server.table(code).game.step}"]')
    # The rack still has pieces of the deal that was replaced.
    phone.reload()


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
    phone.tap(phone.see(".seat.left .figure"))
    phone.see(".seat.left .bubble bdi")
    yield "mascot-talk"
    sit_as_newcomer(phone, server, phone_positions.played(phone_positions.WINNING))
    phone.see(".prompt.taught")
    yield "advised-finish"
    phone.press("finish")
    phone.tap(phone.see("dialog.ask .go"))
    phone.see("dialog.party .last-words")
    yield "party-praise"


TOURS = {tour.__name__: tour for tour in (questions, helped)}
