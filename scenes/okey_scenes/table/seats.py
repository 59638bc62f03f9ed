"""Draws the other players behind their racks, and everyone's name and score."""

from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.words import number
from okey_scenes import people
from okey_scenes.table.open_racks import draw_open_racks
from okey_scenes.table.stand_in import draw_stand_in_tag
from okey_scenes.table.standings import draw_standing
from okey_scenes.table.state import Table
from okey_scenes.ui import lettering, look_art, shapes, text, theme
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.sprite import Sprite

_NAME = text.Style(22, bold=True, align="left", clips=True)
_SCORE = text.Style(22, bold=True)
_TILE_TOPS_WIDTH = 150
_OWN_FACE = 72
_SCORE_WIDTH = 50


def draw_seats(
    canvas: Canvas, table: Table, sizes: tuple[int, ...], beat: float, dealt: bool
) -> None:
    """`sizes` is how many tiles each rack is seen to hold."""
    layout, lays_sets = table.layout, table.view.rules.variant.lays_sets
    for seat, player in enumerate(table.session.seating.players):
        box = layout.nameplate(seat)
        playing = seat == table.view.turn and table.view.result is None and dealt
        seated = seat not in table.cast.on_stage
        held = sizes[seat] - table.flights.bound_for(("seat", seat))
        if seat == layout.bottom:
            if seated and (table.view.seat is not None or table.is_local):
                face = people.face_of(canvas, player, _OWN_FACE)
                # In 101 it stands aside for the opening's tag.
                x = box.right - 26 if lays_sets else box.centerx
                canvas.draw(face, (x, box.top - _OWN_FACE / 2 + 10))
            if playing:
                shapes.glow(canvas, box, alpha=beat, radius=14)
            shapes.plate(canvas, box, Plate((0xE2, 0xAB, 0x69), lip=5))
            _draw_name(canvas, table, seat, box.inflate(-16, -12).move(0, -2), playing)
            if lays_sets:
                draw_standing(canvas, table, seat, held)
            continue
        puppet = table.cast.figures[seat]
        look = puppet.look(canvas.outfit)
        if seated:
            canvas.draw_again(f"body {seat}", look, partial(puppet.draw_body, canvas))
        if playing:
            shapes.glow(canvas, box.inflate(-4, 0), alpha=beat, radius=8)
        if held > 0:
            canvas.draw(_tile_tops(canvas, held), (box.centerx, box.top + 1))
        canvas.draw(canvas.svg(look_art.rack_back(canvas.outfit.rack), anchor=(0, 0)), box.center)
        if seated:
            canvas.draw_again(f"arms {seat}", look, partial(puppet.draw_arms, canvas))
        _draw_name(canvas, table, seat, box.inflate(-20, -18).move(0, 4), playing)
        if lays_sets:
            draw_standing(canvas, table, seat, held)
        draw_stand_in_tag(canvas, layout, table.session.seating, seat)
    if dealt:
        draw_open_racks(canvas, table)


def score_box(table: Table, seat: int) -> FRect:
    box = table.layout.nameplate(seat)
    return shapes.box_at((box.right - 38, box.centery), _SCORE_WIDTH, 30)


def _draw_name(canvas: Canvas, table: Table, seat: int, box: FRect, playing: bool) -> None:
    rules = table.view.rules
    fill = theme.TEAMS[seat % 2] if rules.teams else theme.IVORY
    name, points = people.name_of(table.session.seating, seat), number(table.scores[seat])

    def paint() -> None:
        shapes.plate(canvas, box, Plate(theme.TOUCH if playing else fill, radius=9, weight=2))
        wide = max(_SCORE_WIDTH, round(text.width_of(points, _SCORE)) + 12)
        score = FRect(box.right - wide, box.y, wide, box.height)
        shapes.plate(canvas, score, Plate(fill, radius=9, weight=2))
        text.write(canvas, points, score.inflate(-4, 0), _SCORE)
        # Arabic hangs further below its line than the plate has room for.
        y = box.y - 4 * lettering.has_arabic(name)
        text.write(canvas, name, FRect(box.x + 9, y, box.width - wide - 12, box.height), _NAME)

    canvas.draw_as_one((name, points, fill, playing), box.inflate(6, 12), paint)
    is_partner = seat != table.view.seat and table.view.seat in rules.side(seat)
    if is_partner and not table.view.result:
        tag = table.layout["partner"]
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
