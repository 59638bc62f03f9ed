"""The web app's manifest, and its icons, which are drawn from the game's own."""

import io
import json
import os
import re

import okey_assets
from tools.build_site.errors import CannotBuild
from tools.build_site.files import Files

HEAD = [
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
    '<meta name="apple-mobile-web-app-title" content="Pond Okey">',
]
_SKY = "#62B4E6"
_SIZES = (192, 512)
_FRAME = re.compile(r'<rect [^>]*fill="url\(#w\)"[^>]*/>(.*)</svg>', re.DOTALL)
# Android may cut away all but a circle of 80 per cent, and iOS only rounds the corners.
_MASKABLE_SHARE, _APPLE_SHARE = 0.8, 0.92


def installable() -> Files:
    svg = (okey_assets.ROOT / "art" / "icon.svg").read_text(encoding="utf-8")
    files = {"icons/apple-touch-icon.png": _png(_unframed(svg, _APPLE_SHARE), 180)}
    icons = []
    for purpose, art in (("any", svg), ("maskable", _unframed(svg, _MASKABLE_SHARE))):
        for size in _SIZES:
            name = f"icons/{purpose}-{size}.png"
            files[name] = _png(art, size)
            icon = {"src": name, "sizes": f"{size}x{size}", "type": "image/png"}
            icons.append(icon | {"purpose": purpose})
    # No `id`: it is read against the host's root, and without one it is the start's own address.
    manifest = {
        "name": "Pond Okey",
        "short_name": "Pond Okey",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "categories": ["games"],
        "icons": icons,
    }
    return files | {"manifest.webmanifest": json.dumps(manifest, indent=1).encode()}


def _unframed(svg: str, share: float) -> str:
    """Water to the edges, since the system cuts its own shape, and Hops in the middle of it."""
    margin = 128 * (1 - share)
    water = '<rect width="256" height="256" fill="url(#w)"/>'
    smaller = f'<g transform="translate({margin} {margin}) scale({share})">'
    unframed, count = _FRAME.subn(rf"{water}{smaller}\1</g></svg>", svg)
    if not count:
        raise CannotBuild("The build expects art/icon.svg to begin with a rectangle of water")
    return unframed


def _png(svg: str, size: int) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    png = io.BytesIO()
    pygame.image.save(
        pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size)), png, "png"
    )
    return png.getvalue()
