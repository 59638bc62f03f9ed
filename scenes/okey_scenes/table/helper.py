"""The optional helper: how far the rack is from a finish, and the live tiles that would help."""

from functools import lru_cache

from pygame import FRect

from okey.coach.advice import Progress, progress
from okey.engine import View
from okey.i18n import _, ngettext
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_MOST_SHOWN = 10
_ZOOM = 0.56
_STYLE = text.Style(19, theme.IVORY, bold=True)


@lru_cache(maxsize=1)
def _progress(view: View) -> Progress:
    return progress(view)


def draw_helper(canvas: Canvas, table: Table) -> None:
    view = table.view
    if not table.player.helper or view.seat is None or view.result:
        return
    found = _progress(view)
    box = table.layout["helper"]
    shapes.plate(canvas, box, shapes.DARK)
    if found.distance == 0:
        text.write(canvas, _("Your rack is ready to finish."), box, _STYLE)
        return
    line = ngettext("{count} tile to go.", "{count} tiles to go.", found.distance)
    lines = "\n".join([line.format(count=found.distance), _("These would help:")])
    text.write(canvas, lines, FRect(box.x + 6, box.y, 166, box.height), _STYLE)
    likeliest = sorted(found.live, key=lambda live: -live[1])
    more = len(likeliest) > _MOST_SHOWN
    shown = tuple(sorted(tile for tile, _copies in likeliest[: _MOST_SHOWN - more]))
    width = len(shown) * tile_art.WIDTH * _ZOOM
    if shown:
        strip = tile_art.strip(canvas, shown, view.okey, _ZOOM)
        canvas.draw(strip, (box.x + 178 + width / 2, box.centery))
    if more:
        rest = FRect(box.x + 180 + width, box.y, 46, box.height)
        text.write(canvas, f"+{len(likeliest) - len(shown)}", rest, _STYLE)
