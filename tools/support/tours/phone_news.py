"""Walks through what the browser's table tells: talk, news, seals, and who is ready."""

import asyncio
import json

from msgspec.structs import replace

from okey.engine import Rules
from okey.rooms.versions import LATER_RULES
from tools.support import phone_positions
from tools.support.in_memory import LocalConnection
from tools.support.tours.browser import panel
from tools.support.tours.browser_cafe import others_play

LAYLA = "ليلى"


class Friend:
    """Someone at a running server, with no page and no socket."""

    def __init__(self, server, code, name, who):
        self._server = server
        self._handler = server.inside(
            lambda: LocalConnection(server.dispatcher, "", server.url).handler
        )
        self.send("join", version=1, knows=LATER_RULES, code=code, name=name, who=f"{who}" * 16)

    def send(self, kind, /, **fields):
        sending = self._handler.receive(json.dumps({"type": kind, **fields}))
        asyncio.run_coroutine_threadsafe(sending, self._server.loop).result(30)


def sit_with(phone, server, record, names, *choices, name="Ada", url=None):
    rules = record.rules
    choices = f"game:{rules.game}", f"seats:{rules.players}", *choices
    code = phone.host(url or server.url, name, *choices)
    friends = [Friend(server, code, each, at) for at, each in enumerate(names)]
    server.play_on(code, record)
    phone.wait_for_table()
    return code, friends


def finish(phone):
    phone.press("finish")
    phone.tap(phone.see("dialog footer .go"))
    phone.headline()


def run_out_of_time(server, code):
    scheduler = server.rooms[code].scheduler

    def expire():
        scheduler.out_of_time = True
        scheduler.reschedule()

    server.inside(expire)


def open_another_deal(server, code):
    """Make the server cheat: the deal that it opens is not the one that it sealed."""
    game = server.table(code).game
    honest = game.opened
    game.opened = lambda: replace(honest(), salt="0" * 64)


def talk(phone, server):
    record = phone_positions.one_round_on(phone_positions.MIDDLING)
    _code, (layla, bo) = sit_with(phone, server, record, [LAYLA, "Gökçe"], "chat:true")
    layla.send("say", kind="gift", what="tea", to=2)
    bo.send("say", kind="chat", what="Çaylar benden! Who starts the next one?")
    phone.see(".unread", "1")
    yield "talk-unread"
    phone.press("talk")
    layla.send("say", kind="chat", what="أهلًا يا Ada!")
    bo.send("say", kind="phrase", what="good_luck")
    layla.send("say", kind="emote", what="love")
    phone.see(".log .emote")
    yield "talk-log"


def news(phone, server):
    record = phone_positions.one_round_on(phone_positions.OPENING, Rules(game="101"))
    code, _friends = sit_with(phone, server, record, ["Gökçe"], "clock:true")
    run_out_of_time(server, code)
    phone.see(".news p")
    yield "played-for-you"
    others_play(server, code, "draw")
    rack = server.state(code).hand.racks[1]
    others_play(server, code, f"throw {rack[-1].name}")
    phone.see('.table[data-can~="draw"]')
    yield "played-for-you-still"


def rematch(phone, server):
    record = phone_positions.played(phone_positions.WINNING, rules=Rules(hands=1))
    code, friends = sit_with(phone, server, record, [LAYLA, "Ada"])
    finish(phone)
    friends[0].send("rematch")
    Friend(server, code, "Abdurrahman", 9)
    phone.press("standings")
    phone.see(".who-is-ready", "Abdurrahman")
    yield "rematch"
    yield from panel(phone, "own-row", "menu", "leaders")


def broken_seal(phone, server):
    record = phone_positions.played(phone_positions.WINNING)
    code, friends = sit_with(phone, server, record, [LAYLA, "Gökçe"])
    open_another_deal(server, code)
    finish(phone)
    friends[0].send("next")
    phone.press("next")
    phone.see('[data-key="next"] .sign')
    yield "broken-seal"


TOURS = {tour.__name__: tour for tour in (talk, news, rematch, broken_seal)}
