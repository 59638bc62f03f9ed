"""Accepting connections for as long as the server runs, whatever becomes of its socket.

asyncio's own server, on Windows, closes its socket for good when one client hangs up too soon.
"""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress

from okey.errors import BadInput
from okey.i18n import N_
from okey.net.server.listening import listen
from okey.net.server.log import warn

_AFTER_AN_ERROR = 0.02
_POLL_SECONDS = 0.5
# The last two are Windows' own numbers for the two before them.
_DEAD = (errno.EBADF, errno.EINVAL, errno.ENOTSOCK, 10022, 10038)


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Runs until it is cancelled, and then closes the socket."""
    host, port = listener.getsockname()[:2]
    while True:
        with listener:
            listener.setblocking(False)
            accepting = asyncio.create_task(_accept(listener, protocol))
            try:
                # Closing a socket does not wake whoever is waiting on it.
                while not accepting.done() and listener.fileno() != -1:
                    await asyncio.wait([accepting], timeout=_POLL_SECONDS)
            finally:
                accepting.cancel()
                await asyncio.wait([accepting])
        warn(N_("Port {port} stopped listening, and is being opened again."), port=port)
        listener = await _reopened(host, port)


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Returns when the socket is dead."""
    loop = asyncio.get_running_loop()
    while True:
        try:
            client, _address = await loop.sock_accept(listener)
        except OSError as error:
            if error.errno in _DEAD:
                return
            await asyncio.sleep(_AFTER_AN_ERROR)
        else:
            try:
                await loop.connect_accepted_socket(protocol, client)
            except OSError:
                client.close()


async def _reopened(host: str, port: int) -> socket.socket:
    """Only the same port will do, since it is in every link."""
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        with suppress(BadInput):
            return listen(host, port)
