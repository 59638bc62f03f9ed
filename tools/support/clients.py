"""People at a test's tables: the desktop's `Client`, and a bare socket that notes every byte."""

import asyncio
import json
import time
import urllib.error
import urllib.request

import aiohttp

from okey.engine import Draw, Throw
from okey.net import Client
from okey.play.seating import Player

PATIENCE = 30


def until(condition, *clients):
    """Poll the clients until the condition holds."""
    give_up = time.monotonic() + PATIENCE
    while True:
        for client in clients:
            client.poll()
        if found := condition():
            return found
        assert time.monotonic() < give_up, [(client.status, client.why) for client in clients]
        time.sleep(0.001)


def gathered(address, rules, people=2, **options):
    """A host and guests, all seated, in the lobby."""
    clients = [Client.create(address, rules, Player(name="Ada"), **options)]
    code = until(lambda: clients[0].lobby, *clients).code
    for name in ("Bo", "Cem", "Dev")[: people - 1]:
        clients.append(Client.join(address, Player(name=name), code))
        until(lambda: clients[-1].lobby, *clients)
    return clients


def started(address, rules, people=2, **options):
    clients = gathered(address, rules, people, **options)
    clients[0].start()
    until(lambda: all(client.session for client in clients), *clients)
    return clients


def drained(session):
    return list(iter(session.poll, None))


def idle_move(view):
    return Draw() if view.must_draw else Throw(view.rack[-1])


def fetched(url, **headers):
    """The status, headers and body."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        reply = direct.open(urllib.request.Request(url, headers=headers), timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.headers, reply.read()


class Bare:
    """A client that speaks the protocol by hand, and reads only when it is told to."""

    def __init__(self, url, **headers):
        self.bytes, self.heard = [], []
        self._loop = asyncio.new_event_loop()

        async def connect():
            self._http = aiohttp.ClientSession()
            try:
                return await self._http.ws_connect(f"{url}/ws", headers=headers)
            except aiohttp.ClientError:
                await self._http.close()
                raise

        self._socket = self._loop.run_until_complete(connect())

    def arrive(self, kind, **fields):
        """Returns the `welcome` or the `ended`."""
        self.send(kind, **{"version": 1, **fields})
        return self.next("welcome", "ended")

    def send(self, kind, /, **fields):
        self.send_text(json.dumps({"type": kind, **fields}))

    def send_text(self, text):
        self._loop.run_until_complete(self._socket.send_str(text))

    def ask(self, kind, /, **fields):
        """Send a message, and return its reply. None if it is accepted and has no reply."""
        self.send(kind, id=1, **fields)
        self.send("ping", id=2)
        replies = []
        while (message := self.next()).get("reply_to") != 2:
            replies += [message] * (message.get("reply_to") == 1)
        return replies[-1] if replies else None

    def next(self, *kinds):
        """The next message of one of these kinds, or None when the server has hung up."""
        while True:
            frame = self._loop.run_until_complete(self._socket.receive(PATIENCE))
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return None
            self.bytes.append(frame.data)
            self.heard.append(message := json.loads(frame.data))
            if not kinds or message["type"] in kinds:
                return message

    def latest(self, kind):
        """The last such message, after reading all that has been sent so far."""
        self.ask("ping")
        return next(message for message in reversed(self.heard) if message["type"] == kind)

    def move(self, **move):
        return self.ask("move", step=self.latest("update")["step"], move=move)

    def watch_for(self, kind, condition):
        """Read on until such a message meets the condition."""
        while not condition(message := self.next(kind)):
            pass
        return message

    def ping_frame(self):
        self._loop.run_until_complete(self._socket.ping())

    def close(self):
        if not self._loop.is_closed():
            self._loop.run_until_complete(self._http.close())
            self._loop.close()
