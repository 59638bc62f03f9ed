"""Drawing in logical units (a 1280 × 720 stage) onto a surface of any real size."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

import okey_assets
from okey.play.seating import Player
from okey.progress.looks import Outfit
from okey.progress.profile import Profile
from okey.steps import finished
from okey_scenes.ui.memory import making_room
from okey_scenes.ui.repainter import Box, Repainter, Stroke, paint
from okey_scenes.ui.sprite import Sprite, SpriteCache
from okey_scenes.ui.svg import rasterised, view_box
from okey_scenes.ui.theme import Rgb
from okey_scenes.ui.workshop import NOTHING, Allowance, Steps, Workshop

Point = tuple[float, float] | Vector2
STAGE = FRect(0, 0, 1280, 720)
_ART_BYTES_AT_720P = 22_000_000
_POSE_BYTES_AT_720P = 8_000_000
_OVER = pygame.BLEND_PREMULTIPLIED
_ZOOM_STEPS = 50
_ALPHA_STEPS = 16


class Canvas:
    """One for each window size. Its sprites are rasterised for that size and die with it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.size = surface.size
        """In pixels, whatever surface is being drawn on."""
        size = Vector2(surface.size)
        self.scale = min(size.x / STAGE.width, size.y / STAGE.height)
        self.origin = round((size - Vector2(STAGE.size) * self.scale) / 2)
        self.bounds = FRect(-self.origin / self.scale, size / self.scale)
        """All that the window shows, which is wider or taller than the stage."""
        self.text_zoom = 1.0
        self.outfit = Outfit()
        self.owner_of: Callable[[Player], Profile | None] = lambda _player: None
        """Finds a person's profile, whose hat their face wears."""
        self.is_mirrored = False
        self.overflowed: set[str] = set()
        """Texts that did not fit their boxes even at the smallest size."""
        area = max(1.0, self.scale**2)
        self._art = Workshop(int(_ART_BYTES_AT_720P * area))
        self.cached = self._art.get
        # Poses are cheap to make again and very many, so they must not push the art out.
        self._poses = SpriteCache(int(_POSE_BYTES_AT_720P * area))
        self._repainter = Repainter()
        self._strokes: list[Stroke] | None = None
        self._repeated: dict[str, tuple[Hashable, list[Stroke]]] = {}
        self._scattered = slice(0)
        self._aside = False
        self._bottom: int | None = None

    def close(self) -> None:
        self._art.close()

    @contextmanager
    def frame(self, only: Rect | None = None) -> Iterator[None]:
        """What is drawn must cover the window. It is painted at the end, where it has changed.

        Given `only`, it paints all those pixels and no others.
        """
        strokes: list[Stroke] = []
        self._strokes, self._scattered = strokes, slice(0)
        try:
            yield
        finally:
            self._strokes = None
        self._repainter.show(self.surface, strokes, only, self._scattered)

    def draw_again(self, name: str, key: Hashable, draw: Callable[[], None]) -> None:
        """While the key stays the same, repeat what was drawn under this name, without asking."""
        if (strokes := self._strokes) is None:
            draw()
        elif (last := self._repeated.get(name)) and last[0] == key:
            strokes += last[1]
        else:
            first = len(strokes)
            draw()
            if not self.is_behind:
                self._repeated[name] = key, strokes[first:]

    def flatten(self, box: FRect) -> None:
        """Cover the box with one opaque picture of all drawn so far, which must be still.

        Whatever moves over it then costs one copy, however many layers lay there.
        """

        def make() -> Steps[Sprite]:
            yield from self.room_for(pixels.size)
            flat = Surface(pixels.size, 0, self.surface)
            for ink, (x, y, width, height), part, blend in layers:
                yield
                paint(flat, (ink, (x - pixels.x, y - pixels.y, width, height), part, blend))
            return Sprite(flat, (0, 0))

        if self._strokes:
            layers = tuple(self._strokes)
            pixels = Rect(self.to_pixels(box.topleft), Vector2(box.size) * self.scale)
            if (sprite := self.cached((layers, *pixels), make)) is not NOTHING:
                self.blit(sprite.surface, pixels.x, pixels.y, blend=0)

    def spoil(self) -> None:
        """The window no longer shows the last frame, so all of the next must be painted."""
        self._repainter.forget()

    def within(self, allowance: Allowance | None) -> AbstractContextManager[None]:
        """Leave out the pictures that there is no time to make. With None, make them all."""
        return self._art.within(allowance)

    @property
    def is_behind(self) -> bool:
        return self._art.is_behind

    def to_pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self.scale + self.origin

    def to_stage(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.scale

    @contextmanager
    def shifted(self, offset: Vector2) -> Iterator[None]:
        """Draw everything this far from where it is told to be."""
        origin, self.origin = self.origin, self.origin + round(offset * self.scale)
        try:
            yield
        finally:
            self.origin = origin

    @contextmanager
    def mirrored(self, wanted: bool) -> Iterator[None]:
        """Put each sprite on the other side of the stage, without turning it round."""
        before, self.is_mirrored = self.is_mirrored, wanted
        try:
            yield
        finally:
            self.is_mirrored = before

    @contextmanager
    def unmirrored(self, box: FRect) -> Iterator[None]:
        """What is drawn in this box moves as one piece, as the tiles of a run must."""
        offset = mirror(box).x - box.x if self.is_mirrored else 0
        with self.mirrored(False), self.shifted(Vector2(offset, 0)):
            yield

    @contextmanager
    def above(self, y: float) -> Iterator[None]:
        """Draw nothing below this line."""
        before, bottom = self._bottom, int(self.to_pixels((0, y)).y)
        self._bottom = bottom if before is None else min(before, bottom)
        try:
            yield
        finally:
            self._bottom = before

    @contextmanager
    def onto(self, surface: Surface, corner: Point = (0, 0)) -> Iterator[None]:
        """Draw on another surface, which stands for the window from this pixel on."""
        before = self.surface, self.origin, self._strokes, self._aside, self._bottom
        self.surface, self.origin = surface, self.origin - corner
        self._strokes, self._aside, self._bottom = None, True, None
        try:
            yield
        finally:
            self.surface, self.origin, self._strokes, self._aside, self._bottom = before

    def draw_as_one(self, key: Hashable, box: FRect, paint: Callable[[], None]) -> None:
        """Keep all that `paint` draws in the box as one sprite, which is quicker to draw again."""

        def make() -> Sprite:
            corner = round(self.to_pixels(seen.topleft))
            surface, anchor = self.blank(box.size), self.to_pixels(seen.topleft) - corner
            with self.onto(surface, corner):
                paint()
            return Sprite(surface, (anchor.x, anchor.y)).trimmed()

        seen = mirror(box) if self.is_mirrored else box
        sprite = self.cached((key, box.size, self.text_zoom, self.is_mirrored), make)
        x = seen.x * self.scale - sprite.anchor[0] + self.origin.x
        y = seen.y * self.scale + self.origin.y - sprite.anchor[1]
        self.blit(sprite.surface, round(x), round(y))

    def blank(self, size: Point) -> Surface:
        """A clear surface of this logical size."""
        pixels = max(1, round(size[0] * self.scale)), max(1, round(size[1] * self.scale))
        return Surface(pixels, pygame.SRCALPHA)

    def room_for(self, pixels: tuple[int, int]) -> Steps[None]:
        """The steps before a large surface is made, if its picture is spread over frames."""
        if self._art.spreading:
            yield from making_room(pixels)

    def keeping(self, key: Hashable, steps: Steps[Sprite]) -> Steps[Sprite]:
        """As `cached`, for a part of something that is itself made in steps."""
        return self._art.keeping(key, steps)

    def svg(self, name: str, zoom: float = 1, anchor: Point | None = None) -> Sprite:
        """A file under `art/`, one logical unit to each viewBox unit at zoom 1.

        The anchor is in viewBox units, and defaults to the middle.
        """
        key = ("svg", name, zoom, None if anchor is None else (anchor[0], anchor[1]))
        return self._art.get(key, lambda: self.cut_out(read_art(name), zoom, anchor))

    def cut_out(self, source: str, zoom: float = 1, anchor: Point | None = None) -> Steps[Sprite]:
        """As `rasterising`, without the empty margin."""
        sprite = yield from self.rasterising(source, zoom, anchor)
        yield from self.room_for(sprite.surface.size)
        return sprite.trimmed()

    def rasterise(self, source: str, zoom: float = 1, anchor: Point | None = None) -> Sprite:
        return finished(self.rasterising(source, zoom, anchor))

    def rasterising(
        self, source: str, zoom: float = 1, anchor: Point | None = None
    ) -> Steps[Sprite]:
        """Draw SVG text, with no caching."""
        box = view_box(source)
        scale = self.scale * zoom
        size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
        surface = yield from rasterised(source, size, self._art.spreading)
        point = Vector2(box.center if anchor is None else anchor) - box.topleft
        point *= surface.width / box.width
        return Sprite(surface, (point.x, point.y))

    def posed(
        self, sprite: Sprite, *, angle: float = 0, zoom: float | Point = 1, alpha: float = 1
    ) -> Sprite:
        """The sprite stretched, turned and faded, each in steps so that it can be cached."""
        poses = self._poses
        if zoom != 1:
            across, down = (zoom, zoom) if isinstance(zoom, int | float) else (zoom[0], zoom[1])
            wide, tall = round(across * _ZOOM_STEPS), round(down * _ZOOM_STEPS)
            if wide != _ZOOM_STEPS or tall != _ZOOM_STEPS:
                sprite = poses.find(key := (sprite, "zoom", wide, tall)) or poses.keep(
                    key, sprite.stretched(wide / _ZOOM_STEPS, tall / _ZOOM_STEPS)
                )
        if degrees := round(angle) % 360:
            turn = sprite, "angle", degrees
            sprite = poses.find(turn) or poses.keep(turn, sprite.turned(degrees).trimmed())
        if alpha < 1 and (level := max(0, round(alpha * _ALPHA_STEPS))) < _ALPHA_STEPS:
            fade = sprite, "alpha", level
            sprite = poses.find(fade) or poses.keep(fade, sprite.faded(level / _ALPHA_STEPS))
        return sprite

    def draw(
        self,
        sprite: Sprite,
        at: Point,
        *,
        angle: float = 0,
        zoom: float | Point = 1,
        alpha: float = 1,
    ) -> None:
        """Draw with the anchor at a logical point. Angles are degrees, clockwise."""
        if alpha <= 0:
            return
        if angle or zoom != 1 or alpha < 1:
            sprite = self.posed(sprite, angle=angle, zoom=zoom, alpha=alpha)
        picture, scale, origin, anchor = sprite.surface, self.scale, self.origin, sprite.anchor
        width, height = picture.size
        left = at[0] * scale - anchor[0]
        if self.is_mirrored:
            left = STAGE.width * scale - left - width
        box = round(left + origin.x), round(at[1] * scale + origin.y - anchor[1]), width, height
        if self._strokes is not None and self._bottom is None:
            self._strokes.append((picture, box, None, _OVER))
        else:
            self._add(picture, box, _OVER)

    def scatter(self, crowd: Iterable[tuple[Sprite, float, float]]) -> None:
        """Draw many small sprites that all move. Which of two is on top may vary."""
        if (strokes := self._strokes) is None or self._bottom is not None or self.is_mirrored:
            for sprite, x, y in crowd:
                self.draw(sprite, (x, y))
            return
        first, scale, (left, top) = len(strokes), self.scale, self.origin
        for sprite, x, y in crowd:
            picture, (across, down) = sprite.surface, sprite.anchor
            corner = round(x * scale - across + left), round(y * scale + top - down)
            strokes.append((picture, corner + picture.size, None, _OVER))
        self._scattered = slice(first, len(strokes))

    def blit(self, picture: Surface, x: int, y: int, blend: int = _OVER) -> None:
        """Draw with the top left corner on this pixel. A picture with no blend must be opaque."""
        self._add(picture, (x, y, *picture.size), blend)

    def fill(self, colour: Rgb, pixels: Box | None = None, blend: int = 0) -> None:
        """These pixels, or all."""
        self._add(colour, pixels or (0, 0, *self.surface.size), blend)

    def _add(self, ink: Surface | Rgb, box: Box, blend: int) -> None:
        stroke: Stroke = ink, box, None, blend
        if self._bottom is not None and (height := self._bottom - box[1]) < box[3]:
            if height <= 0:
                return
            stroke = ink, (*box[:3], height), (0, 0, box[2], height), blend
        if self._strokes is not None:
            self._strokes.append(stroke)
            return
        paint(self.surface, stroke)
        if not self._aside:
            self.spoil()


def mirror(box: FRect) -> FRect:
    return FRect(STAGE.width - box.right, box.y, box.width, box.height)


@cache
def read_art(name: str) -> str:
    return (okey_assets.ROOT / "art" / name).read_text(encoding="utf-8")
