"""The names and faces of whoever sits at the table."""

from pygame import FRect

from okey.i18n import N_, _
from okey.play.seating import Player, Seating
from okey_scenes.mascots import portrait
from okey_scenes.ui import text
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.sprite import Sprite

AVATAR_SIZE = 140
_MASCOTS = {"hops": N_("Hops"), "pip": N_("Pip"), "shelly": N_("Shelly")}
AVATARS = {
    "otter": N_("Otter"),
    "fish": N_("Fish"),
    "ladybird": N_("Ladybird"),
    "snail": N_("Snail"),
    "heron": N_("Heron"),
    "dragonfly": N_("Dragonfly"),
}


def own_name(player: Player) -> str:
    """A person who has typed no name goes by their avatar's."""
    return _(_MASCOTS[player.mascot]) if player.mascot else player.name or _(AVATARS[player.avatar])


def is_you(seating: Seating, seat: int) -> bool:
    return seating.people == (seat,) and not seating.players[seat].name


def name_of(seating: Seating, seat: int) -> str:
    return _("You") if is_you(seating, seat) else own_name(seating.players[seat])


def face_of(canvas: Canvas, player: Player, size: float) -> Sprite:
    if player.mascot:
        return portrait(canvas, player.mascot, size)
    return canvas.svg(f"avatars/{player.avatar}.svg", size / AVATAR_SIZE)


def draw_badge(canvas: Canvas, seating: Seating, seat: int, box: FRect) -> None:
    """A face with the name beside it, to head a row."""
    size = min(56, box.height - 4)
    canvas.draw(face_of(canvas, seating.players[seat], size), (box.x + 8 + size / 2, box.centery))
    name = FRect(box.x + size + 16, box.y, box.width - size - 16, box.height)
    text.write(
        canvas, name_of(seating, seat), name, text.Style(24, bold=True, align="left", clips=True)
    )
