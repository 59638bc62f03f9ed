"""Text, wrapped and shrunk to fit its box, and rasterised at the window's real size."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2

from okey import i18n
from okey.direction import FSI, LRI, PDI, RLI, Name, ways_of
from okey.languages import is_right_to_left
from okey_scenes.ui import fonts, lettering, theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Steps

Align = Literal["left", "centre", "right"]

SMALLEST = 18
LEADING = 1.2
_TALL_LEADING = 1.32
_ABOVE_BASELINE, _BELOW_BASELINE = 1.3, 0.8
_MEASURING_SIZE = fonts.LARGEST
_LONGEST_WORD, _LONGEST_NAME = 40, 12
_NARROWEST = 0.85
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True, slots=True)
class Style:
    size: int = 22
    colour: theme.Rgb = theme.INK
    bold: bool = False
    align: Align = "centre"
    outline: theme.Rgb | None = None
    clips: bool = False
    """Whether a text that is too long is cut short, as a player's name may be."""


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
        return _height(self.lines, self.size)


def reads_backwards() -> bool:
    """Whether the language in use runs from right to left."""
    return is_right_to_left(i18n.language())


@lru_cache(maxsize=4096)
def _measure(text: str, bold: bool) -> float:
    return lettering.width(text, _MEASURING_SIZE, bold) / _MEASURING_SIZE


def width_of(text: str, style: Style) -> float:
    return _measure(text, style.bold) * style.size


@lru_cache(maxsize=1024)
def fit(text: str, style: Style, width: float, height: float, zoom: float = 1) -> Fit:
    """The largest size, up to the style's, at which the text fits. The same in any window."""
    for size in range(round(style.size * zoom), min(style.size, SMALLEST) - 1, -1):
        lines = _wrap(text, width / size, style.bold)
        widest = size * max(_measure(line, style.bold) for line in lines)
        if widest <= width and _height(lines, size) <= height + 1:
            return Fit(size, lines, widest, overflows=False)
    return Fit(size, lines, widest, overflows=True)


def write(canvas: Canvas, text: str, box: FRect, style: Style = BODY, alpha: float = 1) -> None:
    """Draw text in a box, centred from top to bottom."""
    if not text:
        return
    # A name that stands alone runs its own way too.
    text = format(text) if isinstance(text, Name) else text
    width, height = box.size
    key = text, style, width, height, canvas.text_zoom, reads_backwards()
    sprite = canvas.cached(key, lambda: _written(canvas, text, style, width, height))
    if isinstance(sprite, _Overflowing):
        canvas.overflowed.add(text)
    canvas.draw(sprite, (box.x + width * _SHARES[style.align], box.centery), alpha=alpha)


class _Overflowing(Sprite):
    __slots__ = ()


def _written(canvas: Canvas, text: str, style: Style, width: float, height: float) -> Steps[Sprite]:
    fitted = fit(text, style, width, height, canvas.text_zoom)
    if fitted.overflows and style.clips:
        fitted = _clipped(text, fitted.size, style, width)
    # Measuring and painting may each have a font to open.
    yield
    sprite = _render(canvas, fitted, style, _directions(fitted.lines, reads_backwards()))
    if fitted.width > width:
        sprite = canvas.posed(sprite, zoom=(width / fitted.width, 1))
    return _Overflowing(sprite.surface, sprite.anchor) if fitted.overflows else sprite


def label(canvas: Canvas, text: str, style: Style) -> Sprite:
    """One line as a sprite, for text that moves."""
    fitted = Fit(style.size, (text,), width_of(text, style), overflows=False)
    ways = _directions(fitted.lines, reads_backwards())
    return canvas.cached((fitted, style, ways), lambda: _render(canvas, fitted, style, ways))


@lru_cache(maxsize=64)
def _clipped(text: str, size: int, style: Style, width: float) -> Fit:
    for shown in (text, *(f"{text[:end].rstrip()}…" for end in range(len(text) - 2, 0, -1))):
        if size * _measure(shown, style.bold) * _NARROWEST <= width:
            break
    return Fit(size, (shown,), size * _measure(shown, style.bold), overflows=False)


def _leading(lines: tuple[str, ...]) -> float:
    """Arabic and Devanagari reach further above and below the line than Latin does."""
    scripts = {run.script for line in lines for run in lettering.runs(line)}
    return LEADING if scripts <= {fonts.LATIN} else _TALL_LEADING


def _height(lines: tuple[str, ...], size: int) -> float:
    return size * (LEADING + (len(lines) - 1) * _leading(lines))


def _wrap(text: str, ems: float, bold: bool) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        rows: list[list[str]] = [[]]
        used = 0.0
        for word in _words(paragraph, ems, bold):
            width = _measure(word, bold)
            if rows[-1] and used + width > ems:
                rows.append([])
                used = 0.0
            rows[-1].append(word)
            used += width + _measure(" ", bold)
        # A word alone on the last line looks dropped, so the one before it comes down too.
        alone = len(rows) > 1 and len(rows[-1]) == 1 and len(rows[-2]) > 3
        if alone and used + _measure(rows[-2][-1], bold) <= ems:
            rows[-1].insert(0, rows[-2].pop())
        lines += map(" ".join, rows)
    return _with_isolates_carried(text, lines) if lettering.ISOLATE.search(text) else tuple(lines)


def _with_isolates_carried(text: str, lines: list[str]) -> tuple[str, ...]:
    """Each line is ordered by itself, so an isolate that is broken across two opens on both."""
    marks = (
        RLI if lettering.runs_backwards(it) else LRI for it in lettering.ISOLATE.finditer(text)
    )
    carried, still_open = [], ""
    for line in lines:
        letters = [still_open]
        for letter in line:
            opens = letter in (LRI, RLI, FSI) and not still_open
            still_open = next(marks) if opens else "" if letter == PDI else still_open
            letters.append(still_open if opens else letter)
        carried.append("".join(letters))
    return tuple(carried)


def _words(paragraph: str, ems: float, bold: bool) -> Iterator[str]:
    """A path, or a sentence of Chinese, can be longer than any line. It breaks where it must."""
    for word in paragraph.split(" "):
        wide = any(unicodedata.east_asian_width(letter) == "W" for letter in word)
        longest = _LONGEST_NAME if wide else _LONGEST_WORD
        while len(word) > longest and (width := _measure(word, bold)) > ems:
            cut = max(1, int(0.85 * len(word) * ems / width))
            yield word[:cut]
            word = word[cut:]
        yield word


@lru_cache(maxsize=1024)
def _directions(lines: tuple[str, ...], language_backwards: bool) -> tuple[bool, ...]:
    """Whether each line of a text runs from right to left.

    A sentence runs as the language does, whatever name begins it. What has no word of the
    language, such as part of a long path or a name being typed, reads as it would alone.
    """
    if language_backwards:
        return tuple(accumulate(lines, _runs_backwards, initial=False))[1:]
    whole = " ".join(lines)
    foreign = not lettering.ISOLATE.search(whole) and set(ways_of(whole)) == {True}
    return (foreign,) * len(lines)


def _runs_backwards(line_above: bool, line: str) -> bool:
    """A line of numbers alone goes on as the sentence above it does."""
    ways = ways_of(line)
    return bool(lettering.ISOLATE.search(line)) or (any(ways) if ways else line_above)


def _render(canvas: Canvas, fitted: Fit, style: Style, ways: tuple[bool, ...]) -> Sprite:
    size = fitted.size * canvas.scale
    pixels, leading = round(size), size * _leading(fitted.lines)
    rim = max(1.0, size * 0.075) if style.outline else 0
    share = _SHARES[style.align]
    lines, backwards = list(zip(fitted.lines, ways, strict=True)), any(ways)
    widths = [lettering.width(line, pixels, style.bold, way) for line, way in lines]
    width, ragged = max(widths), 1 - share if backwards else share
    baseline = rim + _ABOVE_BASELINE * size
    height = baseline + leading * (len(widths) - 1) + _BELOW_BASELINE * size
    surface = Surface((width + 2 * rim + 2, height + rim + 2), pygame.SRCALPHA)
    passes = [(style.colour, [Vector2()])]
    if style.outline:
        passes.insert(0, (style.outline, [Vector2(rim, 0).rotate(a) for a in range(0, 360, 30)]))
    for colour, offsets in passes:
        for row, ((line, way), across) in enumerate(zip(lines, widths, strict=True)):
            start = Vector2(rim + (width - across) * ragged, baseline + row * leading)
            for image, corner in lettering.paint(line, pixels, style.bold, way, colour):
                if len(offsets) > 1:
                    # An emoji comes in its own colours, whichever was asked for.
                    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
                    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
                for offset in offsets:
                    surface.blit(image, round(start + corner + offset))
    middle = baseline - 0.3 * size + leading * (len(widths) - 1) / 2
    sprite = Sprite(surface.premul_alpha_ip(), (rim + width * share, middle)).trimmed()
    # In a small window, letters snap to whole pixels and can come out wider than they measured.
    squeeze = (fitted.width * canvas.scale + 2) / max(1, width)
    return sprite.stretched(squeeze, 1) if squeeze < 0.98 else sprite
