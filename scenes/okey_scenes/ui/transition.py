"""One scene gives way to the next, as a ring spreads on the water."""

import pygame
from pygame import Rect, Surface, Vector2

from okey_scenes.ui import theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import smooth

_SECONDS = 0.5
_CALM_SECONDS = 0.25
_BAND = 3
_STRIP = 8 * _BAND


class Transition:
    """The old picture stays in the window, and is copied a strip at a time as the ring nears it.

    To copy it all at once would take a third of a frame, and that frame has a scene to open.
    """

    def __init__(self, canvas: Canvas, calm: bool) -> None:
        self._window, self._size = canvas.surface, canvas.surface.size
        self._rim = round(9 * canvas.scale)
        self._strips: dict[int, Surface] = {}
        self._calm = calm
        self._progress = 0.0

    def update(self, seconds: float) -> bool:
        """Whether there is more to show."""
        self._progress += seconds / (_CALM_SECONDS if self._calm else _SECONDS)
        return self._progress < 1

    def is_on(self, canvas: Canvas) -> bool:
        return canvas.surface is self._window and canvas.surface.size == self._size

    def make_way(self) -> Rect:
        """The part of the window in which the next scene may now be painted."""
        opening, whole = self._opening, self._window.get_rect()
        for top in range(opening.top - opening.top % _STRIP, opening.bottom, _STRIP):
            if top not in self._strips:
                strip = whole.clip(0, top, whole.width, _STRIP)
                self._strips[top] = self._window.subsurface(strip).copy()
        return opening

    def draw(self) -> None:
        window = self._window
        if self._calm:
            for top, strip in self._strips.items():
                strip.set_alpha(round(255 * (1 - self._progress)))
                window.blit(strip, (0, top))
            return
        centre, radius, opening = Vector2(self._size) / 2, self._radius, self._opening
        middle = round(centre.x)
        # The old picture is put back band by band outside the circle, which beats any mask.
        for top in range(opening.top - opening.top % _BAND, opening.bottom, _BAND):
            half = round(max(0, radius**2 - (top - centre.y) ** 2) ** 0.5)
            if (side := middle - half - opening.left) > 0:
                strip = self._strips[top - top % _STRIP]
                for left in (opening.left, middle + half):
                    window.blit(strip, (left, top), (left, top % _STRIP, side + 1, _BAND))
        pygame.draw.circle(window, theme.IVORY, centre, radius + self._rim / 2, self._rim)

    @property
    def _radius(self) -> float:
        return Vector2(self._size).length() / 2 * smooth(self._progress)

    @property
    def _opening(self) -> Rect:
        whole, side = self._window.get_rect(), 2 * round(self._radius + self._rim)
        return whole if self._calm else whole.clip(Rect(whole.center, (0, 0)).inflate(side, side))
