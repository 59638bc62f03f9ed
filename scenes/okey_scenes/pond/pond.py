"""One view of the pond: its backdrop, with all that moves drawn over it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Vector2

from okey_scenes.pond.backdrop import Backdrop, backdrop_of, bake
from okey_scenes.pond.life import MOVES, draw_on_water
from okey_scenes.pond.pictures import sprite_of
from okey_scenes.pond.tiled_map import POND_MAP, Prop, Role, Vista, load_map, read_scenery
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.tween import ease_out, mix

_CALM_PACE = 0.04
_RIPPLE_SECONDS = 1.4
_RIPPLE_STEPS = 36
_MOST_RIPPLES = 4
_GLINTS_A_SECOND = 15
"""Each of their frames lasts longer than that."""
_MOVES_A_SECOND = 30
"""Only a dragonfly goes more than a pixel or two in that time."""

_Props = Sequence[tuple[Prop, float]]


class Pond:
    def __init__(self, vista: Vista, evening: bool = False, *, path: Path = POND_MAP) -> None:
        self.evening = evening
        self._scenery = read_scenery(load_map(path), vista, evening)
        self._rings = [prop for prop in self._scenery.props if prop.role is Role.RIPPLE]
        self._time = 0.0
        self._ripples: list[tuple[Vector2, float]] = []

    def update(self, seconds: float, calm: bool = False) -> None:
        """Let time pass. When calm, the pond is nearly still."""
        self._time += seconds * (_CALM_PACE if calm else 1)
        aged = ((point, age + seconds / _RIPPLE_SECONDS) for point, age in self._ripples)
        self._ripples = [(point, age) for point, age in aged if age < 1]

    def ripple(self, point: Point) -> None:
        """Spread a ring from a point, if it is on open water."""
        self._ripples = [*self._ripples, (Vector2(point), 0.0)][-_MOST_RIPPLES:]

    def is_water(self, canvas: Canvas, point: Point) -> bool:
        backdrop, pixel = backdrop_of(canvas, self._scenery), canvas.to_pixels(point)
        return backdrop.surface.get_rect().collidepoint(pixel) and not backdrop.dry.get_at(pixel)

    def prepare(self, canvas: Canvas) -> None:
        """Ask for the pictures that `draw` will need first."""
        if isinstance(bake(canvas, self._scenery), Backdrop):
            self.draw(canvas)

    def draw(self, canvas: Canvas, furnish: Callable[[Canvas], None] | None = None) -> None:
        """Paint every pixel of the window. `furnish` draws what stands under all that moves."""
        backdrop = backdrop_of(canvas, self._scenery)
        canvas.blit(backdrop.surface, 0, 0, blend=0)
        if furnish:
            furnish(canvas)
        for point, age in self._ripples:
            self._draw_ripple(canvas, backdrop, point, age)
        self._draw_in_beats(canvas, backdrop, "glints", backdrop.glints, _GLINTS_A_SECOND)
        slow = [mover for mover in backdrop.movers if mover[0].role is not Role.DRAGONFLY]
        # The two halves take turns, so that every frame has as much to do.
        half = len(slow) // 2
        self._draw_in_beats(canvas, backdrop, "life", slow[:half], _MOVES_A_SECOND, early=0.25)
        self._draw_in_beats(canvas, backdrop, "more life", slow[half:], _MOVES_A_SECOND, early=0.75)
        darting = [mover for mover in backdrop.movers if mover[0].role is Role.DRAGONFLY]
        _draw_moving(canvas, backdrop, darting, self._time)

    def _draw_in_beats(
        self,
        canvas: Canvas,
        backdrop: Backdrop,
        name: str,
        props: _Props,
        rate: int,
        early: float = 0,
    ) -> None:
        beat = int(self._time * rate + early)
        draw = partial(_draw_moving, canvas, backdrop, props, beat / rate)
        canvas.draw_again(name, (id(backdrop), beat), draw)

    def _draw_ripple(self, canvas: Canvas, backdrop: Backdrop, point: Vector2, age: float) -> None:
        if not self.is_water(canvas, point):
            return
        # In steps, so that every ripple reuses the same few poses.
        age = round(age * _RIPPLE_STEPS) / _RIPPLE_STEPS
        for ring in self._rings:
            size = mix(0.15, 1, ease_out(age))
            sprite = canvas.posed(sprite_of(canvas, ring), zoom=size, alpha=1 - age * age)
            draw_on_water(canvas, backdrop, sprite, point)


def _draw_moving(canvas: Canvas, backdrop: Backdrop, props: _Props, time: float) -> None:
    for prop, head_start in props:
        MOVES[prop.role](canvas, backdrop, prop, time + head_start)
