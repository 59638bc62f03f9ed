"""The family's profiles: choosing who plays, and changing or deleting one."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.i18n import N_, _
from okey.play.names import AVATARS, own_name
from okey.play.seating import Player
from okey_scenes.app import App
from okey_scenes.ask import Answer, Ask
from okey_scenes.menus.faces import Faces, name_field
from okey_scenes.menus.help import HelpPanel
from okey_scenes.menus.text_entry import TextEntry
from okey_scenes.panel import Panel
from okey_scenes.people import face_of
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look


class Players(Faces):
    title = N_("Who is playing?")

    def __init__(self, app: App, closes: bool = False) -> None:
        """With `closes`, pressing a face is all that there is to do."""
        super().__init__(app)
        self._closes = closes

    def spoken(self) -> str:
        return joined(self.heading(), _("Press your own animal."))

    def players(self) -> list[Player]:
        return [profile.player for profile in self.app.store.profiles.everyone]

    def is_chosen(self, player: Player) -> bool:
        return player == self.app.store.profiles.me

    def choose(self, player: Player) -> None:
        self.app.store.profiles.choose(player.profile)
        if self._closes:
            self.back()

    def foot_buttons(self) -> list[Button]:
        app = self.app
        new, change, done = self.foot(3, 260)
        return [
            Button("new", new, _("New player"), app.opener(TextEntry, "", self._add)),
            Button("change", change, _("Name and face"), app.opener(ProfilePanel)),
            self.done_button(done),
        ]

    def _add(self, name: str) -> None:
        if name:
            worn = [player.avatar for player in self.players()]
            newcomer = Player(name=name, avatar=min(AVATARS, key=worn.count))
            added = self.app.store.profiles.add(newcomer)
            self.app.store.profiles.choose(added.profile)
            self.turn_to(added)


class ProfilePanel(Panel):
    title = N_("Name and face")
    box = FRect(200, 130, 880, 440)

    def buttons(self) -> list[Button]:
        app, profiles = self.app, self.app.store.profiles
        me = profiles.me
        name = name_field(app, shapes.box_at((self.box.centerx, self.box.y + 116), 420, 62), 30)
        cells = shapes.row(FRect(self.box.x + 28, self.box.y + 176, 824, 140), len(AVATARS))
        faces = [
            Button(
                avatar,
                cell,
                "",
                partial(profiles.keep_avatar, replace(me, avatar=avatar)),
                Look.CHOSEN if avatar == me.avatar else Look.PLAIN,
                picture=partial(face_of, player=Player(avatar=avatar), size=104),
                spoken=_(AVATARS[avatar]),
            )
            for avatar, cell in zip(AVATARS, cells, strict=True)
        ]
        delete, helps, done = self.foot(3, 260)
        return [
            name,
            *faces,
            Button("delete", delete, _("Delete player"), self._ask_to_delete),
            Button("help", helps, _("Help for me"), app.opener(HelpPanel, me, profiles.keep_help)),
            self.done_button(done),
        ]

    def _ask_to_delete(self) -> None:
        question = _("Delete {name}?").format(name=own_name(self.app.store.profiles.me))
        detail = _("Their results, pearls, career and lessons go too. This cannot be undone.")
        answers = [Answer(_("Don't delete")), Answer(_("Delete player"), self._delete)]
        self.app.push(Ask(self.app, question, detail, answers))

    def _delete(self) -> None:
        self.app.store.profiles.delete(self.app.store.profiles.current.id)
        self.app.pop()
