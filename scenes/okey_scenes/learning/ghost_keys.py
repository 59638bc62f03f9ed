"""For keys and gamepads, the ghost hand presses a picture of the key that comes next."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from okey_scenes.ui import focus, shapes
from okey_scenes.ui.button import Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import ARROWS, Key


def key_towards(spots: focus.Spots, start: Hashable, goal: Hashable) -> Key | None:
    """The first key of the shortest way to press the goal."""
    if start not in spots:
        return None
    first: dict[Hashable, Key] = {start: Key.OK}
    frontier = [start]
    for here in frontier:
        if goal in first:
            break
        for key, direction in ARROWS.items():
            if (there := focus.neighbour(spots, here, direction)) not in first:
                first[there] = key if here == start else first[here]
                frontier.append(there)
    return first.get(goal)


def draw_key(canvas: Canvas, key: Key, box: FRect, gamepad: bool) -> None:
    shapes.plate(canvas, box, Look.PLAIN.value)
    middle = Vector2(box.centerx, box.centery - 3)
    if key in ARROWS:
        angle = Vector2(1, 0).angle_to(ARROWS[key])
        canvas.draw(canvas.svg("lessons/next.svg", 0.8), middle, angle=angle)
    else:
        canvas.draw(canvas.svg(f"lessons/{'pad-button' if gamepad else 'enter'}.svg"), middle)
