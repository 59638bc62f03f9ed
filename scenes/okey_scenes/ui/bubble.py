"""Speech bubbles."""

from pygame import FRect, Vector2

from okey_scenes.ui import shapes, text
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.tween import clamp

PADDING = Vector2(16, 10)
STYLE = text.Style(22)


def draw_bubble(canvas: Canvas, words: str, room: FRect, mouth: Point, alpha: float = 1) -> FRect:
    """A bubble just big enough for the words, in the part of `room` nearest to the speaker."""
    inside = room.inflate(-2 * PADDING)
    fitted = text.fit(words, STYLE, inside.width, inside.height, canvas.text_zoom)
    box = shapes.box_at(mouth, max(70, fitted.width + 2 * PADDING.x), fitted.height + 20)
    box.clamp_ip(room)
    draw_outline(canvas, box, room, mouth, alpha)
    inside.center = box.center
    text.write(canvas, words.strip(), inside, STYLE, alpha)
    return box


def draw_outline(canvas: Canvas, box: FRect, room: FRect, mouth: Point, alpha: float = 1) -> None:
    """An empty bubble, with its tail towards the mouth."""
    shapes.plate(canvas, box, shapes.BUBBLE, alpha)
    tail = canvas.svg("table/tail.svg", anchor=(0, 0))
    if mouth[1] < room.bottom:
        y = clamp(mouth[1], box.top + 23, box.bottom - 23)
        canvas.draw(tail, (box.left, y), angle=90, alpha=alpha)
    else:
        x = clamp(mouth[0], box.left + 30, box.right - 30)
        canvas.draw(tail, (x, box.bottom), alpha=alpha)
