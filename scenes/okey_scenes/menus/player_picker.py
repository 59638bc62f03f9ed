"""Who takes a person's seat at the family table: a profile, a new name, or a guest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from okey.i18n import N_, _
from okey.play.seating import Player, Seating
from okey.progress.profile import same_name
from okey.progress.table_plan import newcomer
from okey_scenes.app import App
from okey_scenes.menus.faces import Faces, name_is_taken
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.people import face_of
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui.button import Button, icon


class PlayerPicker(Faces):
    title = N_("Who sits here?")
    public = True

    def __init__(
        self, app: App, seating: Seating, seat: int, chosen: Callable[[Player], None]
    ) -> None:
        super().__init__(app)
        self._seating, self._seat, self._chosen = seating, seat, chosen
        self._player = seating.players[seat]

    def spoken(self) -> str:
        return joined(self.heading(), _("Press your own animal."))

    def open(self) -> None:
        """With nobody to choose from, go straight to typing."""
        alone = all(self.is_chosen(player) for player in self.players())
        if alone and not is_known(self.app, self._player):
            self.app.push(TextEntry(self.app, self._player.name, self._named))
        else:
            self.app.push(self)

    def players(self) -> list[Player]:
        return free_players(self.app, self._seating, self._seat)

    def is_chosen(self, player: Player) -> bool:
        return player.profile == self._player.profile

    def choose(self, player: Player) -> None:
        self.app.pop()
        self._chosen(player)

    def foot_buttons(self) -> list[Button]:
        new, guest, back = self.foot(3, 260)
        nobody = self._stranger()
        face = partial(face_of, player=nobody, size=44)
        return [
            Button("new", new, _("New player"), self._type, picture=icon("plus")),
            Button("guest", guest, _("A guest"), partial(self.choose, nobody), picture=face),
            self.back_button(back, "done"),
        ]

    def _type(self) -> None:
        self.app.pop()
        self._player = self._stranger()
        self.app.push(TextEntry(self.app, "", self._named))

    def _stranger(self) -> Player:
        """A guest stays as they are. Anyone else leaves their face and their help behind."""
        if self._player.profile or self._player.name:
            return newcomer(self._seating, False, self.app.store.profiles.everyone)
        return self._player

    def _named(self, name: str) -> None:
        player, known = self._player, self.app.store.profiles.named(name)
        others = (other for at, other in enumerate(self._seating.players) if at != self._seat)
        if name and any(same_name(name, other.name) for other in others):
            name_is_taken(self.app, TextEntry(self.app, player.name, self._named))
        elif known:
            self._chosen(known.player)
        elif name or player == self._seating.players[self._seat]:
            # A profile that had no name takes this one.
            self._chosen(replace(player, name=name))


def is_known(app: App, player: Player) -> bool:
    """Whether they are one of the family. A lone profile with no name is not anyone yet."""
    return bool(player.profile and (player.name or len(app.store.profiles.everyone) > 1))


def free_players(app: App, seating: Seating, seat: int) -> list[Player]:
    """Everyone with a profile who has no other seat."""
    seated = {player.profile for at, player in enumerate(seating.players) if at != seat}
    return [each.player for each in app.store.profiles.everyone if each.id not in seated]


def enrolled(app: App, seating: Seating) -> Seating:
    """Give everyone who has a name a profile, and keep the faces and help that they chose."""
    profiles = app.store.profiles
    for seat in seating.people:
        player = seating.players[seat]
        if player.profile:
            profiles.rename(player.profile, player.name)
        elif player.name:
            player = replace(player, profile=profiles.add(player).profile)
        profiles.keep_avatar(player)
        profiles.keep_help(player)
        seating = seating.with_player(seat, player)
    return seating
