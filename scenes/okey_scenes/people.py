"""The names and faces of whoever sits at the table."""

from pygame import FRect

from okey.i18n import _
from okey.play.names import own_name
from okey.play.seating import Player, Seating
from okey.progress.profile import Profile
from okey_scenes.app import App
from okey_scenes.mascots import Puppet, bust, portrait
from okey_scenes.mascots.rig import load_clips, load_rig
from okey_scenes.mascots.sheet import load_sheet
from okey_scenes.ui import text
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Steps

_AVATAR_SIZE = 140
_SMALLEST_BUST = 44
"""Below this a hat is a speck, and the avatar's bolder drawing is easier to know."""


def name_of(seating: Seating, seat: int) -> str:
    return _("You") if seat == seating.you else own_name(seating.players[seat])


def names_at(seating: Seating) -> tuple[list[str], int | None]:
    """Every seat's name, and the seat that is called "you", if one is."""
    return [name_of(seating, seat) for seat in range(len(seating.players))], seating.you


def face_of(canvas: Canvas, player: Player, size: float) -> Sprite:
    if player.mascot:
        return portrait(canvas, player.mascot, size)
    if size < _SMALLEST_BUST:
        return canvas.svg(f"avatars/{player.avatar}.svg", size / _AVATAR_SIZE)
    return bust(canvas, player.avatar, size, _hat_of(canvas.owner_of(player)))


def puppet_of(
    app: App, player: Player, at: Point = (0, 0), zoom: float = 1, seed: int = 0
) -> Puppet:
    """A mascot, or a person's animal in the hat of their own profile."""
    puppet = Puppet(player.mascot or player.avatar, at, zoom, seed)
    if player.mascot is None:
        puppet.own_hat = lambda: _hat_of(app.store.profiles.owner(player))
    return puppet


def getting_ready(player: Player) -> Steps[None]:
    """Reads what their figure is made from."""
    for read in (load_rig, load_clips, load_sheet):
        read(player.mascot or player.avatar)
        yield


def draw_badge(canvas: Canvas, seating: Seating, seat: int, box: FRect) -> None:
    """A face with the name beside it, to head a row."""
    size = min(56, box.height - 4)
    canvas.draw(face_of(canvas, seating.players[seat], size), (box.x + 8 + size / 2, box.centery))
    name = FRect(box.x + size + 16, box.y, box.width - size - 16, box.height)
    text.write(
        canvas, name_of(seating, seat), name, text.Style(24, bold=True, align="left", clips=True)
    )


def _hat_of(profile: Profile | None) -> str:
    return profile.outfit.animal if profile else ""
