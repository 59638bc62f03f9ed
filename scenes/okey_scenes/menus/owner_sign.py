"""Whose pond it is: their animal, name and pearls, as a sign on the title."""

from pygame import FRect

from okey.i18n import _, ngettext
from okey.play.names import own_name
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import text
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas

_BOX = FRect(1028, 76, 240, 84)


class OwnerSign:
    def __init__(self, app: App) -> None:
        self._app = app

    def spoken(self) -> str:
        name = own_name(self._app.store.profiles.me)
        return _("This pond belongs to {name}.").format(name=name)

    def button(self) -> Button:
        count = self._app.store.profiles.current.pearls
        pearls = ngettext("{count} pearl", "{count} pearls", count).format(count=count)
        spoken = joined(self.spoken(), pearls, _("Change player"))
        return Button("player", _BOX, "", self._app.routes.players, spoken=spoken)

    def draw(self, canvas: Canvas) -> None:
        profile = self._app.store.profiles.current
        canvas.draw(people.face_of(canvas, profile.player, 68), (_BOX.x + 44, _BOX.y + 39))
        name = FRect(_BOX.x + 84, _BOX.y + 5, 148, 36)
        style = text.Style(25, bold=True, align="left", clips=True)
        text.write(canvas, own_name(profile.player), name, style)
        purse = FRect(name.x + 32, name.bottom, 72, 34)
        canvas.draw(canvas.svg("progress/pearl.svg", 0.7), (name.x + 13, purse.centery))
        text.write(canvas, str(profile.pearls), purse, style)
        canvas.draw(icon("swap", 0.8)(canvas), (_BOX.right - 26, purse.centery))
