"""The server: its routes, and its life from start to stop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from aiohttp import web

from okey.bots import levels
from okey.engine import Deal
from okey.errors import BadInput
from okey.i18n import speaking
from okey.languages import first_spoken
from okey.net import links
from okey.net.server import static, websocket
from okey.net.server.accepting import keep_accepting
from okey.net.server.cores import usable_cores
from okey.net.server.editions import PREFIX, Editions
from okey.net.server.ice import Ice
from okey.net.server.leaderboard import Leaderboard
from okey.net.server.placement import Placement
from okey.net.server.pools import Pool
from okey.net.server.table_store import FileStore
from okey.net.server.tcp_limits import TcpLimiter, cancel_timeout
from okey.rooms import client_messages, rack_help, teaching
from okey.rooms.bot_queue import BotQueue
from okey.rooms.codes import link_to, read_code
from okey.rooms.dispatch import Dispatcher
from okey.rooms.lesson_list import lesson_list
from okey.rooms.limits import PROTOCOL, Limits, Pace
from okey.rooms.ports import Services
from okey.storage.disk import Disk
from okey.storage.identity import Identity
from okey.version import VERSION

_MOST_WORKERS = 8
_BOTS_NICENESS = 12
"""Hints have the server's own priority, since someone is waiting for each."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    folder: Path | None
    """Where tables and the leaderboard are kept. None keeps nothing."""
    leaders: Path | None = None
    """Where the leaderboard is kept instead, if several servers share one."""
    elsewhere: frozenset[str] = frozenset()
    """The codes of tables that this computer keeps in other folders."""
    site: str | None = None
    """The address to put in links, if it is not the one that each client came by."""
    behind_proxy: bool = False
    ice: Ice = field(default_factory=Ice)
    workers: int = field(default_factory=lambda: min(_MOST_WORKERS, usable_cores()))
    """The most for bots. With 0, everything is thought about on the spot."""
    own_process: bool = False
    """Whether the process does nothing else, so that its threads may be kept to one core."""
    limits: Limits = field(default_factory=Limits)
    pace: Pace = field(default_factory=Pace)
    deals: Sequence[Deal] = ()
    """For tests: the first hands to deal."""


@asynccontextmanager
async def running(listener: socket.socket, options: Options) -> AsyncIterator["Server"]:
    """Serve on this socket until the block ends. Raises BadInput if the folder cannot be used."""
    async with AsyncExitStack() as stack:
        stack.enter_context(listener)
        store = stack.enter_context(closing(FileStore(options.folder))) if options.folder else None
        leaders = stack.enter_context(closing(Leaderboard(options.leaders or options.folder)))
        most = options.workers
        bots = stack.enter_context(closing(Pool(most, _BOTS_NICENESS, levels, teaching)))
        # One more than the cores, so that a sort does not wait for others' Teach me.
        hints = stack.enter_context(closing(Pool(most and most + 1, 0, rack_help, teaching)))
        if options.own_process:
            stack.callback(asyncio.create_task(Placement(bots, hints).keep_up()).cancel)
        services = Services(
            leaders=leaders,
            bots=bots,
            hints=hints,
            # Two each, so that no worker waits for the loop to hand it its next.
            bot_queue=BotQueue(2 * most or None),
            advises_ahead=most > 0,
            store=store,
            limits=options.limits,
            pace=options.pace,
            rigged=iter(options.deals),
            elsewhere=options.elsewhere,
            ice=options.ice.servers_for,
            ice_hosts=options.ice.hosts,
        )
        if options.folder:
            services = replace(services, server_id=Identity(Disk(options.folder)).id_for("server"))
        server = Server(Dispatcher(services), options, *listener.getsockname()[:2])
        runner = web.AppRunner(
            server.app, access_log=None, shutdown_timeout=2, keepalive_timeout=15
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        if store:
            # What people have yet to be told is waiting for these writes.
            stack.push_async_callback(asyncio.to_thread, store.lanes.wait)
        stack.callback(server.dispatcher.stop)
        assert runner.server is not None
        limiter = TcpLimiter(runner.server, options.limits, options.pace, options.behind_proxy)
        accepting = asyncio.create_task(keep_accepting(listener, limiter))
        stack.push_async_callback(asyncio.wait, [accepting])
        stack.callback(accepting.cancel)
        yield server


class Server:
    def __init__(self, dispatcher: Dispatcher, options: Options, host: str, port: int) -> None:
        self.dispatcher, self.rooms = dispatcher, dispatcher.registry.rooms
        self._options, self._host, self._port = options, host, port
        self._assets = static.Assets()
        self.app = web.Application(client_max_size=1, middlewares=[static.cached_and_compressed])
        self.app.on_response_prepare.append(self._add_headers)
        editions = Editions(self._assets)
        # The page asks for all of these beside its own scripts.
        fetched = {
            "/about/{language}.json": self._about,
            "/words/{language}.json": self._words,
            "/lessons/{language}.json": self._lessons,
            "/leaders.json": self._leaders,
            f"/{{name:(?:{'|'.join(static.FOLDERS)})/.+}}": editions.file,
        }
        self.app.add_routes(
            [
                web.get("/", editions.page),
                web.get("/t/{code}/qr.svg", self._qr),
                # Whatever a sentence has left on a link, the page finds the code in it.
                web.get(r"/{link:/*[tT]/[\s\S]*}", editions.page),
                web.get("/ws", self._websocket),
                web.get("/health", self._health),
                web.get("/about.json", self._about),
                *(web.get(at + path, fetched[path]) for at in ("", PREFIX) for path in fetched),
            ]
        )

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(static.headers_for(request.host, self._options.site))
        cancel_timeout(request.transport)

    async def _site(self, request: web.Request) -> str:
        """The address that the client came by, unless it is one that only this computer knows."""
        if self._options.site:
            return self._options.site
        with suppress(BadInput, ValueError):
            site = links.read_link(f"http://{request.host}")[0]
            host = request.url.host or ""
            if not links.is_loopback(host) and host != links.EVERYWHERE:
                return site
        addresses = await asyncio.to_thread(links.reachable_at, self._host)
        return links.site_of(addresses[0], self._port)

    async def _qr(self, request: web.Request) -> web.Response:
        code = read_code(request.match_info["code"])
        if code is None:
            raise web.HTTPNotFound
        link = link_to(await self._site(request), code)
        picture = await self.dispatcher.services.hints.think(static.qr_picture, link)
        return web.Response(body=picture, content_type="image/svg+xml")

    async def _websocket(self, request: web.Request) -> web.StreamResponse:
        site, behind_proxy = await self._site(request), self._options.behind_proxy
        return await websocket.serve(request, self.dispatcher, site, behind_proxy)

    async def _health(self, _request: web.Request) -> web.Response:
        counts = {"tables": len(self.rooms), "connections": len(self.dispatcher.handlers)}
        server, queue = self.dispatcher.services.server_id, self.dispatcher.services.bot_queue
        counts |= {"bot_moves": queue.moves, "hasty_moves": queue.hasty_moves}
        return static.json_reply(
            {"version": VERSION, "protocol": PROTOCOL, "server": server, **counts}
        )

    async def _about(self, request: web.Request) -> web.Response:
        wish = request.match_info.get("language") or request.query.get("language", "")
        with speaking(_language(wish)):
            return static.json_reply(static.about(self._assets))

    async def _words(self, request: web.Request) -> web.Response:
        return static.json_reply(static.catalogue(_language(request.match_info["language"])))

    async def _lessons(self, request: web.Request) -> web.Response:
        return static.json_reply(lesson_list(_language(request.match_info["language"])))

    async def _leaders(self, request: web.Request) -> web.Response:
        query = request.query
        wish = {"game": query.get("game", "classic"), "level": query.get("level") or None}
        with speaking(_language(query.get("language", ""))):
            try:
                asked = client_messages.read({"type": "leaders", **wish})
            except BadInput as error:
                raise web.HTTPBadRequest(text=str(error)) from None
            assert isinstance(asked, client_messages.Leaders)
            rows = await self.dispatcher.services.leaders.top(asked.game, asked.level)
            return static.json_reply({**wish, "rows": rows})


def _language(wish: str) -> str:
    return first_spoken([wish]) or "en"
