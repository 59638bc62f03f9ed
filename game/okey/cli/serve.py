"""`okey serve`: run the online server until it is stopped."""

from __future__ import annotations

import argparse
import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from okey.errors import BadInput
from okey.i18n import _

if TYPE_CHECKING:
    import socket

    from okey.cli.parser import Commands
    from okey.net.server.app import Options


def add_parser(commands: Commands) -> None:
    purpose = _("run a server for online tables and the browser client")
    parser = commands.add_parser("serve", help=purpose, description=purpose)
    add = parser.add_argument
    add("--host", metavar="H", help=_("the address to listen on (default: every network)"))
    add("--port", type=int, metavar="P", help=_("the port (default: 8101; 0 is any free one)"))
    add("--url", metavar="URL", help=_("the address for links, such as https://okey.example.org"))
    proxied = _("listen on this computer only, and believe a proxy's X-Forwarded-For")
    add("--behind-proxy", action="store_true", help=proxied)
    add("--data", type=Path, metavar="DIR", help=_("where to keep tables and the leaderboard"))
    stun = _("a STUN server for voice, such as stun:turn.example.org (default: none)")
    add("--stun", action="append", default=[], metavar="URL", help=stun)
    turn = _("a relay for voice, such as turn:turn.example.org (default: none)")
    add("--turn", action="append", default=[], metavar="URL", help=turn)
    secret = _("the file with the relay's shared secret (default: the variable OKEY_TURN_SECRET)")
    add("--turn-secret-file", type=Path, metavar="FILE", help=secret)
    user = _("a fixed user of the relay, whose password the secret then is")
    add("--turn-user", default="", metavar="NAME", help=user)
    add("--json", action="store_true", help=_("print JSON for another program"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    import asyncio

    from okey.net import links
    from okey.net.server.app import Options
    from okey.net.server.ice import read_ice
    from okey.net.server.listening import allow_many_connections, listen
    from okey.rooms.limits import PORT
    from okey.storage.home import home_folder

    port = PORT if args.port is None else args.port
    if not 0 <= port <= 65535:
        raise BadInput(_("the port must be from 0 to 65535"))
    options = Options(
        folder=args.data or home_folder() / "server",
        site=links.read_link(args.url)[0] if args.url else None,
        behind_proxy=args.behind_proxy,
        ice=read_ice(args.stun, args.turn, args.turn_secret_file, args.turn_user),
        own_process=True,
    )
    allow_many_connections()
    # Whoever could go round the proxy could claim any address, and so escape the limits.
    usual = links.LOOPBACK if args.behind_proxy else links.EVERYWHERE
    listener = listen((args.host or usual).strip(), port)
    asyncio.run(_serve(listener, options, args.json))
    return 0


async def _serve(listener: socket.socket, options: Options, as_json: bool) -> None:
    import asyncio
    import signal

    from okey.net import links
    from okey.net.server.app import running
    from okey.play.workers import collect_seldom

    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # On Windows, Ctrl+C cancels this task instead.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    host, port = listener.getsockname()[:2]
    own = [links.site_of(address, port) for address in links.reachable_at(host)]
    sites = [options.site] if options.site else own
    async with running(listener, options) as server:
        collect_seldom()
        if as_json:
            started = {"port": port, "urls": sites, "tables": len(server.rooms)}
            print(json.dumps(started), flush=True)
        else:
            for site in sites:
                print(_("Pond Okey is open at {url}").format(url=site))
            print(_("Press Ctrl+C to stop. Tables are kept for the next start."), flush=True)
        await stop.wait()
