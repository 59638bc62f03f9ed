"""Classic's Helper: how far the rack is from a finish, and the tiles that would help."""

from functools import lru_cache, partial

from pygame import FRect

from okey import words
from okey.coach.advice import Progress, progress
from okey.engine import Tile, Tiles
from okey.i18n import N_, _, ngettext
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.pointing import draw_together
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

_MOST_SHOWN = 10
_ZOOM, _LIT_ZOOM = 0.56, 0.68
_LIT_ROOM = 54
_WORDS, _MORE = 174, 54
_ACROSS = 13
_STYLE = text.Style(19, theme.IVORY, bold=True)
_progress = lru_cache(maxsize=1)(progress)


class HelperStrip:
    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def found(self) -> Progress | None:
        view = self._table.view
        wanted = self._table.player.helper and view.seat is not None and not view.result
        return _progress(view) if wanted else None

    def shown(self) -> Tiles:
        """The tile on the left if it helps, and then the likeliest."""
        if (found := self.found) is None:
            return ()
        helpful, lit = _helpful(found), found.offered is not None
        most = _MOST_SHOWN - lit
        shown = helpful[: most - (len(helpful) > most)]
        return (*shown[:lit], *sorted(shown[lit:]))

    def buttons(self) -> list[Button]:
        found, room = self.found, self._table.layout["helper"]
        if found is None or not (more := len(_helpful(found)) - len(self.shown())):
            return []
        box = FRect(room.right - _MORE, room.y + 4, _MORE, room.height - 8)
        name = _("All the tiles that would help")
        open_all = partial(self._open_all, found)
        return [Button("helpers", box, f"+{more}", open_all, size=20, spoken=name)]

    def draw(self, canvas: Canvas) -> None:
        if (found := self.found) is None:
            return
        box, shown = self._table.layout["helper"], self.shown()
        box.width -= (_MORE + 4) * (len(shown) < len(_helpful(found)))
        shapes.plate(canvas, box, shapes.DARK)
        if found.distance == 0:
            text.write(canvas, _("Your rack is ready to finish."), box, _STYLE)
            return
        lines = "\n".join([_to_go(found), _("These would help:")])
        text.write(canvas, lines, FRect(box.x + 5, box.y, _WORDS - 8, box.height), _STYLE)
        left = box.x + _WORDS
        if found.offered is not None:
            lit = tile_art.tile_box((left + _LIT_ROOM / 2, box.centery), _LIT_ZOOM)
            tile_art.draw_tile(canvas, found.offered, self._table.okey, lit.center, _LIT_ZOOM)
            draw_together(canvas, [lit])
            self._light_the_pile(canvas)
            shown, left = shown[1:], left + _LIT_ROOM
        if shown:
            strip = tile_art.strip(canvas, shown, self._table.okey, _ZOOM)
            canvas.draw(strip, (left + len(shown) * tile_art.WIDTH * _ZOOM / 2, box.centery))

    def _light_the_pile(self, canvas: Canvas) -> None:
        table = self._table
        seat = table.view.rules.before(table.view.turn)
        if not table.flights.bound_for(("pile", seat)):
            draw_together(canvas, [table.layout.pile(seat)])

    def _open_all(self, found: Progress) -> None:
        self._table.app.push(HelpfulTiles(self._table, found))


class HelpfulTiles(Panel):
    """Each tile that would help, drawn once for every copy that could still come."""

    title = N_("These tiles would help")

    def __init__(self, table: Table, found: Progress) -> None:
        super().__init__(table.app)
        self._found, self._okey = found, table.okey
        self._tiles = sorted(_helpful(found))
        self._rows = -(-len(self._tiles) // _ACROSS)
        self.box = shapes.box_at((640, 330), 960, 220 + 92 * self._rows)

    def spoken(self) -> str:
        names = ", ".join(map(words.tile_name, self._tiles))
        return joined(_to_go(self._found), self.heading(), names)

    def draw_contents(self, canvas: Canvas) -> None:
        copies, across = dict(self._found.live), -(-len(self._tiles) // self._rows)
        with canvas.unmirrored(self.box):
            for row in range(self._rows):
                tiles = self._tiles[row * across : (row + 1) * across]
                middle = self.box.centerx, self.box.y + 124 + 92 * row
                boxes = shapes.centred_row(
                    middle, len(tiles), (tile_art.WIDTH, tile_art.HEIGHT), 17
                )
                for tile, box in zip(tiles, boxes, strict=True):
                    offered = tile is self._found.offered
                    if copies.get(tile, 0) + offered > 1:
                        tile_art.draw_tile(canvas, tile, self._okey, box.move(7, -7).center)
                    tile_art.draw_tile(canvas, tile, self._okey, box.center)
                    if offered:
                        draw_together(canvas, [box])
        note = self.inside(80 + 92 * self._rows, 40)
        text.write(canvas, _("Where you see two, both could still come."), note)


def _helpful(found: Progress) -> list[Tile]:
    likeliest = [tile for tile, _copies in sorted(found.live, key=lambda live: -live[1])]
    first = [] if found.offered is None else [found.offered]
    return first + [tile for tile in likeliest if tile is not found.offered]


def _to_go(found: Progress) -> str:
    line = ngettext("{count} tile to go.", "{count} tiles to go.", found.distance)
    return line.format(count=found.distance)
