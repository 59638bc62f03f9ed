"""The café ritual of the deal. It is only a picture: the tiles were shuffled before it began."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from pygame import Vector2

from okey.engine.tiles import ALL_TILES, Tile
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import arch, between, ease_out, mix, smooth

_SECONDS = 4.2
_STACKING = 0.8
_ROLLS = (1.45, 2.0)
_ROLL_SECONDS = 0.4
_TURNING = 2.55
_SLIDING = 3.15
_SOUNDS = (
    (0, "shuffle"),
    (_STACKING + 0.3, "stack"),
    *((start, "die") for start in _ROLLS),
    (_TURNING + 0.2, "flip"),
    (_SLIDING + 0.1, "sort"),
)
_ZOOM = 0.62
_STACK = 5
_STACKS_ACROSS = 7
_LAYER = Vector2(0, -4.5)


@dataclass(frozen=True, slots=True)
class _Path:
    radius: float
    phase: float
    stacked: Vector2
    owner: int | None
    end: Vector2
    leaves: float


class DealShow:
    def __init__(self, table: Table, random: Random) -> None:
        self._time = 0.0
        self._table = table
        self._area = table.layout["ritual"]
        self._rolls = random.randint(1, 6), random.randint(1, _STACK)
        view, layout = table.view, table.layout
        players = view.rules.players
        owners = [
            seat
            for start in range(0, max(view.rack_sizes), _STACK)
            for seat in ((view.starter + step) % players for step in range(players))
            for _ in range(min(_STACK, view.rack_sizes[seat] - start))
        ]
        standing = table.rack.holding(view.rack or (Tile.F,) * view.rack_sizes[layout.bottom])
        slots = [layout.slot(slot) for slot, _ in standing]
        # The die picks a stack and then a tile in it, and the deal starts from the next stack.
        picked = (self._rolls[0] - 1) * _STACK + self._rolls[1] - 1
        self._indicator = self._stacked(picked)
        self._paths = []
        for at in range(len(ALL_TILES)):
            turn = (at - self._rolls[0] * _STACK) % len(ALL_TILES)
            owner = owners[turn] if turn < len(owners) else None
            if owner is None:
                end = Vector2(layout["stock"].center)
            elif owner == layout.bottom:
                end = slots.pop()
            else:
                end = Vector2(layout.of("rack", owner).midtop)
            if at != picked:
                leaves = _SLIDING + turn // _STACK * 0.028
                swirl = random.random() ** 0.5, random.uniform(0, math.tau)
                self._paths.append(_Path(*swirl, self._stacked(at), owner, end, leaves))

    @property
    def rack_sizes(self) -> tuple[int, ...]:
        arrived = [path.owner for path in self._paths if self._time >= path.leaves + 0.45]
        return tuple(map(arrived.count, range(self._table.view.rules.players)))

    def update(self, seconds: float) -> None:
        self._time += seconds
        rolling = _ROLLS[0] < self._time < _TURNING
        self._table.cast.watch(self._die() if rolling else Vector2(self._area.center))

    def sounds(self) -> Iterator[float]:
        """The waits between its sounds, to its end. A deal that is skipped is silent."""
        time = 0.0
        for start, sound in _SOUNDS:
            yield start - time
            time = start
            if self._time >= start - 0.01:
                self._table.app.audio.play(sound)
        yield _SECONDS - time

    def draw(self, canvas: Canvas) -> None:
        layout = self._table.layout
        back = tile_art.tile_sprite(canvas, None, None, _ZOOM)
        sizes = {None: layout.zoom_of(layout["stock"]), layout.bottom: layout.zoom}
        drawn = set()
        for at, path in enumerate(self._paths):
            if self._time < path.leaves:
                canvas.draw(back, self._gathering(path, at))
                continue
            way = smooth(between(self._time, path.leaves, path.leaves + 0.45))
            place = path.stacked.lerp(path.end, way)
            size = sizes.get(path.owner)
            if way < 1:
                zoom = size or _ZOOM
                scale = round(mix(_ZOOM, size or 0.3, way) / zoom * 8) / 8
                canvas.draw(tile_art.tile_sprite(canvas, None, None, zoom), place, zoom=scale)
            elif size and tuple(place) not in drawn:
                drawn.add(tuple(place))
                tile_art.draw_tile(canvas, None, None, place, size)
        self._draw_die(canvas)
        self._draw_indicator(canvas)

    def _stacked(self, at: int) -> Vector2:
        # 106 tiles make 21 stacks, and the odd one lies on the last.
        stack = min(at // _STACK, len(ALL_TILES) // _STACK - 1)
        across, down = stack % _STACKS_ACROSS - 3, stack // _STACKS_ACROSS - 1
        base = self._area.center + Vector2(across * 46 - 40, down * 78 + 12)
        return base + _LAYER * (at - stack * _STACK)

    def _gathering(self, path: _Path, at: int) -> Vector2:
        start = _STACKING + at % _STACK * 0.06
        way = 1 if self._table.app.calm else smooth(between(self._time, start, start + 0.35))
        if way == 1:
            return path.stacked
        angle = path.phase + self._time * (4.5 - 2 * path.radius) * (1 if at % 3 else -1)
        reach = Vector2(self._area.size) * 0.42 * path.radius
        swirling = self._area.center + Vector2(reach.x * math.cos(angle), reach.y * math.sin(angle))
        return swirling.lerp(path.stacked, way)

    def _roll(self) -> tuple[int, float]:
        roll = int(self._time >= _ROLLS[1])
        return roll, between(self._time, _ROLLS[roll], _ROLLS[roll] + _ROLL_SECONDS)

    def _die(self) -> Vector2:
        roll, way = self._roll()
        stops = [self._area.center + Vector2(190, y) for y in (130, -45, 45)]
        bounce = abs(math.sin(way * math.tau)) * 36 * (1 - way)
        return stops[roll].lerp(stops[roll + 1], ease_out(way)) - Vector2(0, bounce)

    def _draw_die(self, canvas: Canvas) -> None:
        if not _ROLLS[0] < self._time < _SLIDING + 0.2:
            return
        roll, way = self._roll()
        tumbling = way < 0.8 and not self._table.app.calm
        face = (self._rolls[roll] + int(way * 6) * 5 * tumbling - 1) % 6 + 1
        angle = 15 * round(24 * ease_out(way)) if tumbling else 0
        fade = 1 - between(self._time, _SLIDING, _SLIDING + 0.2)
        canvas.draw(canvas.svg(f"table/die-{face}.svg"), self._die(), angle=angle, alpha=fade)
        if _ROLLS[0] + _ROLL_SECONDS < self._time < _TURNING:
            first = (self._rolls[0] - 1) * _STACK
            stack = tile_art.tile_box(self._stacked(first), _ZOOM)
            shapes.glow(canvas, stack.union(stack.move(_LAYER * (_STACK - 1))), radius=6)

    def _draw_indicator(self, canvas: Canvas) -> None:
        if self._time < _TURNING:
            return
        view, layout = self._table.view, self._table.layout
        home = layout["indicator"]
        zoom = layout.zoom_of(home)
        way = smooth(between(self._time, _TURNING, _TURNING + 0.45))
        aloft = way - smooth(between(self._time, _SECONDS - 0.4, _SECONDS - 0.1))
        tile_art.draw_lifted(
            canvas,
            view.indicator,
            view.okey,
            self._indicator.lerp(home.center, way),
            zoom=zoom,
            size=mix(_ZOOM / zoom, 1, way),
            height=24 * aloft + 30 * arch(way),
            turn=way,
        )
