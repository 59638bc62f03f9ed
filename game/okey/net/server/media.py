"""The media type of each kind of file that is served, and its compression."""

import gzip
from functools import lru_cache
from pathlib import PurePath

# Not from `mimetypes`, which on Windows believes whatever the registry says.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".toml": "application/json",
    ".webmanifest": "application/manifest+json",
    ".tmx": "application/xml",
    ".tsx": "application/xml",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
    ".ogg": "audio/ogg",
    ".mp3": "audio/mpeg",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_UNKNOWN = "application/octet-stream"
_LEFT_AS_THEY_ARE = {_UNKNOWN, *map(TYPES.get, (".png", ".woff2", ".ogg", ".mp3", ".zip"))}
_MOST_PACKED = 1024
"""Bodies whose compressed form is kept: more than a phone asks for in a game."""


def type_of(name: str) -> str:
    return TYPES.get(PurePath(name).suffix, _UNKNOWN)


def is_to_pack(media_type: str, accept_encoding: str) -> bool:
    return "gzip" in accept_encoding.lower() and media_type not in _LEFT_AS_THEY_ARE


@lru_cache(maxsize=_MOST_PACKED)
def packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
