"""A panel of people's faces to choose from, a page at a time."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.play.names import own_name
from okey.play.seating import Player
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text
from okey_scenes.ui.button import Button, field, icon, option
from okey_scenes.ui.canvas import Canvas

_ACROSS, _DOWN = 4, 2
_ON_A_PAGE = _ACROSS * _DOWN


class Faces(Panel, ABC):
    box = FRect(160, 80, 960, 550)
    _page = 0

    @abstractmethod
    def players(self) -> list[Player]: ...

    @abstractmethod
    def is_chosen(self, player: Player) -> bool: ...

    @abstractmethod
    def choose(self, player: Player) -> None: ...

    @abstractmethod
    def foot_buttons(self) -> list[Button]: ...

    def turn_to(self, player: Player) -> None:
        self._page = [each.profile for each in self.players()].index(player.profile) // _ON_A_PAGE

    def buttons(self) -> list[Button]:
        buttons = [
            replace(
                option(
                    f"player {at}", card, "", partial(self.choose, player), self.is_chosen(player)
                ),
                spoken=own_name(player),
            )
            for at, (player, card) in enumerate(self._cards())
        ]
        if self._pages > 1:
            for name, step, spoken in (
                ("left", -1, _("Previous page")),
                ("right", 1, _("Next page")),
            ):
                box = shapes.box_at((self.box.centerx + step * 436, self.box.y + 260), 52, 80)
                turn = partial(setattr, self, "_page", (self._page + step) % self._pages)
                buttons.append(Button(name, box, "", turn, picture=icon(name), spoken=spoken))
        return buttons + self.foot_buttons()

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for player, card in self._cards():
            size = min(card.width - 24, card.height - 60)
            canvas.draw(people.face_of(canvas, player, size), (card.centerx, card.centery - 23))
            name = FRect(card.x + 8, card.bottom - 52, card.width - 16, 40)
            text.write(canvas, own_name(player), name, text.Style(24, bold=True, clips=True))

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.players()) // _ON_A_PAGE))

    def _cards(self) -> list[tuple[Player, FRect]]:
        room = self.inside(82, 356, margin=84)
        shown = self.players()[min(self._page, self._pages - 1) * _ON_A_PAGE :]
        cards = shapes.grid(room, _ACROSS, _DOWN)
        if self._pages == 1 and 0 < len(shown) <= _ACROSS:
            cards = shapes.centred_row(room.center, len(shown), (cards[0].width, 236))
        return list(zip(shown, cards, strict=False))


def name_field(app: App, box: FRect, size: int = 24) -> Button:
    """The name of whoever is playing, which they can change."""
    profiles = app.store.profiles

    def rename(name: str) -> None:
        if not profiles.rename(profiles.current.id, name):
            name_is_taken(app, TextEntry(app, profiles.me.name, rename))

    entry = app.opener(TextEntry, profiles.me.name, rename)
    return field("name", box, profiles.me.name, _("Type a name"), entry, size)


def name_is_taken(app: App, again: TextEntry) -> None:
    app.push(again)
    detail = _("Someone else on this computer has that name.")
    app.routes.inform(_("Choose another name"), detail)
