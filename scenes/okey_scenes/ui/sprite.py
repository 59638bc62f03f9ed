"""Pictures at the window's real size, with premultiplied alpha, and the cache that keeps them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    surface: Surface
    anchor: tuple[float, float]
    """The pixel that lands on the point where the sprite is drawn."""

    @staticmethod
    def centred(surface: Surface) -> "Sprite":
        return Sprite(surface, (surface.width / 2, surface.height / 2))

    def stamp(self, part: "Sprite", x: float, y: float) -> None:
        """Draw another sprite into this one, with its anchor this many pixels from ours."""
        corner = Vector2(self.anchor) + Vector2(x, y) - part.anchor
        self.surface.blit(part.surface, round(corner), None, pygame.BLEND_PREMULTIPLIED)

    def trimmed(self) -> "Sprite":
        """The same picture without its empty margin, which costs time to draw."""
        box = self.surface.get_bounding_rect().inflate(2, 2).clip(self.surface.get_rect())
        anchor = (self.anchor[0] - box.x, self.anchor[1] - box.y)
        return Sprite(self.surface.subsurface(box).copy(), anchor)

    def stretched(self, across: float, down: float) -> "Sprite":
        """Scaled about the anchor. A negative `across` mirrors it."""
        width, height = self.surface.size
        size = max(1, round(width * abs(across))), max(1, round(height * down))
        surface = pygame.transform.smoothscale(self.surface, size)
        x, y = self.anchor[0] * size[0] / width, self.anchor[1] * size[1] / height
        if across < 0:
            return Sprite(pygame.transform.flip(surface, True, False), (size[0] - x, y))
        return Sprite(surface, (x, y))

    def turned(self, degrees: float) -> "Sprite":
        """Rotated clockwise about the anchor."""
        surface = pygame.transform.rotozoom(self.surface, -degrees, 1)
        from_centre = (Vector2(self.anchor) - Vector2(self.surface.size) / 2).rotate(degrees)
        return Sprite(
            surface, (surface.width / 2 + from_centre.x, surface.height / 2 + from_centre.y)
        )

    def tinted(self, red: int, green: int, blue: int, alpha: int = 255) -> "Sprite":
        """Each channel multiplied by its share of 255."""
        surface = Surface(self.surface.size, pygame.SRCALPHA)
        surface.fill((red, green, blue, alpha))
        surface.blit(self.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return Sprite(surface, self.anchor)

    def faded(self, alpha: float) -> "Sprite":
        level = round(255 * alpha)
        return self.tinted(level, level, level, level)


class SpriteCache:
    """Keeps the most recently used sprites within a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._used = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        return self.find(key) or self.keep(key, make())

    def find(self, key: Hashable) -> Sprite | None:
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        return sprite

    def keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        # Two pictures that are made in steps may each have made the same part.
        if twin := self._sprites.pop(key, None):
            self._used -= _bytes(twin)
        self._sprites[key] = sprite
        self._used += _bytes(sprite)
        while self._used > self._budget and len(self._sprites) > 1:
            self._used -= _bytes(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height
