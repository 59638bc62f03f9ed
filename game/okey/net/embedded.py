"""The server that "Play with friends" starts. It has its own process, so it costs no frames."""

from __future__ import annotations

import atexit
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from okey.errors import BadInput
from okey.i18n import _, language, speaking
from okey.net import links
from okey.rooms.codes import link_to
from okey.rooms.limits import PORT, Pace

if TYPE_CHECKING:
    import socket
    from multiprocessing.connection import Connection

_STOPPING_SECONDS = 5
_BETWEEN_LISTINGS = 5


class Embedded:
    """It listens as soon as it is made, and ends with `stop` or with the game, however that ends.

    A client may connect at once: it is answered when the process has started.
    """

    def __init__(self, host: str, folder: Path | None, port: int = PORT, **options: Any) -> None:
        """Moves on from a port that is in use. Raises BadInput if it cannot listen at all.

        Tables are kept in `folder`, for good. Any `options` are those of `server.app.Options`.
        """
        import multiprocessing

        from okey.net.server.listening import listen

        spawn = multiprocessing.get_context("spawn")
        with listen(host, port, move_on=True) as listener:
            self.port: int = listener.getsockname()[1]
            theirs, self._pipe = spawn.Pipe()
            # Not a daemon, since a daemon may not start the bots' workers.
            self._process = spawn.Process(
                target=_serve, args=(listener, theirs, folder, options, language())
            )
            try:
                self._process.start()
            except OSError as error:
                message = _("The table could not be opened: {cause}")
                raise BadInput(message.format(cause=error.strerror)) from None
            finally:
                theirs.close()
        self._host, self._unsaved = host, ""
        self.networks = links.networks_of(host)
        """For friends, the likeliest first. Empty if no other device could reach this one."""
        self.preferred = ""
        """The address that the host has picked for links, for as long as this computer has it."""
        self._stopped = threading.Event()
        threading.Thread(target=self._follow_networks, daemon=True).start()
        atexit.register(self.stop)

    @property
    def address(self) -> str:
        """For this game's own `Client`."""
        return links.site_of(links.from_here(self._host), self.port)

    @property
    def network(self) -> links.Network | None:
        """The one that links lead to."""
        return min(self.networks, key=lambda each: each.address != self.preferred, default=None)

    @property
    def running(self) -> bool:
        return self._process.is_alive()

    @property
    def unsaved(self) -> str:
        """Why the folder could not be used. It is known before anyone is seated."""
        with suppress(OSError, EOFError):
            if not self._unsaved and self._pipe.poll():
                self._unsaved = self._pipe.recv()
        return self._unsaved

    def link(self, code: str) -> str:
        network = self.network
        site = links.site_of(network.address, self.port) if network else self.address
        return link_to(site, code)

    def stop(self) -> None:
        """Tables that were not closed are kept for the next start."""
        atexit.unregister(self.stop)
        self._stopped.set()
        self._pipe.close()
        self._process.join(_STOPPING_SECONDS)
        if self._process.is_alive():
            self._process.kill()
            self._process.join()

    def _follow_networks(self) -> None:
        while not self._stopped.wait(_BETWEEN_LISTINGS):
            with suppress(OSError):
                self.networks = links.networks_of(self._host)


def _serve(
    listener: socket.socket,
    pipe: Connection,
    folder: Path | None,
    options: dict[str, Any],
    games_language: str,
) -> None:
    import asyncio
    import signal
    from contextlib import AsyncExitStack

    from okey.net.server.app import Options, running

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait_for_the_game() -> None:
        with suppress(EOFError, OSError):
            pipe.recv_bytes()

    async def serve() -> None:
        async with AsyncExitStack() as stack:
            settings = {"workers": 1, "pace": Pace(idle=None), **options}
            try:
                server = running(listener.dup(), Options(folder=folder, **settings))
                with speaking(games_language):
                    await stack.enter_async_context(server)
            except BadInput as error:
                # Another copy of the game has the folder, or it cannot be written: play unsaved.
                with suppress(OSError):
                    pipe.send(str(error))
                server = running(listener.dup(), Options(folder=None, **settings))
                await stack.enter_async_context(server)
            listener.close()
            await asyncio.to_thread(wait_for_the_game)

    asyncio.run(serve())
