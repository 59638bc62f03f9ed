"""Every tile that lies on each pile, oldest first."""

from pygame import FRect

from okey.engine import View
from okey.i18n import N_, _
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.names import tile_names
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

_CHOSEN = Plate((0xFF, 0xE4, 0x94), weight=2)
_IN_A_ROW = 22
_WHICH = N_("Only the tile just thrown on your left can be taken.")


class Piles(Panel):
    title = N_("Thrown tiles, oldest first")
    box = FRect(150, 40, 980, 560)
    public = True

    def __init__(self, app: App, view: View, seating: Seating, chosen: int | None) -> None:
        super().__init__(app)
        self._view, self._seating, self._chosen = view, seating, chosen

    def spoken(self) -> str:
        if not self.app.devices.keyed:
            return joined(self.heading(), _(_WHICH))
        view, seats = self._view, self._view.rules.players
        lines = []
        for seat in ((step + (self._chosen or 0)) % seats for step in range(seats)):
            tiles = tile_names(view.piles[seat], view.okey) or _("Nothing on this pile")
            lines.append(f"{people.name_of(self._seating, seat)}: {tiles}")
        return joined(self.heading(), *lines)

    def draw_contents(self, canvas: Canvas) -> None:
        view = self._view
        note = FRect(self.box.x + 28, self.foot()[0].y, 330, 58)
        text.write(canvas, _(_WHICH), note, text.Style(20, theme.SOFT_INK, align="left"))
        area = self.inside(76, self.box.height - 176)
        for seat, line in enumerate(shapes.column(area, view.rules.players, 8)):
            shapes.plate(canvas, line, _CHOSEN if seat == self._chosen else shapes.CARD)
            people.draw_badge(canvas, self._seating, seat, FRect(line.topleft, (190, line.height)))
            room = FRect(line.x + 196, line.y + 6, line.width - 206, line.height - 12)
            pile = view.piles[seat]
            if not pile:
                style = text.Style(colour=theme.SOFT_INK, align="left")
                text.write(canvas, _("Nothing on this pile"), room, style)
                continue
            rows = [pile[start : start + _IN_A_ROW] for start in range(0, len(pile), _IN_A_ROW)]
            for tiles, box in zip(rows, shapes.column(room, len(rows), 2), strict=True):
                box.width = min(box.width, len(rows[0]) * tile_art.WIDTH)
                zoom = tile_art.spread([rows[0]], box)[1]
                box.width = len(tiles) * tile_art.WIDTH * zoom + 1
                tile_art.draw_blocks(canvas, [tiles], view.okey, box)
