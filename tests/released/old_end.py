"""Runs on the code of release 1.0.0. Each line of input is a call, as JSON, and gets an answer."""

import asyncio
import json
import sys
import threading
import time

from okey.net.limits import Limits, Pace, Rate
from okey.net.listening import listen

from okey.bots.levels import bot_for
from okey.engine import Rules
from okey.net import Client
from okey.net.server import Options, running
from okey.play.seating import Player

ME = Player(name="Dede")
clients = []


def until(condition):
    give_up = time.monotonic() + 30
    while not condition() and clients[-1].status != "ended" and time.monotonic() < give_up:
        time.sleep(0.001)
        clients[-1].poll()
    client = clients[-1]
    return client.why.words if client.why else client.lobby.code


def arrive(how, where, rules=None):
    more = {"watch": [], "quick": [Rules(**rules or {}), ME]}.get(how, [ME])
    clients.append(getattr(Client, how)(where, *more))
    return until(lambda: clients[-1].lobby)


def ending():
    return until(lambda: False)


def play():
    """To the end of a hand. Gives the scores, whether the deal was fair, and any complaints."""
    client, bot = clients[-1], bot_for("easy")

    def over():
        session = client.session
        if session and list(iter(session.poll, None)) and session.view.can:
            session.submit(bot(session.view))
        return session and session.opened

    until(over)
    return client.session.view.scores, client.session.opened[1].fair, client.take_notices()


def serve():
    listener, up = listen("127.0.0.1", 0), threading.Event()
    limits = Limits(messages=Rate(10_000, 10_000))

    async def run():
        options = Options(folder=None, workers=0, limits=limits, pace=Pace(deal=0, bot=0))
        async with running(listener, options):
            up.set()
            await asyncio.Event().wait()

    threading.Thread(target=asyncio.run, args=(run(),), daemon=True).start()
    up.wait(30)
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


if __name__ == "__main__":
    for line in sys.stdin:
        name, *given = json.loads(line)
        print(json.dumps(globals()[name](*given)), flush=True)
