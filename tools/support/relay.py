"""A bad network on loopback: a TCP relay in front of a server, for one phone or desktop client.

    with Relay(server.url, round_trip=0.3) as line:
        phone.join(line.link(code), "Ada")
        line.go_offline()
        ...
        line.mend()

It passes bytes on unchanged, so `Host` and `Origin` both name the relay, and agree. The link that
the server shows leads to the server itself: a guest who is to be relayed needs `link`.
"""

import asyncio
import socket
import struct
import threading
from contextlib import suppress
from urllib.parse import urlsplit

_LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, server_url, round_trip=0.0):
        server = urlsplit(server_url)
        if server.hostname != _LOOPBACK or not server.port:
            raise ValueError(f"a relay leads only to a port of {_LOOPBACK}, not to {server_url}")
        self.round_trip = round_trip
        """Seconds, half of them each way. It may be changed at any time."""
        self.attempts = 0
        """How many connections were asked for, whether or not they were refused."""
        self._server_port, self._refusing, self._calls = server.port, False, {}
        self._up, self._down = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, _LOOPBACK, 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{self.port}"
        self.mend()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def link(self, code):
        return f"{self.url}/t/{code}"

    @property
    def in_flight(self):
        """How many pieces of data are being delayed or held."""
        return self._do(lambda: sum(call.in_flight for call in self._calls if not call.dead))

    def cut(self):
        """Reset both ends of every connection, and lose what is on its way. New ones work."""
        self._do(lambda: [call.reset() for call in self._calls])

    def refuse(self):
        """Reset each new connection at once, until `mend`. Those that are open carry on."""
        self._refusing = True

    def go_offline(self):
        self.refuse()
        self.cut()

    def go_silent(self, *, answers_only=False):
        """Hold everything, closes too, on old connections and new. `mend` delivers it late.

        With `answers_only` the server still hears the client: a `cut` then loses only the reply.
        """
        self._do(lambda: [gate.clear() for gate in (self._down, self._up)[: 2 - answers_only]])

    def go_dead(self):
        """As when a phone has slept: open connections look open and never carry anything again."""
        self._do(lambda: [setattr(call, "dead", True) for call in self._calls])

    def mend(self):
        self._refusing = False
        self._do(lambda: (self._up.set(), self._down.set()))

    def close(self):
        async def hang_up():
            self._listener.close()
            self._refusing = True
            # A connection that is still being accepted has a task too.
            while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
                for call in self._calls:
                    call.reset()
                await asyncio.wait(tasks, timeout=0.05)

        self._run(hang_up())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def _do(self, work):
        async def run():
            return work()

        return self._run(run())

    async def _carry(self, from_client, to_client):
        self.attempts += 1
        call = _Call(to_client)
        self._calls[call] = None
        try:
            if self._refusing:
                raise ConnectionRefusedError
            from_server, to_server = await asyncio.open_connection(_LOOPBACK, self._server_port)
            call.ends.append(to_server)
            call.pipes = [
                asyncio.create_task(self._pipe(call, from_client, to_server, self._up)),
                asyncio.create_task(self._pipe(call, from_server, to_client, self._down)),
            ]
            if to_client.is_closing():
                call.reset()
            await asyncio.wait(call.pipes)
        except OSError:
            call.reset()
        finally:
            del self._calls[call]
            for end in call.ends:
                end.close()

    async def _pipe(self, call, source, sink, gate):
        delayed = asyncio.Queue()

        async def take():
            data = True
            while data:
                try:
                    data = await source.read(1 << 16)
                except OSError:
                    data = None
                call.in_flight += 1
                delayed.put_nowait((self._loop.time() + self.round_trip / 2, data))

        async with asyncio.TaskGroup() as group:
            group.create_task(take())
            data = True
            while data:
                due, data = await delayed.get()
                await asyncio.sleep(due - self._loop.time())
                await gate.wait()
                call.in_flight -= 1
                if not call.dead:
                    _deliver(data, sink)


class _Call:
    """One client's connection, and the relay's own to the server."""

    def __init__(self, to_client):
        self.ends, self.pipes, self.in_flight, self.dead = [to_client], [], 0, False

    def reset(self):
        for end in self.ends:
            _reset(end)
        for pipe in self.pipes:
            pipe.cancel()


def _deliver(data, sink):
    """Empty data is the other end's close, and None its reset."""
    if data is None:
        _reset(sink)
    elif not sink.is_closing():
        with suppress(OSError):
            sink.write(data) if data else sink.write_eof()


def _reset(end):
    with suppress(OSError):
        no_lingering = struct.pack("ii", 1, 0)
        end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
    end.transport.abort()
