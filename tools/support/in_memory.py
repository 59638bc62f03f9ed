"""The rooms with no socket, on a clock that moves only while a test waits."""

import asyncio
import json
import selectors
from collections import deque
from contextlib import contextmanager
from dataclasses import replace

from okey.rooms.dispatch import Dispatcher
from okey.rooms.game import Game
from okey.rooms.limits import Limits, Pace, Rate
from okey.rooms.ports import Services
from okey.rooms.versions import LATER_RULES

PLENTY = Rate(100_000, 100_000)
ROOMY = Limits(messages=PLENTY, talk=PLENTY, arrivals=PLENTY, tutoring=PLENTY)
BRISK = Pace(deal=0, bot=0, sweep=0.02)


class RawClient:
    """Speaks the protocol by hand, and reads only when it is told to.

    A subclass has `send_text`, `close` and `receive_text`, which gives None once it is closed.
    """

    def __init__(self):
        self.bytes, self.heard = [], []

    def arrive(self, kind, **fields):
        """Returns the `welcome` or the `ended`."""
        self.send(kind, **{"version": 1, "knows": LATER_RULES, **fields})
        return self.next("welcome", "ended")

    def send(self, kind, /, **fields):
        self.send_text(json.dumps({"type": kind, **fields}))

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
        while (text := self.receive_text()) is not None:
            self.bytes.append(text)
            self.heard.append(message := json.loads(text))
            if not kinds or message["type"] in kinds:
                return message
        return None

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


class Inspected:
    """Reaches into a server. A subclass has `inside`, which runs work on the server's loop."""

    def __init__(self, dispatcher):
        self.dispatcher, self.rooms = dispatcher, dispatcher.registry.rooms

    def table(self, code):
        return self.rooms[code].table

    def state(self, code):
        return self.inside(lambda: self.table(code).game.state)

    def play_on(self, code, record):
        """Put a table, started or not, into the position at this record's end."""

        def swap():
            room = self.rooms[code]
            table = room.table
            table.games += table.game is None
            secret = table.game.secret if table.game else code
            table.rules, table.game = record.rules, Game(record, secret)
            if room.services.store:
                room.services.store.begin(table)
            room.scheduler.restart_turn()
            room.changed()
            for peer in table.peers:
                room.broadcast.game_to(peer)

        self.inside(swap)


class FakeClock(selectors.DefaultSelector):
    """Where a loop would sleep until its next timer, this moves the time on instead."""

    now = 1000.0
    held = False

    def __init__(self, busy=bool):
        """No time passes while other threads are `busy`."""
        super().__init__()
        self.busy = busy

    def select(self, timeout=None):
        if self.held:
            return super().select(timeout)
        if self.busy():
            return super().select(min(timeout, 0.001))
        if not (events := super().select(0)):
            self.now += timeout
        return events


class InlineWorkers:
    async def think(self, work, *given):
        return work(*given)


class NoLeaderboard:
    def count(self, table):
        pass

    async def top(self, game, level):
        return []


class InMemory(Inspected):
    url = "http://127.0.0.1"

    def __init__(self, loop, clock, services):
        self._loop, self._clock = loop, clock
        super().__init__(self.inside(lambda: Dispatcher(services)))

    def connect(self, address=""):
        return LocalClient(self, address)

    def wait(self, seconds):
        self._loop.run_until_complete(asyncio.sleep(seconds))

    def run(self, coroutine):
        """It takes no time, even if a port has a thread. All that it makes due is done too."""
        self._clock.held = True
        result = self._loop.run_until_complete(coroutine)
        self._clock.held = False
        self.wait(1e-6)
        return result

    def inside(self, work):
        async def run():
            return work()

        return self.run(run())


class LocalConnection:
    """The rooms' `Connection` port."""

    def __init__(self, dispatcher, address, site):
        self.unread, self.unsent_bytes = deque(), 0
        self.stalled = False
        self.handler = dispatcher.open(self, address, site)

    def send(self, text):
        if self.stalled:
            self.unsent_bytes += len(text.encode())
        else:
            self.unread.append(text)

    def close(self):
        asyncio.get_running_loop().call_soon(self.handler.close)

    abort = close


class LocalClient(RawClient):
    def __init__(self, server, address):
        super().__init__()
        self._server = server
        self.connection = server.inside(
            lambda: LocalConnection(server.dispatcher, address, server.url)
        )

    def send_text(self, text):
        self._server.run(self.connection.handler.receive(text))

    def receive_text(self):
        for _tenth in range(1200):
            if self.connection.unread:
                return self.connection.unread.popleft()
            if self.connection.handler.ended:
                return None
            self._server.wait(0.1)
        raise TimeoutError("nothing came in two minutes")

    def close(self):
        if not self.connection.handler.ended:
            self._server.inside(self.connection.handler.close)


@contextmanager
def in_memory(*, deals=(), busy=bool, **changes):
    """Any `changes` are to the `Services`."""
    clock, workers = FakeClock(busy), InlineWorkers()
    services = Services(leaders=NoLeaderboard(), bots=workers, hints=workers, rigged=iter(deals))
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(clock)) as runner:
        loop = runner.get_loop()
        loop.time = lambda: clock.now
        changes = {"pace": BRISK, "limits": ROOMY, **changes}
        server = InMemory(loop, clock, replace(services, **changes))
        try:
            yield server
        finally:
            server.inside(server.dispatcher.stop)
