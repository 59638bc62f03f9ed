"""Draws the other players behind their racks, and everyone's name and score."""

from pygame import FRect, Vector2

from okey.engine import Tiles
from okey.i18n import _
from okey.words import number
from okey_scenes import people
from okey_scenes.table.state import Table
from okey_scenes.ui import lettering, look_art, shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.sprite import Sprite

_NAME = text.Style(22, bold=True, align="left", clips=True)
_SCORE = text.Style(22, bold=True)
_TILE_TOPS_WIDTH = 150
_OPEN_ZOOM = 0.55


def draw_seats(
    canvas: Canvas, table: Table, sizes: tuple[int, ...], beat: float, dealt: bool
) -> None:
    """`sizes` is how many tiles each rack is seen to hold."""
    layout = table.layout
    open_racks = table.session.open_racks()
    for seat, player in enumerate(table.session.seating.players):
        box = layout.nameplate(seat)
        playing = seat == table.view.turn and table.view.result is None and dealt
        if seat == layout.bottom:
            if playing:
                shapes.glow(canvas, box, alpha=beat, radius=14)
            shapes.plate(canvas, box, Plate((0xE2, 0xAB, 0x69), lip=5))
            _draw_name(canvas, table, seat, box.inflate(-16, -12).move(0, -2), playing)
            continue
        puppet = table.cast.puppets.get(seat)
        if puppet:
            puppet.draw_body(canvas)
        else:
            foot = layout.of("seat", seat).midbottom - Vector2(0, 24 + people.AVATAR_SIZE / 2)
            canvas.draw(people.face_of(canvas, player, people.AVATAR_SIZE), foot)
        if playing:
            shapes.glow(canvas, box.inflate(-4, 0), alpha=beat, radius=8)
        held = sizes[seat] - table.flights.bound_for(("seat", seat))
        if held > 0:
            canvas.draw(_tile_tops(canvas, held), (box.centerx, box.top + 1))
        canvas.draw(canvas.svg(look_art.rack_back(canvas.outfit.rack), anchor=(0, 0)), box.center)
        if puppet:
            puppet.draw_arms(canvas)
        _draw_name(canvas, table, seat, box.inflate(-20, -18).move(0, 4), playing)
        if seat in open_racks and dealt:
            tiles = table.racks.of(seat).holding(open_racks[seat]).tiles
            _draw_open_rack(canvas, table, tiles, layout.of("open", seat))


def score_box(table: Table, seat: int) -> FRect:
    box = table.layout.nameplate(seat)
    return shapes.box_at((box.right - 38, box.centery), 50, 30)


def _draw_name(canvas: Canvas, table: Table, seat: int, box: FRect, playing: bool) -> None:
    rules = table.view.rules
    fill = theme.TEAMS[seat % 2] if rules.teams else theme.IVORY
    name, points = people.name_of(table.session.seating, seat), number(table.scores[seat])

    def paint() -> None:
        shapes.plate(canvas, box, Plate(theme.TOUCH if playing else fill, radius=9, weight=2))
        score = FRect(box.right - 50, box.y, 50, box.height)
        shapes.plate(canvas, score, Plate(fill, radius=9, weight=2))
        text.write(canvas, points, score.inflate(-4, 0), _SCORE)
        # Arabic hangs further below its line than the plate has room for.
        y = box.y - 4 * lettering.has_arabic(name)
        text.write(canvas, name, FRect(box.x + 9, y, box.width - 62, box.height), _NAME)

    canvas.draw_as_one((name, points, fill, playing), box.inflate(6, 12), paint)
    if rules.teams and seat != table.view.seat and table.view.seat in rules.side(seat):
        tag = shapes.box_at((box.centerx, box.bottom + 17), 104, 24)
        shapes.plate(canvas, tag, Plate(fill, radius=9, weight=2))
        text.write(canvas, _("Partner"), tag, text.Style(18, bold=True))


def _tile_tops(canvas: Canvas, count: int) -> Sprite:
    def make() -> Sprite:
        whole = Sprite.centred(canvas.blank((_TILE_TOPS_WIDTH + 16, 22)))
        pitch = min(10, _TILE_TOPS_WIDTH / count) * canvas.scale
        for at in range(count):
            whole.stamp(canvas.svg("table/tile-top.svg"), (at - (count - 1) / 2) * pitch, 0)
        return whole

    return canvas.cached(("tile tops", count), make)


def _draw_open_rack(canvas: Canvas, table: Table, tiles: Tiles, room: FRect) -> None:
    width, height = tile_art.WIDTH * _OPEN_ZOOM, tile_art.HEIGHT * _OPEN_ZOOM
    across = int((room.width - 4) // width)
    rows = [tiles[start : start + across] for start in range(0, len(tiles), across)]
    board = FRect(room.x, 0, room.width, len(rows) * height + 10)
    board.bottom = room.bottom
    shapes.plate(canvas, board, Plate(theme.WOOD, radius=8))
    for at, row in enumerate(rows):
        centre = board.centerx, board.y + 5 + (at + 0.5) * height
        canvas.draw(tile_art.strip(canvas, row, table.okey, _OPEN_ZOOM), centre)
