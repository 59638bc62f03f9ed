"""Taking a port, with a plain message when that cannot be done."""

import errno
import socket
import sys
from contextlib import suppress

from okey.errors import BadInput, quoted
from okey.i18n import _

_WAITING = 1024
_FILES = 8192
# Windows has its own number for a port in use, and says "no access" for one that is reserved.
_IN_USE = (errno.EADDRINUSE, 10048, 10013)


def listen(host: str, port: int, *, move_on: bool = False) -> socket.socket:
    """Port 0 is any free one. With `move_on`, so is a port whose next nine are in use too."""
    ports = [*range(port, min(port + 10, 65536)), 0] if move_on else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for attempt in ports:
        try:
            return socket.create_server((host, attempt), family=family, backlog=_WAITING)
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) not in _IN_USE:
                cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
                message = _("cannot listen on {host}, port {port}: {cause}")
                raise BadInput(message.format(host=quoted(host), port=port, cause=cause)) from None
    message = _("port {port} is in use: stop the other program, or choose another with --port")
    raise BadInput(message.format(port=port))


def allow_many_connections() -> None:
    """Most systems start a program with room for far fewer files than the server has clients."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES if hard == resource.RLIM_INFINITY else min(hard, _FILES)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
