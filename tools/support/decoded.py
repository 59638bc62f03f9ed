"""Stand-ins for pygame's decoders that decode each thing once, as the tests open many games."""

import io
from functools import cache
from pathlib import Path

import pygame
from pygame.image import load_sized_svg
from pygame.mixer import Sound

from okey_scenes.ui.sprite import Sprite, SpriteCache

_pictures = SpriteCache(150_000_000)


def picture(source, size):
    if not isinstance(source, io.BytesIO):
        return load_sized_svg(source, size)
    key = source.getvalue(), tuple(size)
    return _pictures.get(key, lambda: Sprite(load_sized_svg(source, size), (0, 0))).surface.copy()


def sound(path: Path):
    return Sound(buffer=_samples(path, path.stat().st_mtime_ns, pygame.mixer.get_init()))


@cache
def _samples(path, _changed, _format):
    return Sound(path).get_raw()
