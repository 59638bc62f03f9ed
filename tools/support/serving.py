"""A server with its real disk: on loopback in a thread, as `okey serve`, or with no socket."""

import asyncio
import json
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

from okey.net.server.app import Options, running
from okey.net.server.leaderboard import Leaderboard
from okey.net.server.listening import listen
from okey.net.server.table_store import FileStore
from tools.support.clients import Bare
from tools.support.in_memory import BRISK, ROOMY, Inspected, in_memory


class Served(Inspected):
    def __init__(self, server, loop, port):
        super().__init__(server.dispatcher)
        self.loop, self.port = loop, port
        self.url = f"http://127.0.0.1:{port}"

    def connect(self, **headers):
        return Bare(self.url, **headers)

    def inside(self, work):
        """Run this on the server's own thread."""

        async def run():
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(30)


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
def on_disk(folder, **changes):
    with (
        closing(FileStore(folder)) as store,
        closing(Leaderboard(folder)) as leaders,
        in_memory(store=store, leaders=leaders, busy=lambda: store.lanes.busy, **changes) as server,
    ):
        yield server


@contextmanager
def okey_serve(folder, *flags, port=0):
    """The command in a process of its own. Gives its JSON line's fields, `url` and `process`."""
    where = ["--host", "127.0.0.1", "--port", str(port), "--data", str(folder)]
    command = [sys.executable, "-m", "okey_scenes", "serve", "--json", *where, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            said = json.loads(process.stdout.readline())
            url = f"http://127.0.0.1:{said['port']}"
            yield SimpleNamespace(**said, url=url, process=process, connect=lambda: Bare(url))
        finally:
            process.terminate()
