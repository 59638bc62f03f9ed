"""One scene gives way to the next, as a ring spreads on the water."""

import pygame
from pygame import Vector2

from okey_scenes.ui import theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import smooth

_SECONDS = 0.5
_CALM_SECONDS = 0.25
_BAND = 3


class Transition:
    def __init__(self, canvas: Canvas, calm: bool) -> None:
        self._picture = canvas.surface.copy()
        self._calm = calm
        self._progress = 0.0

    def update(self, seconds: float) -> bool:
        """Whether there is more to show."""
        self._progress += seconds / (_CALM_SECONDS if self._calm else _SECONDS)
        return self._progress < 1

    def draw(self, canvas: Canvas) -> None:
        surface = canvas.surface
        if surface.size != self._picture.size:
            return
        canvas.spoil()
        if self._calm:
            self._picture.set_alpha(round(255 * (1 - self._progress)))
            surface.blit(self._picture, (0, 0))
            return
        centre = Vector2(surface.size) / 2
        radius = centre.length() * smooth(self._progress)
        # The old picture is copied band by band outside the circle, which beats any mask.
        for top in range(0, surface.height, _BAND):
            half = round(max(0, radius**2 - (top - centre.y) ** 2) ** 0.5)
            side = round(centre.x) - half
            if side > 0:
                for left in (0, round(centre.x) + half):
                    surface.blit(self._picture, (left, top), (left, top, side + 1, _BAND))
        rim = round(9 * canvas.scale)
        pygame.draw.circle(surface, theme.IVORY, centre, radius + rim / 2, rim)
