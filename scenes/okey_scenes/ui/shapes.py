"""Rounded plates and glows of any size, stretched from one small smooth drawing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from okey_scenes.ui import theme
from okey_scenes.ui.canvas import Canvas, Point, mirror
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import pulse
from okey_scenes.ui.workshop import NOTHING

_MARGIN = 16
_LARGE = 140


@dataclass(frozen=True, slots=True)
class Plate:
    fill: theme.Rgb
    radius: float = 14
    edge: theme.Rgb | None = theme.INK
    lip: float = 0
    """The thickness that shows below the face, which also gives it a highlight and a shadow."""
    opacity: float = 1
    weight: float = 3


PANEL = Plate(theme.PAPER, radius=26, lip=7)
CARD = Plate(theme.IVORY, edge=theme.SAND, weight=2)
BUBBLE = Plate(theme.WHITE, radius=18)
DARK = Plate(theme.DEEP_WATER, radius=16, edge=None, opacity=0.82)


def plate(canvas: Canvas, box: FRect, look: Plate, alpha: float = 1) -> None:
    size = _size_of(box)
    if min(size) >= _LARGE + 2 * (look.radius + look.lip) and alpha >= 1 and look.opacity == 1:
        _large_plate(canvas, box, size, look)
        return
    sprite = canvas.cached((look, size), lambda: _sized(canvas, _plate_svg(look, size), size))
    canvas.draw(sprite, box.center, alpha=alpha)


def glow(
    canvas: Canvas,
    box: FRect,
    colour: theme.Rgb = theme.TOUCH,
    alpha: float = 1,
    radius: float = 10,
) -> None:
    """A bright rim that fades outwards, for what can be touched now."""
    size = _size_of(box)
    key = "glow", colour, radius, size
    sprite = canvas.cached(key, lambda: _sized(canvas, _glow_svg(colour, radius), size))
    canvas.draw(sprite, box.center, alpha=alpha)


def beat(time: float, calm: bool) -> float:
    """How bright a glow is now, in few steps so that few copies are kept."""
    return 1 if calm else (11 + round(5 * pulse(time))) / 16


def dim(canvas: Canvas, strength: float = 1) -> None:
    """Darken all that has been drawn so far."""
    red, green, blue = (round(255 - (255 - level) * strength) for level in (105, 130, 135))
    canvas.fill((red, green, blue), blend=pygame.BLEND_RGB_MULT)


def box_at(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def row(box: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + at * (width + gap), box.y, width, box.height) for at in range(count)]


def centred_row(centre: Point, count: int, size: Point, gap: float = 12) -> list[FRect]:
    """So many boxes of this size, side by side."""
    return row(box_at(centre, count * (size[0] + gap) - gap, size[1]), count, gap)


def column(box: FRect, count: int, gap: float = 12) -> list[FRect]:
    height = (box.height - gap * (count - 1)) / count
    return [FRect(box.x, box.y + at * (height + gap), box.width, height) for at in range(count)]


def grid(box: FRect, across: int, down: int, gap: float = 12) -> list[FRect]:
    return [cell for line in column(box, down, gap) for cell in row(line, across, gap)]


def _paint(colour: theme.Rgb, towards: theme.Rgb = theme.WHITE, share: float = 0) -> str:
    return pygame.Color(colour).lerp(towards, share).hex[:7]


def _size_of(box: FRect) -> tuple[int, int]:
    """A box that was worked out from moving things may be inside out for a frame."""
    return max(0, round(box.width)), max(0, round(box.height))


def _side(corner: float) -> float:
    return 2 * corner + 12


def _document(side: float, shapes: list[str]) -> str:
    box = f"{-_MARGIN} {-_MARGIN} {side + 2 * _MARGIN} {side + 2 * _MARGIN}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(shapes)}</svg>'


def _rect(box: FRect, radius: float, paint: str) -> str:
    place = f'x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
    return f'<rect {place} rx="{max(0, radius)}" {paint}/>'


def _plate_svg(look: Plate, size: tuple[int, int]) -> str:
    radius = min(look.radius, min(size) / 2)
    side = _side(radius + look.lip)
    whole = FRect(0, 0, side, side)
    shapes = [_rect(whole, radius, f'fill="{_paint(look.fill)}" fill-opacity="{look.opacity}"')]
    if look.lip:
        face = FRect(0, 0, side, side - look.lip)
        shadow = 'fill="#0B2A2C" fill-opacity="0.12"'
        shapes = [
            *(_rect(whole.inflate(n, n).move(2, 4), radius + n / 2, shadow) for n in (7, 3)),
            _rect(whole, radius, f'fill="{_paint(look.fill, theme.DARK_WOOD, 0.38)}"'),
            _rect(face, radius, f'fill="{_paint(look.fill, theme.WHITE, 0.55)}"'),
            _rect(face.inflate(-4, -4).move(2, 2), radius - 1, f'fill="{_paint(look.fill)}"'),
        ]
    if look.edge:
        stroke = f'fill="none" stroke="{_paint(look.edge)}" stroke-width="{look.weight}"'
        shapes.append(_rect(whole, radius, stroke))
    return _document(side, shapes)


def _glow_svg(colour: theme.Rgb, radius: float) -> str:
    side = _side(radius)
    stroke = f'fill="none" stroke="{_paint(colour)}"'
    rings = [
        _rect(
            FRect(0, 0, side, side).inflate(reach, reach),
            radius + reach / 2,
            f'{stroke} stroke-width="{reach}" stroke-opacity="{opacity}"',
        )
        for reach, opacity in ((14, 0.08), (12, 0.1), (10, 0.12), (8, 0.16), (7, 0.3), (5.5, 1))
    ]
    return _document(side, rings)


def _large_plate(canvas: Canvas, box: FRect, size: tuple[int, int], look: Plate) -> None:
    """Four borders round a plain fill, which is quick to make and hides what lies under it."""

    def border(side: int) -> Sprite:
        return _border(canvas, _plate_svg(look, size), width, height, side)

    width, height = (round((side + 2 * _MARGIN) * canvas.scale) for side in size)
    borders = [canvas.cached((look, size, side), partial(border, side)) for side in range(4)]
    if NOTHING in borders:
        return
    centre = canvas.to_pixels((mirror(box) if canvas.is_mirrored else box).center)
    x, y = round(centre.x - width / 2), round(centre.y - height / 2)
    for each in borders:
        canvas.blit(each.surface, x - int(each.anchor[0]), y - int(each.anchor[1]))
    end = borders[0].surface.height
    canvas.fill(look.fill, (x + end, y + end, width - 2 * end, height - 2 * end))


def _border(canvas: Canvas, source: str, width: int, height: int, side: int) -> Sprite:
    """The top, bottom, left or right of a plate of so many pixels, anchored at its corner."""
    small = _drawing(canvas, source)
    end = (min(small.size) - 1) // 2
    part = (
        Rect(0, 0, width, end),
        Rect(0, height - end, width, end),
        Rect(0, end, end, height - 2 * end),
        Rect(width - end, end, end, height - 2 * end),
    )[side]
    surface = Surface(part.size, pygame.SRCALPHA)
    for piece, place in _pieces(small, (width, height)):
        if part.contains(place):
            _stretch_into(surface, piece, place.move(-part.x, -part.y))
    return Sprite(surface, (-part.x, -part.y))


def _drawing(canvas: Canvas, source: str) -> Surface:
    return canvas.cached(source, lambda: canvas.rasterise(source)).surface


def _sized(canvas: Canvas, source: str, size: tuple[int, int]) -> Sprite:
    """Keep the drawing's four corners as they are, and stretch or drop what lies between."""
    small = _drawing(canvas, source)
    surface = canvas.blank((size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN))
    for piece, place in _pieces(small, surface.size):
        _stretch_into(surface, piece, place)
    return Sprite.centred(surface).trimmed()


def _pieces(small: Surface, size: tuple[int, int]) -> Iterator[tuple[Surface, Rect]]:
    for x, width, to_x, to_width in _slices(small.width, size[0]):
        for y, height, to_y, to_height in _slices(small.height, size[1]):
            yield small.subsurface(x, y, width, height), Rect(to_x, to_y, to_width, to_height)


def _slices(source: int, target: int) -> list[tuple[int, int, int, int]]:
    end = (min(source, target) - 1) // 2
    return [
        (0, end, 0, end),
        (source // 2, 1, end, target - 2 * end),
        (source - end, end, target - end, end),
    ]


def _stretch_into(surface: Surface, part: Surface, box: Rect) -> None:
    if box.width and box.height:
        pygame.transform.scale(part, box.size, surface.subsurface(box))
