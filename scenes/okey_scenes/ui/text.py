"""Text, wrapped and shrunk to fit its box, and rasterised at the window's real size."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2

import okey_assets
from okey_scenes.ui import theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite

Align = Literal["left", "centre", "right"]

SMALLEST = 18
LEADING = 1.2
_MEASURING_SIZE = 100
_LONGEST_WORD = 40
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True, slots=True)
class Style:
    size: int = 22
    colour: theme.Rgb = theme.INK
    bold: bool = False
    align: Align = "centre"
    outline: theme.Rgb | None = None


BODY = Style()
PROSE = Style(align="left")
HEADING = Style(36, bold=True)
ON_FELT = Style(19, theme.IVORY, bold=True)


@dataclass(frozen=True, slots=True)
class Fit:
    size: int
    lines: tuple[str, ...]
    width: float
    overflows: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@lru_cache(maxsize=48)
def font(pixels: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    name = "Baloo2-ExtraBold.ttf" if bold else "Baloo2-SemiBold.ttf"
    return pygame.Font(okey_assets.ROOT / "fonts" / name, max(1, pixels))


@lru_cache(maxsize=4096)
def _measure(text: str, bold: bool) -> float:
    return font(_MEASURING_SIZE, bold).size(text)[0] / _MEASURING_SIZE


def width_of(text: str, style: Style) -> float:
    return _measure(text, style.bold) * style.size


@lru_cache(maxsize=1024)
def fit(text: str, style: Style, width: float, height: float, zoom: float = 1) -> Fit:
    """The largest size, up to the style's, at which the text fits. The same in any window."""
    for size in range(round(style.size * zoom), min(style.size, SMALLEST) - 1, -1):
        lines = _wrap(text, width / size, style.bold)
        widest = size * max(_measure(line, style.bold) for line in lines)
        if widest <= width and len(lines) * size * LEADING <= height + 1:
            return Fit(size, lines, widest, overflows=False)
    return Fit(size, lines, widest, overflows=True)


def write(canvas: Canvas, text: str, box: FRect, style: Style = BODY, alpha: float = 1) -> None:
    """Draw text in a box, centred from top to bottom."""
    if not text:
        return
    fitted = fit(text, style, box.width, box.height, canvas.text_zoom)
    if fitted.overflows:
        canvas.overflowed.add(text)
    sprite = canvas.cached((fitted, style), lambda: _render(canvas, fitted, style))
    squeeze = min(1, box.width / fitted.width) if fitted.width else 1
    at = box.x + box.width * _SHARES[style.align], box.centery
    canvas.draw(sprite, at, alpha=alpha, zoom=(squeeze, 1) if squeeze < 1 else 1)


def label(canvas: Canvas, text: str, style: Style) -> Sprite:
    """One line as a sprite, for text that moves."""
    fitted = Fit(style.size, (text,), width_of(text, style), overflows=False)
    return canvas.cached((fitted, style), lambda: _render(canvas, fitted, style))


def _wrap(text: str, ems: float, bold: bool) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line: list[str] = []
        used = 0.0
        for word in _words(paragraph, ems, bold):
            width = _measure(word, bold)
            if line and used + width > ems:
                lines.append(" ".join(line))
                line, used = [], 0.0
            line.append(word)
            used += width + _measure(" ", bold)
        lines.append(" ".join(line))
    return tuple(lines)


def _words(paragraph: str, ems: float, bold: bool) -> Iterator[str]:
    """A path can be longer than any line, and is then broken wherever it must be."""
    for word in paragraph.split(" "):
        while len(word) > _LONGEST_WORD and (width := _measure(word, bold)) > ems:
            cut = max(1, int(0.85 * len(word) * ems / width))
            yield word[:cut]
            word = word[cut:]
        yield word


def _render(canvas: Canvas, fitted: Fit, style: Style) -> Sprite:
    pixels = fitted.size * canvas.scale
    face = font(round(pixels), style.bold)
    rim = max(1.0, pixels * 0.075) if style.outline else 0
    share = _SHARES[style.align]
    width = max(face.size(line)[0] for line in fitted.lines)
    leading = pixels * LEADING
    height = leading * (len(fitted.lines) - 1) + face.get_height()
    surface = Surface((width + 2 * rim + 2, height + 2 * rim + 2), pygame.SRCALPHA)
    passes = [(style.colour, [Vector2()])]
    if style.outline:
        passes.insert(0, (style.outline, [Vector2(rim, 0).rotate(a) for a in range(0, 360, 30)]))
    for colour, offsets in passes:
        for row, line in enumerate(fitted.lines):
            image = face.render(line, True, colour)
            corner = Vector2(rim + (width - image.width) * share, rim + row * leading)
            for offset in offsets:
                surface.blit(image, round(corner + offset))
    # The font leaves room below for Devanagari, so its box's middle is not the letters' middle.
    middle = face.get_ascent() - 0.3 * pixels + leading * (len(fitted.lines) - 1) / 2
    return Sprite(surface.premul_alpha_ip(), (rim + width * share, rim + middle)).trimmed()
