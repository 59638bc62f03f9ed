"""Rasterises SVG text. A large picture is drawn in bands, as it would take several frames."""

import io
import math
import re

import pygame
from pygame import FRect, Surface

from okey_scenes.ui.memory import making_room
from okey_scenes.ui.workshop import Steps

_BAND_PIXELS = 36_000
_MOST_BANDS = 48
_ROOT = re.compile(r"<svg\b[^>]*>")
_FRAMING = re.compile(r'\s(?:viewBox|width|height)="[^"]*"')


def view_box(source: str) -> FRect:
    found = re.search(r'viewBox="([^"]+)"', source)
    if found is None:
        raise ValueError("an SVG needs a viewBox")
    x, y, width, height = map(float, found[1].replace(",", " ").split())
    return FRect(x, y, width, height)


def rasterised(source: str, size: tuple[int, int], banded: bool = True) -> Steps[Surface]:
    """As large as fits in this size, with premultiplied alpha. Bands take twice as long in all."""
    bands = min(_MOST_BANDS, math.ceil(size[0] * size[1] / _BAND_PIXELS))
    if bands == 1 or not banded:
        return _load(source, size)
    box = view_box(source)
    scale = min(size[0] / box.width, size[1] / box.height)
    width, height = (math.ceil(side * scale - 0.001) for side in box.size)
    yield from making_room((width, height))
    whole, rows = Surface((width, height), pygame.SRCALPHA), math.ceil(height / bands)
    yield
    for top in range(0, height, rows):
        band = _framed(source, box.x, box.y + top / scale, width / scale, rows / scale)
        strip = _load(band, (width, rows))
        whole.blit(strip, (0, top), (0, 0, width, rows), pygame.BLEND_RGBA_ADD)
        yield
    return whole


def _framed(source: str, *box: float) -> str:
    frame = f'<svg viewBox="{" ".join(f"{number:.5f}" for number in box)}"'
    return _ROOT.sub(lambda root: frame + _FRAMING.sub("", root[0])[4:], source, count=1)


def _load(source: str, size: tuple[int, int]) -> Surface:
    surface = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    # The fast blitters need this order of channels.
    return surface.convert(Surface((1, 1), pygame.SRCALPHA)).premul_alpha_ip()
