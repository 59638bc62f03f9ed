"""Buttons. A scene lists its buttons afresh whenever asked, so they never go stale."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from pygame import FRect

from okey.i18n import _
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.input import SHORTCUTS, Key
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.sprite import Sprite

Action = Callable[[], object]
_LARGEST_AS_ONE = 45_000
"""A card is quicker to make, and far smaller, in its parts."""
_OPPOSITES = {"left": "right", "right": "left"}


class Look(Enum):
    PLAIN = Plate(theme.IVORY, lip=6)
    GO = Plate(theme.GOLD, lip=6)
    READY = Plate(theme.TOUCH, lip=6)
    """In place of GO on the table, where gold is the okey."""
    CHOSEN = Plate((0xA9, 0xDD, 0x7E), lip=3)
    FIELD = Plate(theme.WHITE)
    """Holds a text, and is pressed to type it."""
    BLANK = Plate(theme.WHITE, edge=theme.SOFT_INK)
    """A field with nothing in it yet."""
    RESTING = Plate((0xCB, 0xCF, 0xBE), edge=theme.SOFT_INK, lip=3)
    """Not useful now. It can still be pressed, to say why."""


@dataclass(frozen=True, slots=True)
class Button:
    name: str
    box: FRect
    label: str
    action: Action
    look: Look = Look.PLAIN
    size: int = 24
    lit: bool = False
    shortcut: Key | None = None
    picture: Callable[[Canvas], Sprite] | None = None
    """Drawn above the label on a tall button, and beside it on a wide one."""
    spoken: str = ""
    """What it is called aloud, where its label alone does not say."""
    once: bool = False
    """Whether a double click is one press."""


def icon(name: str, zoom: float = 1) -> Callable[[Canvas], Sprite]:
    def picture(canvas: Canvas) -> Sprite:
        seen = _OPPOSITES.get(name, name) if canvas.is_mirrored else name
        return canvas.svg(f"icons/{seen}.svg", zoom)

    return picture


def art(name: str, zoom: float = 1) -> Callable[[Canvas], Sprite]:
    return lambda canvas: canvas.svg(f"{name}.svg", zoom)


def menu_button(box: FRect, open_menu: Action) -> Button:
    return Button("menu", box, "", open_menu, picture=icon("menu"), spoken=_("Menu"))


def option(
    name: str,
    box: FRect,
    label: str,
    choose: Action,
    chosen: bool,
    size: int = 24,
    spoken: str = "",
) -> Button:
    look = Look.CHOSEN if chosen else Look.PLAIN
    return Button(name, box, label, choose, look, size, spoken=spoken)


def field(name: str, box: FRect, typed: str, hint: str, edit: Action, size: int = 24) -> Button:
    look = Look.FIELD if typed else Look.BLANK
    spoken = _("{text}, press to type").format(text=typed or hint.rstrip(".।"))
    return Button(name, box, typed or hint, edit, look, size, spoken=spoken)


def draw_button(canvas: Canvas, button: Button, *, hovered: bool, held: bool, beat: float) -> None:
    if button.lit:
        shapes.glow(canvas, button.box, theme.WHITE, beat, radius=button.look.value.radius)
    picture = button.picture(canvas) if button.picture else None
    if button.box.width * button.box.height > _LARGEST_AS_ONE:
        _paint(canvas, button, picture, hovered, held)
        return
    canvas.draw_as_one(
        (button.label, button.look, button.size, picture, hovered, held),
        button.box.inflate(24, 24),
        lambda: _paint(canvas, button, picture, hovered, held),
    )


def _paint(
    canvas: Canvas, button: Button, picture: Sprite | None, hovered: bool, held: bool
) -> None:
    look: Plate = button.look.value
    box = button.box
    if held and look.lip:
        box = FRect(box.x, box.y + look.lip - 2, box.width, box.height - look.lip + 2)
        look = replace(look, lip=2)
    if hovered:
        red, green, blue = (level + (255 - level) * 2 // 5 for level in look.fill)
        look = replace(look, fill=(red, green, blue))
    shapes.plate(canvas, box, look)
    face = FRect(box.x + 6, box.y + 1, box.width - 12, box.height - look.lip - 1)
    if picture:
        face = _draw_picture(canvas, picture, face, bool(button.label))
    ink = theme.SOFT_INK if button.look in (Look.RESTING, Look.BLANK) else theme.INK
    text.write(
        canvas,
        button.label,
        face,
        text.Style(
            button.size, ink, bold=button.look is not Look.BLANK, clips=button.look is Look.FIELD
        ),
    )


def draw_shortcut(canvas: Canvas, key: Key | None, corner: Point) -> None:
    """A small key cap, for those who play by keyboard."""
    if key is not None and key in SHORTCUTS:
        cap = shapes.box_at(corner, 24, 24)
        shapes.plate(canvas, cap, Plate(theme.INK, radius=6, edge=theme.IVORY, weight=1.5))
        text.write(canvas, SHORTCUTS[key], cap, text.Style(18, theme.IVORY, bold=True))


def _draw_picture(canvas: Canvas, picture: Sprite, face: FRect, labelled: bool) -> FRect:
    """Draw the picture, and return the room that is left for the label."""
    if not labelled:
        canvas.draw(picture, face.center)
        return face
    if face.width < 1.6 * face.height:
        canvas.draw(picture, (face.centerx, face.y + (face.height - 24) / 2 + 2))
        foot = 3 if face.height > 60 else -2
        return FRect(face.x - 3, face.bottom - 26 - foot, face.width + 6, 26)
    side = picture.surface.width / canvas.scale + 8
    canvas.draw(picture, (face.x + side / 2 + 2, face.centery))
    return FRect(face.x + side, face.y, face.width - side, face.height)
