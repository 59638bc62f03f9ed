"""The tag by a mascot's rack that shows whose seat it is keeping."""

from pygame import FRect

from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.saved.words import stand_in_line
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas

_WORDS = text.Style(18, bold=True)
_FACE = 44


def draw_stand_in_tag(canvas: Canvas, seating: Seating, seat: int, box: FRect) -> None:
    if person := seating.players[seat].plays_for:
        shapes.plate(canvas, box, shapes.Plate(theme.IVORY, radius=12, weight=2))
        canvas.draw(people.face_of(canvas, person, _FACE), (box.x + 4 + _FACE / 2, box.centery))
        room = FRect(box.x + _FACE + 6, box.y, box.width - _FACE - 10, box.height)
        text.write(canvas, stand_in_line(seating, seat), room, _WORDS)
