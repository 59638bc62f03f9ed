"""Who takes a person's seat at the family table: a profile, a new name, or a guest."""

from collections.abc import Callable
from dataclasses import replace

from okey.i18n import N_, _
from okey.play.seating import Player, Seating
from okey.progress.profile import same_name
from okey_scenes.app import App
from okey_scenes.menus.faces import Faces, name_is_taken
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.ui.button import Button


class PlayerPicker(Faces):
    title = N_("Who sits here?")

    def __init__(
        self, app: App, seating: Seating, seat: int, chosen: Callable[[Player], None]
    ) -> None:
        super().__init__(app)
        self._player, self._chosen = seating.players[seat], chosen
        self._others = [player for at, player in enumerate(seating.players) if at != seat]

    def open(self) -> None:
        """With nobody to choose from, go straight to typing."""
        if all(self.is_chosen(player) for player in self.players()):
            self.app.push(TextEntry(self.app, self._player.name, self._named))
        else:
            self.app.push(self)

    def players(self) -> list[Player]:
        seated = {player.profile for player in self._others}
        return [each.player for each in self.app.store.profiles.everyone if each.id not in seated]

    def is_chosen(self, player: Player) -> bool:
        return player.profile == self._player.profile

    def choose(self, player: Player) -> None:
        self.app.pop()
        self._chosen(player)

    def foot_buttons(self) -> list[Button]:
        new, guest, back = self.foot(3, 260)
        nobody = Player(avatar=self._player.avatar)
        return [
            Button("new", new, _("New player"), self._type),
            Button("guest", guest, _("A guest"), lambda: self.choose(nobody)),
            Button("done", back, _("Back"), self.back),
        ]

    def _type(self) -> None:
        self.app.pop()
        self._player = Player(avatar=self._player.avatar)
        self.app.push(TextEntry(self.app, "", self._named))

    def _named(self, name: str) -> None:
        player, known = self._player, self.app.store.profiles.named(name)
        if name and any(same_name(name, other.name) for other in self._others):
            name_is_taken(self.app)
        elif known:
            self._chosen(player if known.id == player.profile else known.player)
        else:
            # A profile that had no name takes this one. Any other name is another person.
            own = self.app.store.profiles.find(player.profile)
            profile = own.id if own and not own.player.name else ""
            self._chosen(replace(player, name=name, profile=profile))


def as_they_are_now(app: App, seating: Seating) -> Seating:
    """A remembered table, with what has changed in its people's profiles since."""
    for seat in seating.people:
        player = seating.players[seat]
        if player.profile:
            profile = app.store.profiles.owner(player)
            now = profile.player if profile else Player(avatar=player.avatar)
            seating = seating.with_player(seat, now)
    return seating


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
