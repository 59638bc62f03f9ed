"""Draws the sets on the table. One that must make room glides aside."""

from collections import Counter
from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from okey.engine import Added, Event, TableSet, Tile
from okey.i18n import _
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.table.flights import Flights
from okey_scenes.table.layout import FEWEST_SET_ROWS, Layout
from okey_scenes.table.okey101.spread import CAPTION, Spread, spread
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import approach
from okey_scenes.ui.workshop import NOTHING

_TRAY = shapes.Plate(theme.DEEP_WATER, radius=10, edge=None, opacity=0.55)
_ARRIVED = 0.2
_CAPTION = text.Style(18, theme.IVORY, bold=True)


class SetsView:
    def __init__(self, flights: Flights) -> None:
        self._flights = flights
        self._sets: tuple[TableSet, ...] = ()
        self._spread = Spread(1, {}, {})
        self._rows: int | None = None
        self._below: Counter[int] = Counter()
        """How many tiles have been added at the low end of each set."""
        self._anchors: dict[int, Vector2] = {}
        """Where the corner of each set's first tile, as it was laid, is seen now."""
        self._gliding: set[int] = set()
        self._still: tuple[Canvas, list[tuple[Sprite, Vector2]]] | None = None
        """What is drawn for the sets while nothing moves."""

    @property
    def zoom(self) -> float:
        return self._spread.zoom

    def enlarge(self) -> None:
        """Use the largest tiles from now on, as only a few sets will be laid."""
        self._rows = FEWEST_SET_ROWS
        self._anchors.clear()

    def place(self, sets: tuple[TableSet, ...], layout: Layout, history: Sequence[Event]) -> None:
        rows = self._rows or layout.set_rows
        self._sets, self._spread = sets, spread(sets, history, layout["sets"], rows)
        self._below = Counter(e.set for e in history if isinstance(e, Added) and e.at == 0)
        self._anchors = {at: self._anchors.get(at, self._home(at)) for at in self._spread.sets}
        self._gliding, self._still = set(self._anchors), None

    def box(self, at: int) -> FRect | None:
        return self._spread.sets.get(at)

    def taken_up(self) -> list[tuple[int | None, FRect]]:
        """The box of each set, with its index, and of each owner's face."""
        return [*self._spread.sets.items(), *((None, box) for box in self._spread.faces.values())]

    def centre(self, at: int, position: int) -> Vector2:
        """Where a tile of a set is seen now."""
        across = (position - self._below[at] + 0.5) * tile_art.WIDTH * self.zoom
        return self._anchors[at] + Vector2(across, self._spread.sets[at].height / 2)

    def update(self, seconds: float) -> None:
        for at in tuple(self._gliding):
            home = self._home(at)
            self._anchors[at] = self._anchors[at].lerp(home, approach(seconds, 10))
            if self._anchors[at].distance_to(home) < _ARRIVED:
                self._anchors[at] = home
                self._gliding.remove(at)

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
        sprites = self._still[1] if self._still and self._still[0] is canvas else None
        if sprites is None:
            sprites = self._sprites(canvas, okey)
            if not (self._gliding or self._flights or any(it is NOTHING for it, _ in sprites)):
                self._still = canvas, sprites
        for sprite, centre in sprites:
            canvas.draw(sprite, centre)

    def _home(self, at: int) -> Vector2:
        box = self._spread.sets[at]
        return Vector2(box.x + self._below[at] * tile_art.WIDTH * self.zoom, box.y)

    def _sprites(self, canvas: Canvas, okey: Tile) -> list[tuple[Sprite, Vector2]]:
        """The crowns come last, as each reaches into the row above."""
        sprites, crowns = [], []
        crown = canvas.svg("table/crown.svg", round(self.zoom * 0.68, 2))
        for at, table_set in enumerate(self._sets):
            tiles = table_set.tiles
            landed = [
                (placed, self.centre(at, position))
                for position, placed in enumerate(tiles)
                if not self._flights.bound_for(("laid", at, position))
            ]
            if len(landed) == len(tiles):
                middle = landed[0][1].lerp(landed[-1][1], 0.5)
                sprites.append((tile_art.strip(canvas, tiles, okey, self.zoom), middle))
            else:
                sprites += [
                    (tile_art.placed_sprite(canvas, placed, okey, self.zoom), centre)
                    for placed, centre in landed
                ]
            lift = Vector2(0, 41 * self.zoom)
            crowns += [(crown, centre - lift) for placed, centre in landed if placed.tile is okey]
        return sprites + crowns
