"""Turns the map's pictures into sprites at the window's real size."""

from functools import cache
from pathlib import Path

from pygame import Rect

from okey_scenes.pond.tiled_map import Picture, Prop
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.svg import view_box
from okey_scenes.ui.workshop import Steps


def sprite_of(canvas: Canvas, prop: Prop, time: float = 0) -> Sprite:
    """A prop's picture at this time, anchored at its middle, and kept for the next frame."""
    picture, size = prop.picture(time), prop.box.size
    return canvas.cached((picture, size), lambda: _trimmed(paint(canvas, picture, size)))


def paint(canvas: Canvas, picture: Picture, size: tuple[float, float]) -> Steps[Sprite]:
    """A picture at a logical size, anchored at its middle."""
    sprite = yield from (_cell(canvas, picture) if picture.cell else _whole(canvas, picture, size))
    if picture.mirrored:
        sprite = sprite.stretched(-1, 1)
    return sprite.tinted(*picture.tint) if picture.tint else sprite


def _trimmed(steps: Steps[Sprite]) -> Steps[Sprite]:
    return (yield from steps).trimmed()


def _whole(canvas: Canvas, picture: Picture, size: tuple[float, float]) -> Steps[Sprite]:
    source = _read(picture.path)
    box = view_box(source)
    across, down = size[0] / box.width, size[1] / box.height
    sprite = yield from canvas.rasterising(source, across)
    return sprite if abs(down / across - 1) < 0.01 else sprite.stretched(1, down / across)


def _cell(canvas: Canvas, picture: Picture) -> Steps[Sprite]:
    assert picture.cell
    sheet = (
        yield from canvas.keeping(picture.path, canvas.rasterising(_read(picture.path)))
    ).surface
    part = Rect([round(edge * canvas.scale) for edge in picture.cell])
    part.size = max(1, part.width), max(1, part.height)
    part = part.clamp(sheet.get_rect()).clip(sheet.get_rect())
    return Sprite.centred(sheet.subsurface(part))


@cache
def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
