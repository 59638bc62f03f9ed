"""The arithmetic of a hand of Okey 101, a row for each player."""

from pygame import FRect

from okey.play.verdict import arithmetic
from okey_scenes.table.overlays.score_sheet import Sheet
from okey_scenes.ui import text, tile_art
from okey_scenes.ui.canvas import Canvas


class Charges(Sheet):
    head_height, row_height, name_width, total_width = 26, 90, 170, 80

    def draw_between(self, canvas: Canvas, left: float, room: float) -> None:
        result = self._view.result
        assert result is not None
        for line, charge, tiles in zip(self._rows, result.charges, result.racks, strict=True):
            box = FRect(left, line.y, room, line.height)
            if rack := tuple(sorted(tiles)):
                zoom = min(0.55, int(20 * room / (tile_art.WIDTH * len(rack))) / 20)
                middle = left + len(rack) * tile_art.WIDTH * zoom / 2, box.bottom - 24
                canvas.draw(tile_art.strip(canvas, rack, self._view.okey, zoom), middle)
                box.height -= 42
            text.write(canvas, arithmetic(charge), box, text.Style(21, align="left"))
