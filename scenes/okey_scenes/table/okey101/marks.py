"""The marks on the rack's tiles in Okey 101: fits the table, wins an okey, and was taken."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from okey.engine import Tile
from okey.i18n import _
from okey.play import hints
from okey.play.rack import Block
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.racks import piece_of
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_ICONS: dict[hints.Mark, str] = {"fits": "icons/fits.svg", "swaps": "icons/wins.svg"}
_TAG = text.Style(18, bold=True)
_WIDEST_TAG = 96


def marks_on_show(table: Table) -> dict[Tile, hints.Mark]:
    return hints.marks(table.view) if _shows_marks(table) else {}


def taken_piece(table: Table) -> Block:
    """The tile that must go on the table or back to its pile, if there is one."""
    if not (table.my_turn and table.view.taken):
        return ()
    return (piece_of(table.rack, table.view.taken, table.racks.newest),)


def draw_marks(
    canvas: Canvas,
    table: Table,
    rack_view: RackView,
    marks: Mapping[Tile, hints.Mark],
    taken: Block,
) -> None:
    marks = marks if _shows_marks(table) else {}
    if half := table.half:
        for piece in (piece for _slot, piece in table.rack if half.invites(piece)):
            box = tile_art.tile_box(rack_view.where(piece), table.layout.zoom)
            shapes.glow(canvas, box.inflate(-5, -5), radius=7)
        return
    for _slot, piece in table.rack:
        if (piece.tile in marks or piece in taken) and not table.flights.bound_for(piece):
            box = tile_art.tile_box(rack_view.where(piece), table.layout.zoom)
            if piece in taken:
                shapes.glow(canvas, box.inflate(-5, -5), radius=7)
                draw_taken_tag(canvas, box)
            if piece.tile in marks:
                canvas.draw(canvas.svg(_ICONS[marks[piece.tile]]), box.bottomleft + Vector2(9, -12))


def _shows_marks(table: Table) -> bool:
    view = table.view
    return view.rules.variant.lays_sets and table.player.fit_marks and not view.result


def draw_taken_tag(canvas: Canvas, tile: FRect) -> None:
    """In the colour of the Give back button."""
    word = _("Taken")
    width = min(_WIDEST_TAG, text.width_of(word, _TAG) * canvas.text_zoom)
    tag = shapes.box_at((tile.centerx, tile.bottom + 5), width + 14, 23)
    shapes.plate(canvas, tag, shapes.Plate(theme.TOUCH, radius=9, weight=2))
    text.write(canvas, word, tag.inflate(-8, 6), _TAG)
