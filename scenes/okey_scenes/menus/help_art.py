"""The names and pictures of each experience, and of the help that comes with it."""

from collections.abc import Callable
from functools import cache, partial

from okey.i18n import _
from okey_scenes.mascots import portrait
from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.svg import view_box


def sprite(canvas: Canvas, name: str, size: float) -> Sprite:
    """Of an experience, a kind of help or a level."""
    if name == "hints":
        return portrait(canvas, "hops", size)
    return fitted(canvas, f"help/{name}", size)


def fitted(canvas: Canvas, art: str, size: float) -> Sprite:
    return canvas.svg(f"{art}.svg", size / _drawn_size(art))


@cache
def _drawn_size(art: str) -> float:
    return max(view_box(read_art(f"{art}.svg")).size)


def picture(name: str, size: float) -> Callable[[Canvas], Sprite]:
    return partial(sprite, name=name, size=size)


def which_to_press() -> str:
    return _(
        "If Okey is new to you, press the egg. If you have played before, press the tiles."
        " If you are an expert, press the crown."
    )
