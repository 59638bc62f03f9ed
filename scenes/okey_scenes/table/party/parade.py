"""The winning sets, which line up on the rack and take a bow one after another."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Placed, Tile, Tiles
from okey.play.arranging import as_they_stand
from okey.play.rack import TIERS, Slot
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, smooth

_LINED_UP = 0.8
_FIRST_BOW, _ALL_BOWED, _BOW_SECONDS = 1.3, 4.0, 0.5
_TILE_BY_TILE = 0.05
_RACK_ENDS = 60


@dataclass(frozen=True, slots=True)
class _Marcher:
    tile: Tile | Placed
    start: Vector2


class Parade:
    def __init__(self, table: Table, finisher: int) -> None:
        self._table = table
        self._face_down = not table.view.rules.variant.lays_sets and finisher != table.view.seat
        self._sets = _sets_of(table, finisher)
        self._places, self._zoom = _lined_up(table, [len(each) for each in self._sets])

    @property
    def sets(self) -> list[list[Tile | Placed]]:
        return [[marcher.tile for marcher in each] for each in self._sets]

    @property
    def seconds(self) -> float:
        """After which every tile is still."""
        return _ALL_BOWED + _BOW_SECONDS + _TILE_BY_TILE * max(map(len, self._sets), default=0)

    def bowing(self, before: float, now: float) -> list[FRect]:
        """The sets whose turn comes between these two moments."""
        return [self._box(at) for at in range(len(self._sets)) if before < self._bows_at(at) <= now]

    def draw(self, canvas: Canvas, time: float, calm: bool) -> None:
        way = 1 if calm else smooth(between(time, 0.2, _LINED_UP))

        for at in range(len(self._sets)):
            if time >= self._bows_at(at):
                shapes.glow(canvas, self._box(at), theme.FITS, radius=8)
            for position, marcher in enumerate(self._sets[at]):
                hop = self._hop(at, time, position)
                place = marcher.start.lerp(self._places[at][position], way)
                place.y -= 0 if calm else 34 * arch(hop)
                hidden = self._face_down and not calm and hop < 0.25
                canvas.draw(self._face(canvas, None if hidden else marcher.tile), place)

    def _face(self, canvas: Canvas, tile: Tile | Placed | None) -> Sprite:
        if isinstance(tile, Placed):
            return tile_art.placed_sprite(canvas, tile, self._table.okey, self._zoom)
        return tile_art.tile_sprite(canvas, tile, self._table.okey, self._zoom)

    def _bows_at(self, at: int) -> float:
        return _FIRST_BOW + (_ALL_BOWED - _FIRST_BOW) * at / len(self._sets)

    def _hop(self, at: int, time: float, position: int) -> float:
        starts = self._bows_at(at) + _TILE_BY_TILE * position
        return between(time, starts, starts + _BOW_SECONDS)

    def _box(self, at: int) -> FRect:
        first, last = self._places[at][0], self._places[at][-1]
        return tile_art.tile_box(first, self._zoom).union(tile_art.tile_box(last, self._zoom))


def winning_sets(table: Table) -> Sequence[Tiles]:
    """As the finisher stood them on this rack, or else as the engine split them."""
    view = table.view
    assert view.result is not None
    return as_they_stand(table.rack, view, view.result.sets) or view.result.sets


def _sets_of(table: Table, finisher: int) -> list[list[_Marcher]]:
    """Each tile with where it is now: on the 101 table, on this rack, or behind another."""
    view, layout = table.view, table.layout
    if view.rules.variant.lays_sets:
        return [
            [_Marcher(tile, table.sets.centre(at, place)) for place, tile in enumerate(laid.tiles)]
            for at, laid in enumerate(view.sets)
            if laid.owner == finisher
        ]
    standing = [
        (piece.tile, layout.slot(slot)) for slot, piece in table.rack if finisher == view.seat
    ]

    def start(tile: Tile) -> Vector2:
        found = next((each for each in standing if each[0] is tile), None)
        if found is None:
            return Vector2(layout.nameplate(finisher).center)
        standing.remove(found)
        return found[1]

    return [[_Marcher(tile, start(tile)) for tile in tiles] for tiles in winning_sets(table)]


def _lined_up(table: Table, sizes: list[int]) -> tuple[list[list[Vector2]], float]:
    """Each tile's place, with the sets shared evenly between the tiers, and the tiles' zoom."""
    layout = table.layout
    cut = min(range(len(sizes), -1, -1), key=lambda at: abs(sum(sizes[:at]) - sum(sizes[at:])))
    tiers = sizes[:cut], sizes[cut:]
    widest = max(sum(tier) + len(tier) - 1 for tier in tiers)
    room = (layout.rack.width - _RACK_ENDS) / (tile_art.WIDTH * max(1, widest))
    zoom = min(layout.zoom, int(20 * room) / 20)
    pitch, places = tile_art.WIDTH * zoom, []
    for tier, lengths in zip(range(TIERS), tiers, strict=True):
        foot = layout.slot_box(Slot(tier, 0)).bottom
        x = layout.rack.centerx - pitch * (sum(lengths) + len(lengths) - 2) / 2
        for length in lengths:
            y = foot - tile_art.HEIGHT * zoom / 2
            places.append([Vector2(x + pitch * at, y) for at in range(length)])
            x += pitch * (length + 1)
    return places, zoom
