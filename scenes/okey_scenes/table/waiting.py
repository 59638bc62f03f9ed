"""Shows that a move which only the server can settle is on its way."""

import math

from pygame import Vector2

from okey.engine import Draw
from okey.i18n import _
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.canvas import Canvas

_RING_AFTER, _WORDS_AFTER = 0.15, 1.2
_DOTS, _RADIUS = 8, 26


def waiting_line(table: Table) -> str:
    slow = table.sent and table.app.time - table.sent.at > _WORDS_AFTER
    return _("Waiting for the table to answer…") if slow else ""


def draw_ring(canvas: Canvas, table: Table) -> None:
    sent = table.sent
    if sent is None or table.app.time - sent.at < _RING_AFTER:
        return
    layout = table.layout
    box = layout["stock"] if isinstance(sent.move, Draw) else layout.pile(layout.bottom)
    lead = 0 if table.app.calm else math.floor(table.app.time * 9) % _DOTS
    for dot in range(_DOTS):
        centre = box.center + Vector2(_RADIUS, 0).rotate(360 * dot / _DOTS)
        look = shapes.Plate(theme.DEEP_WATER if dot == lead else theme.WHITE, radius=7, weight=2)
        shapes.plate(canvas, shapes.box_at(centre, 14, 14), look)
