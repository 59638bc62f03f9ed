"""People at a test's tables: the desktop's `Client`, and a bare socket that notes every byte."""

import asyncio
import time
import urllib.error
import urllib.request

import aiohttp

from okey.engine import Draw, Throw
from okey.net import Client
from okey.play.seating import Player
from tools.support.in_memory import RawClient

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


class Bare(RawClient):
    """On a real WebSocket."""

    def __init__(self, url, **headers):
        super().__init__()
        self._loop = asyncio.new_event_loop()

        async def connect():
            self._http = aiohttp.ClientSession()
            try:
                return await self._http.ws_connect(f"{url}/ws", headers=headers)
            except aiohttp.ClientError:
                await self._http.close()
                raise

        self._socket = self._loop.run_until_complete(connect())

    def send_text(self, text):
        self._loop.run_until_complete(self._socket.send_str(text))

    def receive_text(self):
        frame = self._loop.run_until_complete(self._socket.receive(PATIENCE))
        return frame.data if frame.type is aiohttp.WSMsgType.TEXT else None

    def ping_frame(self):
        self._loop.run_until_complete(self._socket.ping())

    def close(self):
        if not self._loop.is_closed():
            self._loop.run_until_complete(self._http.close())
            self._loop.close()
