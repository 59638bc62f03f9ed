"""The page's files, under a path that changes whenever any of them does.

A browser may then keep them without asking. Asking after each of 250 files made a reload on a slow
line last long enough for a bot to take the player's turn.
"""

import asyncio
import re

from aiohttp import web

from okey.net.server.static import Assets

PREFIX = "/app-{edition:[0-9a-f]+}"
_FOR_GOOD = "max-age=31536000, immutable"


def under(folder: str, page: str) -> str:
    """The page with its files in this folder. Its scripts find the rest from their own address."""
    return re.sub(r'\b(href|src)="/', rf'\1="{folder}/', page)


class Editions:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._latest: str | None = None

    async def page(self, _request: web.Request) -> web.Response:
        edition = self._latest = await asyncio.to_thread(self._assets.edition)
        response = await self._assets.send("/web/index.html")
        assert response.text is not None
        response.text = under(f"/app-{edition}", response.text)
        return response

    async def file(self, request: web.Request) -> web.Response:
        """A page left open over an update gets today's files, and must not keep them as its own."""
        response = await self._assets.send(f"/{request.match_info['name']}")
        if self._latest and request.match_info.get("edition") == self._latest:
            response.headers["Cache-Control"] = _FOR_GOOD
        return response
