"""Drawing in logical units (a 1280 × 720 stage) onto a surface of any real size."""

import io
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache

import pygame
from pygame import FRect, Surface, Vector2

import okey_assets
from okey.play.seating import Player
from okey.progress.looks import Outfit
from okey.progress.profile import Profile
from okey_scenes.ui.sprite import Sprite, SpriteCache

Point = tuple[float, float] | Vector2
STAGE = FRect(0, 0, 1280, 720)
_ART_BYTES_AT_720P = 26_000_000
_POSE_BYTES_AT_720P = 14_000_000
_ZOOM_STEPS = 50
_ALPHA_STEPS = 16


class Canvas:
    """One for each window size. Its sprites are rasterised for that size and die with it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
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
        self._art = SpriteCache(int(_ART_BYTES_AT_720P * area))
        # Poses are cheap to make again and very many, so they must not push the art out.
        self._poses = SpriteCache(int(_POSE_BYTES_AT_720P * area))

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
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(0, 0, self.surface.width, self.to_pixels((0, y)).y))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def onto(self, surface: Surface, corner: Point = (0, 0)) -> Iterator[None]:
        """Draw on another surface, which stands for the window from this pixel on."""
        before = self.surface, self.origin
        self.surface, self.origin = surface, self.origin - corner
        try:
            yield
        finally:
            self.surface, self.origin = before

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
        with self.mirrored(False):
            self.draw(sprite, seen.topleft)

    def blank(self, size: Point) -> Surface:
        """A clear surface of this logical size."""
        pixels = max(1, round(size[0] * self.scale)), max(1, round(size[1] * self.scale))
        return Surface(pixels, pygame.SRCALPHA)

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        return self._art.get(key, make)

    def svg(self, name: str, zoom: float = 1, anchor: Point | None = None) -> Sprite:
        """A file under `art/`, one logical unit to each viewBox unit at zoom 1.

        The anchor is in viewBox units, and defaults to the middle.
        """
        key = ("svg", name, zoom, None if anchor is None else (anchor[0], anchor[1]))
        return self.cached(key, lambda: self.rasterise(read_art(name), zoom, anchor).trimmed())

    def rasterise(self, source: str, zoom: float = 1, anchor: Point | None = None) -> Sprite:
        """Draw SVG text, with no caching."""
        box = view_box(source)
        scale = self.scale * zoom
        size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
        surface = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
        # Blitting onto a fresh surface gives the channel order that the fast blitters need.
        ordered = Surface(surface.size, pygame.SRCALPHA)
        ordered.blit(surface, (0, 0))
        point = Vector2(box.center if anchor is None else anchor) - box.topleft
        point *= ordered.width / box.width
        return Sprite(ordered.premul_alpha_ip(), (point.x, point.y))

    def posed(
        self, sprite: Sprite, *, angle: float = 0, zoom: float | Point = 1, alpha: float = 1
    ) -> Sprite:
        """The sprite stretched, turned and faded, each in steps so that it can be cached."""
        across, down = (zoom, zoom) if isinstance(zoom, int | float) else (zoom[0], zoom[1])
        stretch = round(across * _ZOOM_STEPS), round(down * _ZOOM_STEPS)
        if stretch != (_ZOOM_STEPS, _ZOOM_STEPS):
            sprite = self._poses.get(
                (sprite, "zoom", stretch),
                lambda: sprite.stretched(stretch[0] / _ZOOM_STEPS, stretch[1] / _ZOOM_STEPS),
            )
        if degrees := round(angle) % 360:
            sprite = self._poses.get((sprite, "angle", degrees), lambda: sprite.turned(degrees))
        if (level := max(0, round(alpha * _ALPHA_STEPS))) < _ALPHA_STEPS:
            sprite = self._poses.get(
                (sprite, "alpha", level), lambda: sprite.faded(level / _ALPHA_STEPS)
            )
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
        left = at[0] * self.scale - sprite.anchor[0]
        if self.is_mirrored:
            left = STAGE.width * self.scale - left - sprite.surface.width
        x = round(left + self.origin.x)
        y = round(at[1] * self.scale + self.origin.y - sprite.anchor[1])
        self.surface.blit(sprite.surface, (x, y), None, pygame.BLEND_PREMULTIPLIED)


def mirror(box: FRect) -> FRect:
    return FRect(STAGE.width - box.right, box.y, box.width, box.height)


@cache
def read_art(name: str) -> str:
    return (okey_assets.ROOT / "art" / name).read_text(encoding="utf-8")


def view_box(source: str) -> FRect:
    found = re.search(r'viewBox="([^"]+)"', source)
    if found is None:
        raise ValueError("an SVG needs a viewBox")
    x, y, width, height = map(float, found[1].replace(",", " ").split())
    return FRect(x, y, width, height)
