"""Draws the sets on the table. One that must make room glides aside."""

from collections import Counter
from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from okey.engine import Added, Event, TableSet, Tile
from okey.i18n import _
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import Layout
from okey_scenes.table.okey101.spread import CAPTION, Spread, spread
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import approach

_TRAY = shapes.Plate(theme.DEEP_WATER, radius=10, edge=None, opacity=0.55)
_CAPTION = text.Style(18, theme.IVORY, bold=True)


class SetsView:
    def __init__(self, flights: Flights) -> None:
        self._flights = flights
        self._sets: tuple[TableSet, ...] = ()
        self._spread = Spread(1, {}, {})
        self._below: Counter[int] = Counter()
        """How many tiles have been added at the low end of each set."""
        self._anchors: dict[int, Vector2] = {}
        """Where the corner of each set's first tile, as it was laid, is seen now."""

    @property
    def zoom(self) -> float:
        return self._spread.zoom

    def place(
        self, sets: tuple[TableSet, ...], layout: Layout, history: Sequence[Event] = ()
    ) -> None:
        self._sets, self._spread = sets, spread(sets, history, layout["sets"], layout.set_rows)
        self._below = Counter(e.set for e in history if isinstance(e, Added) and e.at == 0)
        self._anchors = {at: self._anchors.get(at, self._home(at)) for at in self._spread.sets}

    def box(self, at: int) -> FRect | None:
        return self._spread.sets.get(at)

    def centre(self, at: int, position: int) -> Vector2:
        """Where a tile of a set is seen now."""
        across = (position - self._below[at] + 0.5) * tile_art.WIDTH * self.zoom
        return self._anchors[at] + Vector2(across, self._spread.sets[at].height / 2)

    def update(self, seconds: float) -> None:
        for at, anchor in self._anchors.items():
            self._anchors[at] = anchor.lerp(self._home(at), approach(seconds, 10))

    def draw(
        self, canvas: Canvas, seating: Seating, okey: Tile, lit: set[Hashable], beat: float
    ) -> None:
        if tray := self._spread.tray:
            shapes.plate(canvas, tray.inflate(8, 2), _TRAY)
            height = tile_art.HEIGHT * self.zoom
            caption = FRect(tray.right - CAPTION, tray.bottom - height, CAPTION, height)
            text.write(canvas, _("Pairs"), caption, _CAPTION)
        for at, box in self._spread.faces.items():
            owner = seating.players[self._sets[at].owner]
            canvas.draw(people.face_of(canvas, owner, round(box.width * 1.35)), box.center)
        for at, box in self._spread.sets.items():
            if ("set", at) in lit:
                shapes.glow(canvas, box.inflate(0, -2), theme.FITS, beat, 6)
        for at, table_set in enumerate(self._sets):
            self._draw_set(canvas, at, table_set, okey)
        self._draw_crowns(canvas, okey)

    def _home(self, at: int) -> Vector2:
        box = self._spread.sets[at]
        return Vector2(box.x + self._below[at] * tile_art.WIDTH * self.zoom, box.y)

    def _has_landed(self, at: int, position: int) -> bool:
        return not self._flights.bound_for(("laid", at, position))

    def _draw_set(self, canvas: Canvas, at: int, table_set: TableSet, okey: Tile) -> None:
        tiles = table_set.tiles
        if not self._flights or all(self._has_landed(at, each) for each in range(len(tiles))):
            middle = self.centre(at, 0).lerp(self.centre(at, len(tiles) - 1), 0.5)
            canvas.draw(tile_art.strip(canvas, tiles, okey, self.zoom), middle)
            return
        for position, placed in enumerate(tiles):
            if self._has_landed(at, position):
                sprite = tile_art.placed_sprite(canvas, placed, okey, self.zoom)
                canvas.draw(sprite, self.centre(at, position))

    def _draw_crowns(self, canvas: Canvas, okey: Tile) -> None:
        """Last, as a crown reaches into the row above."""
        for at, table_set in enumerate(self._sets):
            for position, placed in enumerate(table_set.tiles):
                if placed.tile is okey and self._has_landed(at, position):
                    top = self.centre(at, position) - Vector2(0, 41 * self.zoom)
                    canvas.draw(canvas.svg("table/crown.svg", round(self.zoom * 0.68, 2)), top)
