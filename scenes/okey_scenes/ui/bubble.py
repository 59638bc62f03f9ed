"""Speech bubbles."""

from pygame import FRect, Vector2

from okey_scenes.ui import shapes, text
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.tween import clamp

_PADDING = Vector2(16, 10)
_STYLE = text.Style(22)


def draw_bubble(canvas: Canvas, words: str, room: FRect, mouth: Point, alpha: float = 1) -> FRect:
    """A bubble just big enough for the words, in the part of `room` nearest to the speaker."""
    inside = room.inflate(-2 * _PADDING)
    fitted = text.fit(words, _STYLE, inside.width, inside.height, canvas.text_zoom)
    box = shapes.box_at(mouth, max(70, fitted.width + 2 * _PADDING.x), fitted.height + 20)
    box.clamp_ip(room)
    shapes.plate(canvas, box, shapes.BUBBLE, alpha)
    tail = canvas.svg("table/tail.svg", anchor=(0, 0))
    if mouth[1] < room.bottom:
        y = clamp(mouth[1], box.top + 23, box.bottom - 23)
        canvas.draw(tail, (box.left, y), angle=90, alpha=alpha)
    else:
        x = clamp(mouth[0], box.left + 30, box.right - 30)
        canvas.draw(tail, (x, box.bottom), alpha=alpha)
    inside.center = box.center
    text.write(canvas, words.strip(), inside, _STYLE, alpha)
    return box
