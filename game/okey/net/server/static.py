"""What is served over plain HTTP: the browser client, the game's assets, and a few JSON lists."""

import asyncio
import gettext
import hashlib
import io
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
import segno
from aiohttp import ETag, web
from aiohttp.typedefs import Handler

import okey_assets
from okey import i18n, languages, reading
from okey.engine import CAFE, Rules
from okey.formats.notation import fields_of
from okey.i18n import _
from okey.mascots import MASCOTS
from okey.net.server import media
from okey.play.names import AVATARS, LEVELS
from okey.play.quick_games import quick_games_offered
from okey.play.rule_book import books_offered
from okey.play.rule_choices import games_offered
from okey.progress.help_words import help_offered
from okey.rooms import talk
from okey.rooms.codes import CODE_LENGTH
from okey.rooms.limits import MOST_CHAT, MOST_NAME, PROTOCOL
from okey.rooms.wire import Fields
from okey.version import VERSION

FOLDERS = ("web", "art", "fonts", "sounds", "maps")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "media-src 'self'; connect-src 'self'; manifest-src 'self'; img-src 'self' data: blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Server": "Pond Okey",
}
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_PLURALS = 200
_LARGE = 32_768
"""A larger body is compressed in a thread, so that no table waits for a font."""


def headers_for(host: str, site: str | None) -> dict[str, str]:
    """Early releases of iOS 15 refuse the page's own WebSocket unless the policy names its host."""
    hosts = filter(_PLAIN_HOST.fullmatch, dict.fromkeys([host, urlsplit(site or "").netloc]))
    sockets = "".join(f" ws://{each} wss://{each}" for each in hosts)
    own = "connect-src 'self'"
    policy = HEADERS["Content-Security-Policy"].replace(own, own + sockets)
    return {**HEADERS, "Content-Security-Policy": policy}


class Assets:
    """Requests are looked up in a list of the files, so no path is ever built from one."""

    def __init__(self) -> None:
        self._files: dict[str, Path] = {}
        for folder in FOLDERS:
            for path in sorted((okey_assets.ROOT / folder).rglob("*")):
                if path.suffix in media.TYPES and path.is_file():
                    served = path.with_suffix(".json") if path.suffix == ".toml" else path
                    self._files[f"/{served.relative_to(okey_assets.ROOT).as_posix()}"] = path

    def names(self) -> list[str]:
        return list(self._files)

    def edition(self) -> str:
        """A name for the files as they are now."""
        marks = [VERSION]
        for name, path in self._files.items():
            with suppress(OSError):
                status = path.stat()
                marks.append(f"{name} {status.st_size} {status.st_mtime_ns}")
        return hashlib.sha256("\n".join(marks).encode()).hexdigest()[:12]

    def read(self, name: str) -> bytes:
        return _read(self._files[name])

    async def send(self, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound
        path = self._files[name]
        body = await asyncio.to_thread(_read, path)
        return web.Response(body=body, headers={"Content-Type": media.TYPES[path.suffix]})

    def sounds(self) -> dict[str, list[str]]:
        takes: dict[str, list[str]] = {}
        for name, path in self._files.items():
            if path.suffix == ".ogg":
                takes.setdefault(path.stem.rpartition("-")[0], []).append(name)
        return takes


def _read(path: Path) -> bytes:
    body = path.read_bytes()
    return msgspec.json.encode(tomllib.loads(body.decode())) if path.suffix == ".toml" else body


@web.middleware
async def cached_and_compressed(request: web.Request, handler: Handler) -> web.StreamResponse:
    """`FileResponse` would serve only the files, and its date headers make each visit larger."""
    response = await handler(request)
    body = response.body if isinstance(response, web.Response) and response.status == 200 else None
    if isinstance(body, bytes):
        caching = response.headers.get("Cache-Control", "no-cache")
        tag = ETag(hashlib.sha256(body).hexdigest()[:20], is_weak=True)
        if tag in (request.if_none_match or ()):
            response = web.Response(status=304)
        elif isinstance(response, web.Response) and _is_to_pack(request, response):
            large, pack = len(body) > _LARGE, media.packed
            response.body = await asyncio.to_thread(pack, body) if large else pack(body)
            response.headers["Content-Encoding"] = "gzip"
        response.etag = tag
        response.headers.update({"Cache-Control": caching, "Vary": "Accept-Encoding"})
    return response


def _is_to_pack(request: web.Request, response: web.Response) -> bool:
    return media.is_to_pack(response.content_type, request.headers.get("Accept-Encoding", ""))


def json_reply(fields: Fields) -> web.Response:
    body = msgspec.json.encode(fields)
    return web.Response(body=body, content_type="application/json")


def about(assets: Assets) -> Fields:
    lists: dict[str, dict[Any, str]] = {
        "avatars": AVATARS,
        "mascots": {key: mascot.name for key, mascot in MASCOTS.items()},
        "levels": LEVELS,
        "phrases": talk.PHRASES,
        "emotes": talk.EMOTES,
        "gifts": talk.GIFTS,
    }
    return {
        "protocol": PROTOCOL,
        "language": i18n.language(),
        "languages": [
            {"id": code, "words": languages.own_name(code), "direction": _direction(code)}
            for code in i18n.languages()
        ],
        **{
            name: [{"id": key, "words": _(text)} for key, text in items.items()]
            for name, items in lists.items()
        },
        "rules": {
            "classic": fields_of(Rules()),
            "101": fields_of(Rules(game="101")),
            "cafe": fields_of(Rules(game="101", **CAFE)),
        },
        "games": games_offered(),
        "quick_games": quick_games_offered(),
        "help": help_offered(),
        "books": books_offered(),
        "reading": reading.pace(),
        "sounds": assets.sounds(),
        "limits": {"name": MOST_NAME, "chat": MOST_CHAT, "code": CODE_LENGTH},
    }


def catalogue(code: str) -> Fields:
    translation = gettext.translation(i18n.DOMAIN, i18n.LOCALES, [code], fallback=True)
    plural = getattr(translation, "plural", lambda count: int(count != 1))
    texts: dict[str, Any] = {}
    # gettext has no public way to list what a catalogue holds.
    for key, text in getattr(translation, "_catalog", {}).items():
        if isinstance(key, tuple):
            texts.setdefault(key[0], []).append(text)
        elif key:
            texts[key] = text
    return {
        "language": code,
        "direction": _direction(code),
        "plurals": [plural(count) for count in range(_PLURALS)],
        "messages": texts,
    }


def qr_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def _direction(code: str) -> str:
    return "rtl" if languages.is_right_to_left(code) else "ltr"
