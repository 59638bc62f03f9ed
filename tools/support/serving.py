"""A real server on loopback: in a thread, with no pauses unless asked for, or as `okey serve`."""

import asyncio
import json
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

from okey.net.server.app import Options, running
from okey.net.server.listening import listen
from okey.rooms.game import Game
from okey.rooms.limits import Limits, Pace, Rate

PLENTY = Rate(100_000, 100_000)
ROOMY = Limits(messages=PLENTY, talk=PLENTY, arrivals=PLENTY)
BRISK = Pace(deal=0, bot=0, sweep=0.02)


class Served:
    def __init__(self, server, loop, port):
        self.server, self.loop, self.port = server, loop, port
        self.url = f"http://127.0.0.1:{port}"

    def inside(self, work):
        """Run this on the server's own thread."""

        async def run():
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(30)

    def table(self, code):
        return self.server.rooms[code].table

    def state(self, code):
        return self.inside(lambda: self.table(code).game.state)

    def play_on(self, code, record):
        """Put a table, started or not, into the position at this record's end."""

        def swap():
            room = self.server.rooms[code]
            table = room.table
            table.games += table.game is None
            secret = table.game.secret if table.game else code
            table.rules, table.game = record.rules, Game(record, secret)
            room.services.store.begin(table)
            room.scheduler.restart_turn()
            room.changed()
            for guest in table.peers:
                room.broadcast.game_to(guest)

        self.inside(swap)


@contextmanager
def serving(folder, *, port=0, pace=BRISK, limits=ROOMY, **changes):
    options = replace(Options(folder=folder, workers=0, pace=pace, limits=limits), **changes)
    listener, started = listen("127.0.0.1", port), Future()

    async def serve():
        stop = asyncio.Event()
        try:
            async with running(listener, options) as server:
                served = Served(server, asyncio.get_running_loop(), listener.getsockname()[1])
                started.set_result((served, stop))
                await stop.wait()
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
    thread.start()
    served, stop = started.result(30)
    try:
        yield served
    finally:
        served.loop.call_soon_threadsafe(stop.set)
        thread.join(30)


@contextmanager
def okey_serve(folder, *flags, port=0):
    """The command in a process of its own. Gives its JSON line's fields, `url` and `process`."""
    where = ["--host", "127.0.0.1", "--port", str(port), "--data", str(folder)]
    command = [sys.executable, "-m", "okey_scenes", "serve", "--json", *where, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            said = json.loads(process.stdout.readline())
            yield SimpleNamespace(**said, url=f"http://127.0.0.1:{said['port']}", process=process)
        finally:
            process.terminate()
