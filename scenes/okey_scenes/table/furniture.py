"""What stands still on the table, and so is drawn once, into the backdrop."""

from dataclasses import dataclass

from pygame import FRect

from okey_scenes.table.layout import RACK_ART, Layout
from okey_scenes.ui import look_art, tile_art
from okey_scenes.ui.canvas import Canvas, read_art

Box = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Furniture:
    rack: Box
    piles: frozenset[Box]
    look: str

    @staticmethod
    def of(layout: Layout, players: int, look: str = "") -> "Furniture":
        piles = frozenset(tuple(layout.pile(seat)) for seat in range(players))
        return Furniture(tuple(layout.rack), piles, look)

    def __call__(self, canvas: Canvas) -> None:
        for pile in map(FRect, self.piles):
            zoom = pile.height / tile_art.HEIGHT
            canvas.draw(canvas.svg("table/saucer.svg", zoom, anchor=(0, 0)), pile.center)
        rack = FRect(self.rack)
        zoom = rack.height / RACK_ART.y
        stand = canvas.rasterise(read_art(look_art.rack(self.look)), zoom, RACK_ART / 2)
        canvas.draw(stand.stretched(rack.width / (RACK_ART.x * zoom), 1), rack.center)
