"""Tiles in the air. The table shows each view at once, and a flight hides where it will land."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Vector2

from okey.engine import Tile
from okey_scenes.ui import tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import arch, between, mix, smooth

SECONDS = 0.5
_TOUCH_DOWN = 0.78


@dataclass(slots=True, kw_only=True, eq=False)
class Flight:
    tile: Tile | None
    start: Vector2
    end: Callable[[], Vector2]
    """Asked on every frame, since a hand or a slot can move."""
    to: Hashable = None
    sizes: tuple[float, float] = (1, 1)
    turns: tuple[float, float] = (1, 1)
    """Face down is 0 and face up is 1, at the start and at the end."""
    spin: float = 0
    sound: str | None = None
    seconds: float = SECONDS
    age: float = 0


class Flights:
    def __init__(self, play: Callable[[str], None]) -> None:
        self._flights: list[Flight] = []
        self._play = play

    def __bool__(self) -> bool:
        return bool(self._flights)

    def launch(self, flight: Flight) -> None:
        self._flights.append(flight)

    def bound_for(self, to: Hashable) -> int:
        return sum(flight.to == to for flight in self._flights)

    def land(self, to: Hashable) -> None:
        self._flights = [flight for flight in self._flights if flight.to != to]

    def clear(self) -> None:
        self._flights.clear()

    def update(self, seconds: float) -> None:
        for flight in self._flights:
            touch = flight.seconds * _TOUCH_DOWN
            if flight.sound and flight.age < touch <= flight.age + seconds:
                self._play(flight.sound)
            flight.age += seconds
        self._flights = [flight for flight in self._flights if flight.age < flight.seconds]

    def draw(self, canvas: Canvas, okey: Tile, calm: bool) -> None:
        for flight in self._flights:
            progress = max(0, flight.age) / flight.seconds
            way = between(progress, 0, _TOUCH_DOWN)
            end = flight.end()
            rise = min(60, 12 + flight.start.distance_to(end) / 5)
            height = 0 if calm else rise * arch(way) + 6 * arch(between(progress, _TOUCH_DOWN, 1))
            zoom = max(flight.sizes)
            tile_art.draw_lifted(
                canvas,
                flight.tile,
                okey,
                flight.start.lerp(end, smooth(way)),
                zoom=zoom,
                size=mix(*flight.sizes, way) / zoom * (1 + height / 400),
                height=height,
                turn=mix(*flight.turns, between(way, 0.15, 0.85)),
                angle=0 if calm else flight.spin * arch(way),
            )
