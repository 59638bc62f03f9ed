"""How far a lesson has come: a dot for each step, and a star for each step of the try."""

from pygame import FRect

from okey.play.lessons import Lesson
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.shapes import Plate

_PITCH, _HEIGHT = 24, 32
_DONE = Plate(theme.FITS, radius=9, edge=None)
_NOW = Plate(theme.WHITE, radius=10, edge=theme.MEANT)
_TO_COME = Plate(theme.DEEP_WATER, radius=9, edge=theme.IVORY, weight=2)


def draw_dots(canvas: Canvas, lesson: Lesson, done: int, corner: Point) -> None:
    count = sum(len(part.steps) for part in lesson.parts)
    box = FRect(corner, (count * _PITCH + 14, _HEIGHT))
    shapes.plate(canvas, box, shapes.DARK)
    for at in range(count):
        centre = box.x + 7 + (at + 0.5) * _PITCH, box.centery
        if at >= len(lesson.steps) and at > done:
            canvas.draw(canvas.svg("lessons/star.svg"), centre)
        else:
            look, size = (_DONE, 14) if at < done else (_NOW, 19) if at == done else (_TO_COME, 12)
            shapes.plate(canvas, shapes.box_at(centre, size, size), look)
