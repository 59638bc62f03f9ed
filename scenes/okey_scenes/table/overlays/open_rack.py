"""Another player's open rack at full size, slot for slot."""

from pygame import FRect

from okey import words
from okey.i18n import _
from okey.play.names import own_name
from okey.play.rack import TIERS, Rack
from okey_scenes import people
from okey_scenes.panel import Panel
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate


class OpenRackPanel(Panel):
    box = FRect(150, 130, 980, 396)

    def __init__(self, table: Table, seat: int, rack: Rack) -> None:
        super().__init__(table.app)
        self._player = table.session.seating.players[seat]
        self._rack, self._okey = rack, table.okey

    def heading(self) -> str:
        return _("{name}'s rack").format(name=own_name(self._player))

    def spoken(self) -> str:
        blocks = (", ".join(words.tile_name(p.tile) for p in b) for b in self._rack.blocks())
        return "\n".join([self.heading(), *blocks])

    def draw_contents(self, canvas: Canvas) -> None:
        canvas.draw(people.face_of(canvas, self._player, 76), (self.box.x + 76, self.box.y + 46))
        stand = self.inside(92, 196)
        shapes.plate(canvas, stand, Plate(theme.WOOD, radius=10, lip=10))
        tiers = shapes.column(FRect(stand.x + 12, stand.y + 6, stand.width - 24, 176), TIERS, 0)
        slots = [shapes.row(tier, self._rack.columns, 0) for tier in tiers]
        zoom = round(min(slots[0][0].width / tile_art.WIDTH, 1.15), 2)
        with canvas.unmirrored(stand):
            for slot, piece in self._rack:
                at = slots[slot.tier][slot.column].center
                tile_art.draw_tile(canvas, piece.tile, self._okey, at, zoom)
