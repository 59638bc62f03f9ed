"""Things that fly for show: points on their way to a score, and confetti."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from pygame import FRect, Vector2

from okey_scenes.ui import text, theme
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, overshoot, smooth
from okey_scenes.ui.workshop import NOTHING

_POINTS = text.Style(44, theme.WHITE, bold=True, outline=theme.RED)
_GOOD_POINTS = replace(_POINTS, outline=theme.DEEP_LEAF)
POINTS_SECONDS = 0.9
_FALL_SECONDS, _FADE_SECONDS = 2.6, 0.5
PETALS = ("petal", "petal", "petal-blue", "blossom")


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}" if points else "0"


@dataclass(slots=True)
class _Points:
    points: int
    start: Vector2
    end: Vector2
    landed: Callable[[], None]
    age: float
    good: bool


@dataclass(slots=True)
class _Scrap:
    art: str
    start: Vector2
    speed: Vector2
    spin: float
    age: float
    pose: tuple[Sprite, int, float] | None = None
    """The drawing, angle and fade at which `posed` was last made."""
    posed: Sprite = NOTHING


class Effects:
    def __init__(self) -> None:
        self._points: list[_Points] = []
        self._scraps: list[_Scrap] = []
        self._random = Random(0)

    @property
    def flying(self) -> bool:
        return bool(self._points or self._scraps)

    def fly_points(
        self,
        points: int,
        start: Point,
        end: Point,
        landed: Callable[[], None],
        delay: float = 0,
        good: bool = False,
    ) -> None:
        self._points.append(_Points(points, Vector2(start), Vector2(end), landed, -delay, good))

    def drop_points(self) -> None:
        """Those in the air never land."""
        self._points.clear()

    def burst(self, arts: Sequence[str], at: Point, count: int, power: float = 620) -> None:
        for _ in range(count):
            speed = Vector2(0, -power * self._random.uniform(0.35, 1))
            speed.rotate_ip(self._random.uniform(-85, 85))
            spin, delay = self._random.uniform(-200, 200), self._random.uniform(0, 0.25)
            self._scraps.append(_Scrap(self._random.choice(arts), Vector2(at), speed, spin, -delay))

    def shower(self, arts: Sequence[str], over: FRect, count: int) -> None:
        """Let so many fall from anywhere along the top."""
        spread = self._random.uniform
        for _ in range(count):
            start = Vector2(spread(over.left, over.right), over.top - 20)
            speed = Vector2(spread(-120, 120), spread(60, 420))
            art = self._random.choice(arts)
            self._scraps.append(_Scrap(art, start, speed, spread(-200, 200), -spread(0, 0.25)))

    def ring(self, art: str, at: Point, count: int) -> None:
        """A firework."""
        for step in range(count):
            speed = Vector2(0, -230).rotate(360 * step / count)
            self._scraps.append(_Scrap(art, Vector2(at), speed, spin=0, age=0))

    def update(self, seconds: float) -> None:
        for scrap in self._scraps:
            scrap.age += seconds
        self._scraps = [scrap for scrap in self._scraps if scrap.age < _FALL_SECONDS]
        for flying in self._points[:]:
            flying.age += seconds
            if flying.age >= POINTS_SECONDS:
                self._points.remove(flying)
                flying.landed()

    def draw(self, canvas: Canvas) -> None:
        if self._scraps:
            canvas.scatter(self._placed_scraps(canvas))
        for flying in self._points:
            if flying.age > 0:
                way = smooth(between(flying.age, 0.25, POINTS_SECONDS))
                size = overshoot(between(flying.age, 0, 0.25)) * (1 - 0.35 * way)
                at = flying.start.lerp(flying.end, way) - Vector2(0, 40 * arch(way))
                sprite = text.label(
                    canvas, signed(flying.points), _GOOD_POINTS if flying.good else _POINTS
                )
                canvas.draw(sprite, at, zoom=max(0.1, round(size, 1)))

    def _placed_scraps(self, canvas: Canvas) -> Iterator[tuple[Sprite, float, float]]:
        """A party has well over a hundred in the air, so this is plain arithmetic."""
        arts = {art: canvas.svg(f"table/{art}.svg") for art in {it.art for it in self._scraps}}
        for scrap in self._scraps:
            if (age := scrap.age) <= 0:
                continue
            carried = (1 - math.exp(-2.2 * age)) / 1.5
            start, speed, left = scrap.start, scrap.speed, _FALL_SECONDS - age
            x, y = start.x + speed.x * carried, start.y + speed.y * carried + 60 * age * age
            fade = 1 if left > _FADE_SECONDS else round(4 * left / _FADE_SECONDS) / 4
            if (pose := (arts[scrap.art], round(scrap.spin * age / 15), fade)) != scrap.pose:
                scrap.pose = pose
                scrap.posed = canvas.posed(pose[0], angle=15 * pose[1], alpha=fade)
            if fade:
                yield scrap.posed, x, y
