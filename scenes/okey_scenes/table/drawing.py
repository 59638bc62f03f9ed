"""Draws the tiles in play: the piles, the sets, the rack, and the guides that lie on them."""

from okey_scenes.table import board, keys
from okey_scenes.table.gestures import Gestures
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.canvas import Canvas


def draw_tiles(
    canvas: Canvas,
    table: Table,
    rack_view: RackView,
    gestures: Gestures,
    zones: list[Zone],
    beat: float,
) -> None:
    lifted = gestures.lifted_from
    lit = {zone.name for zone in zones if zone.lit}
    board.draw_board(canvas, table, lit, lifted and lifted.name, beat)
    table.sets.draw(canvas, table.session.seating, table.okey, lit, beat)
    board.draw_last_tile(canvas, table)
    rack_view.draw_tiles(canvas)
    if seam := gestures.seam:
        box = table.layout.slot_box(seam)
        caret = shapes.box_at(box.midleft, 8, box.height + 10)
        shapes.plate(canvas, caret, shapes.Plate(theme.TOUCH, weight=2))
    if table.app.devices.keyed == "keyboard":
        keys.draw_caps(canvas, table, zones)
