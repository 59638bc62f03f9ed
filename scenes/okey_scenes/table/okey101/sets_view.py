"""Draws the sets on the table, each gliding to its place."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from okey.engine import TableSet, Tile
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import Layout
from okey_scenes.table.okey101.spread import Spread, spread
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import approach

_ORDER = ("top", "left", "right", "bottom")


class SetsView:
    def __init__(self, flights: Flights) -> None:
        self._flights = flights
        self._sets: tuple[TableSet, ...] = ()
        self._spread = Spread(1, {}, {})
        self._corners: dict[int, Vector2] = {}

    @property
    def zoom(self) -> float:
        return self._spread.zoom

    def place(self, sets: tuple[TableSet, ...], layout: Layout) -> None:
        owners = sorted({s.owner for s in sets}, key=lambda seat: _ORDER.index(layout.side(seat)))
        self._sets, self._spread = sets, spread(sets, owners, layout["sets"])
        self._corners = {
            at: self._corners.get(at, Vector2(box.topleft)) for at, box in self._spread.sets.items()
        }

    def box(self, at: int) -> FRect | None:
        return self._spread.sets.get(at)

    def centre(self, at: int, position: int) -> Vector2:
        """Where a tile of a set is seen now."""
        across = (position + 0.5) * tile_art.WIDTH * self.zoom
        return self._corners[at] + Vector2(across, self._spread.sets[at].height / 2)

    def update(self, seconds: float) -> None:
        for at, box in self._spread.sets.items():
            self._corners[at] = self._corners[at].lerp(box.topleft, approach(seconds, 10))

    def draw(
        self, canvas: Canvas, seating: Seating, okey: Tile, lit: set[Hashable], beat: float
    ) -> None:
        for owner, box in self._spread.faces.items():
            face = people.face_of(canvas, seating.players[owner], round(box.width * 0.92))
            canvas.draw(face, (box.centerx - 2, box.centery))
        for at in self._spread.sets:
            if ("set", at) in lit:
                shapes.glow(canvas, self._spread.sets[at].inflate(0, -2), theme.FITS, beat, 6)
        for at, table_set in enumerate(self._sets):
            tiles = table_set.tiles
            if not self._flights:
                middle = self.centre(at, 0).lerp(self.centre(at, len(tiles) - 1), 0.5)
                canvas.draw(tile_art.strip(canvas, tiles, okey, self.zoom), middle)
                continue
            for position, placed in enumerate(tiles):
                if not self._flights.bound_for(("laid", at, position)):
                    sprite = tile_art.placed_sprite(canvas, placed, okey, self.zoom)
                    canvas.draw(sprite, self.centre(at, position))
