"""Bakes all that is still into one opaque picture of the whole window."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Mask, Rect, Surface, Vector2

from okey_scenes.pond.pictures import paint
from okey_scenes.pond.tiled_map import LIVELY, Picture, Prop, Role, Scenery
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Steps

_STRIP_PIXELS = 8
_ROWS_A_STEP = 128
_SOLID_ALPHA = 200
_MIRROR_ALPHA = 160
_FARTHEST = FRect(-2560, -1440, 6400, 3600)
"""Past this, in a sliver of a window, tiles would be too small to see and too many to draw."""


@dataclass(frozen=True, slots=True, eq=False)
class Backdrop(Sprite):
    dry: Mask
    """The pixels that are not open water."""
    glints: tuple[tuple[Prop, float], ...]
    movers: tuple[tuple[Prop, float], ...]
    """What moves in this window, each with a head start that keeps it out of step with the rest."""


def backdrop_of(canvas: Canvas, scenery: Scenery) -> Backdrop:
    """It is never put off, as nothing else would cover the window."""
    with canvas.within(None):
        backdrop = bake(canvas, scenery)
    assert isinstance(backdrop, Backdrop)
    return backdrop


def bake(canvas: Canvas, scenery: Scenery) -> Sprite:
    return canvas.cached(scenery, lambda: _baking(canvas, scenery))


def pixels_of(canvas: Canvas, sprite: Sprite, at: Point) -> Rect:
    corner = round(canvas.to_pixels(at) - sprite.anchor)
    return Rect(corner, sprite.surface.size)


def _baking(canvas: Canvas, scenery: Scenery) -> Steps[Sprite]:
    yield from canvas.room_for(canvas.size)
    surface = Surface(canvas.size, 0, 32)
    dry = Mask(surface.size)
    pictures: dict[tuple[Picture, tuple[float, float]], Sprite] = {}
    waterline = 0

    def painted(prop: Prop) -> Steps[Sprite]:
        if (key := (prop.picture(), prop.box.size)) not in pictures:
            pictures[key] = yield from paint(canvas, *key)
            yield
        return pictures[key]

    def stamp(sprite: Sprite, at: Point) -> Rect:
        box = pixels_of(canvas, sprite, at)
        surface.blit(sprite.surface, box, None, pygame.BLEND_PREMULTIPLIED)
        return box

    for prop in scenery.props:
        yield
        match prop.role:
            case Role.SKY:
                yield from _wash(canvas, surface, prop)
            case Role.WATER:
                yield from _wash(canvas, surface, prop)
                waterline = max(0, round(canvas.to_pixels(prop.box.topleft).y))
                dry.draw(Mask((surface.width, waterline), fill=True), (0, 0))
            case Role.MIRROR:
                yield from _reflect(canvas, surface, prop.box)
            case Role.STRIP:
                sprite = yield from painted(prop)
                # Stepping by whole pixels leaves no seam between the copies.
                step = sprite.surface.width / canvas.scale
                for x in _repeats(prop.box.centerx, step, canvas.bounds.inflate(step, 0)):
                    stamp(sprite, (x, prop.box.centery))
            case Role.TILE if len(prop.frames) == 1:
                sprite = yield from painted(prop)
                for place in _tile_places(canvas, scenery, prop):
                    stamp(sprite, place)
            case Role.STILL if prop.box.colliderect(canvas.bounds):
                sprite = yield from painted(prop)
                box = stamp(sprite, prop.box.center)
                if box.bottom > waterline:
                    yield from _dry_out(dry, sprite.surface, box)
    yield
    glints, movers = _glints(canvas, scenery, dry), _in_sight(canvas, scenery)
    return Backdrop(surface, (0, 0), dry, _timed(glints), _timed(movers))


def _timed(props: Iterator[Prop]) -> tuple[tuple[Prop, float], ...]:
    return tuple((prop, (prop.box.x * 0.731 + prop.box.y * 1.377) % 97) for prop in props)


def _wash(canvas: Canvas, surface: Surface, prop: Prop) -> Steps[None]:
    """Fills row by row from a thin strip, as a gradient over the whole window is slow to draw."""
    size = _STRIP_PIXELS / canvas.scale, prop.box.height
    strip = (yield from paint(canvas, prop.picture(), size)).surface
    top, bottom = (round(canvas.to_pixels((0, y)).y) for y in (prop.box.top, prop.box.bottom))
    rows = range(bottom) if prop.role is Role.SKY else range(max(0, top), surface.height)
    for y in rows:
        # The strip's first and last rows may be only partly covered.
        row = max(0, min(max(1, y - top), strip.height - 2))
        surface.fill(strip.get_at((strip.width // 2, row)), (0, y, surface.width, 1))
        if y % _ROWS_A_STEP == 0:
            yield


def _dry_out(dry: Mask, picture: Surface, box: Rect) -> Steps[None]:
    for top in range(0, box.height, _ROWS_A_STEP):
        yield
        band = picture.subsurface(0, top, box.width, min(_ROWS_A_STEP, box.height - top))
        dry.draw(pygame.mask.from_surface(band, _SOLID_ALPHA), (box.x, box.y + top))


def _reflect(canvas: Canvas, surface: Surface, box: FRect) -> Steps[None]:
    top = round(canvas.to_pixels(box.topleft).y)
    depth = min(top, round(box.height * canvas.scale), surface.height - top)
    for row in range(depth):
        share, down = row / depth, row / canvas.scale
        wave = math.sin(down**0.7 * 1.9) * math.sin(down * 0.13) + 0.4 * math.sin(down * 0.41)
        line = surface.subsurface(0, top - 1 - row, surface.width, 1).copy()
        line.set_alpha(round(_MIRROR_ALPHA * (1 - share) ** 1.2))
        surface.blit(line, (round(wave * (1 + down / 28) * canvas.scale), top + row))
        if row % (_ROWS_A_STEP // 4) == 0:
            yield


def _repeats(start: float, step: float, within: FRect) -> list[float]:
    first, last = math.ceil((within.left - start) / step), math.floor((within.right - start) / step)
    return [start + count * step for count in range(first, last + 1)]


def _tile_places(canvas: Canvas, scenery: Scenery, tile: Prop) -> Iterator[Vector2]:
    """The map repeats to each side, and its near half repeats below it."""
    within = canvas.bounds.inflate(tile.box.size).clip(_FARTHEST)
    half = scenery.area.height / 2
    x, y = tile.box.center
    rows = 1 if y < half else 1 + int((within.bottom - y) // half)
    for row in range(rows):
        for across in _repeats(x + row * scenery.area.width * 0.375, scenery.area.width, within):
            yield Vector2(across, y + row * half)


def _glints(canvas: Canvas, scenery: Scenery, dry: Mask) -> Iterator[Prop]:
    """The animated tiles that lie wholly on open water."""
    for prop in scenery.props:
        if prop.role is Role.TILE and len(prop.frames) > 1:
            cell = Mask([math.ceil(side * canvas.scale) for side in prop.box.size], fill=True)
            for place in _tile_places(canvas, scenery, prop):
                corner = canvas.to_pixels(place - Vector2(prop.box.size) / 2)
                if not dry.overlap(cell, round(corner)):
                    yield replace(prop, box=prop.box.move_to(center=place))


def _in_sight(canvas: Canvas, scenery: Scenery) -> Iterator[Prop]:
    for prop in scenery.props:
        haunt = prop.box.inflate(2 * abs(prop.reach[0]), 2 * abs(prop.reach[1]))
        if prop.role in LIVELY and haunt.colliderect(canvas.bounds):
            yield prop
