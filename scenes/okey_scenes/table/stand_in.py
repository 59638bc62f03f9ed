"""The tag by a mascot that shows whose seat it is keeping."""

from pygame import FRect

from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.saved.words import stand_in_line
from okey_scenes.table.layout import Layout
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas

_WORDS = text.Style(18, bold=True)
_SIZE = (200, 54)
_FACE = 48


def draw_stand_in_tag(canvas: Canvas, layout: Layout, seating: Seating, seat: int) -> None:
    if (person := seating.players[seat].plays_for) is None:
        return
    box, line = _place(layout, seat), stand_in_line(seating, seat)
    face = people.face_of(canvas, person, _FACE)

    def paint() -> None:
        shapes.plate(canvas, box, shapes.Plate(theme.IVORY, radius=14, weight=2))
        canvas.draw(face, (box.x + 6 + _FACE / 2, box.centery))
        room = FRect(box.x + _FACE + 8, box.y, box.width - _FACE - 14, box.height)
        text.write(canvas, line, room, _WORDS)

    canvas.draw_as_one((line, face), box.inflate(12, 12), paint)


def _place(layout: Layout, seat: int) -> FRect:
    """Where that person's open rack would be: a mascot's is never face up."""
    figure, box = layout.of("seat", seat), FRect((0, 0), _SIZE)
    match layout.side(seat):
        case "top":
            box.bottomright = figure.left, figure.centery + 40
        case "left":
            box.bottomleft = figure.left, figure.top - 6
        case _:
            box.bottomright = figure.right, figure.top - 6
    return box
