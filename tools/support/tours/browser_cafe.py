"""The browser client at a partnered table with the café's penalties."""

import asyncio
import json

from okey.rooms.versions import LATER_RULES
from tools.support import phone_positions
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.in_memory import LocalConnection
from tools.support.positions import move_from
from tools.support.tours.browser import panel


def others_play(server, code, *moves):
    """Make these moves for whoever's turn it is."""
    for move in moves:
        turn = server.state(code).hand.turn
        server.inside(lambda t=turn, m=move: server.rooms[code].scheduler.play(t, move_from(m)))


def sit_with_friends(phone, server, record):
    """The other seats are people who never move, so that `others_play` can move for them."""
    code = phone.host(server.url, "Ada", "game:101")
    for name in ("Gökçe", "Bo", "Abdurrahman"):
        friend = server.inside(lambda: LocalConnection(server.dispatcher, "", server.url)).handler
        hello = {"type": "join", "version": 1, "code": code, "name": name, "knows": LATER_RULES}
        asyncio.run_coroutine_threadsafe(friend.receive(json.dumps(hello)), server.loop).result()
    server.play_on(code, record)
    phone.wait_for_table()
    return code


def cafe(phone, server):
    code = sit_with_friends(phone, server, phone_positions.full_cafe_table())
    others_play(server, code, "draw")
    yield "cafe-table"
    phone.throw("Y12")
    yield from panel(phone, "cafe-warning")
    sit_with_friends(phone, server, costly_hand(ONE_ROUND[0]))
    phone.see(".counter .plate")
    yield "cafe-undo"
    code = sit_with_friends(phone, server, costly_hand(*ONE_ROUND[:2]))
    others_play(server, code, *ONE_ROUND[2:5])
    phone.see(".slip")
    yield "cafe-penalties"
    others_play(server, code, *ONE_ROUND[5:])
    yield from panel(phone, "cafe-scores", "scores")
    others_play(server, code, *THE_FINISH)
    phone.headline()
    yield "cafe-result"
    phone.press("table")
    yield "cafe-result-aside"


TOURS = {"cafe": cafe}
