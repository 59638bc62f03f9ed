"""The pause menu."""

from collections.abc import Callable
from functools import partial
from math import ceil

from okey.i18n import _
from okey_scenes import people
from okey_scenes.menus.help import HelpPanel
from okey_scenes.menus.rule_book import RuleBook
from okey_scenes.menus.settings import SettingsPanel
from okey_scenes.panel import Panel
from okey_scenes.saved.end_now import EndNow, crown
from okey_scenes.saved.seats import Seats
from okey_scenes.saved.session import SavedSession
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Action, Button, Look, art, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Key
from okey_scenes.ui.sprite import Sprite

Picture = Callable[[Canvas], Sprite]
_PITCH = 92


class Pause(Panel):
    public = True
    still = True

    def __init__(self, table: Table, leave: Callable[[], None] | None = None) -> None:
        """A table that has its own way to `leave` is one that does not stop for this menu."""
        super().__init__(table.app)
        self._table, self._leave = table, leave
        self._rows = ceil(len(self._entries()) / 2)
        self.box = shapes.box_at((640, 340), 720, 106 + _PITCH * (self._rows + 1))
        self.app.ahead.do(self.app.routes.preparing_the_title())
        if isinstance(table.session, SavedSession):
            table.session.prepare_to_close()

    def heading(self) -> str:
        return _("Menu") if self._leave else _("Paused")

    def buttons(self) -> list[Button]:
        top, play = self.inside(80, _PITCH - 14, 36), icon("play", 1.2)
        boxes = shapes.grid(
            self.inside(80 + _PITCH, _PITCH * self._rows - 14, 36), 2, self._rows, 14
        )
        buttons = [
            Button("resume", top, _("Back to the game"), self.back, Look.GO, 28, picture=play)
        ]
        for (name, label, action, picture), box in zip(self._entries(), boxes, strict=False):
            key = Key.RULES if name == "rules" else None
            buttons.append(Button(name, box, label, action, shortcut=key, picture=picture))
        return buttons

    def _entries(self) -> list[tuple[str, str, Action, Picture]]:
        app, table, session = self.app, self._table, self._table.session
        face = partial(people.face_of, player=table.player, size=54)
        leave = _("Save and leave") if table.is_saved else _("Leave")
        entries: list[tuple[str, str, Action, Picture]] = [
            ("rules", _("Rules"), app.opener(RuleBook, table.view.rules), art("menu/book")),
            (
                "help",
                _("Help for me"),
                app.opener(HelpPanel, table.player, table.change_help),
                face,
            ),
        ]
        if isinstance(session, SavedSession) and session.can_change:
            entries += [
                ("seats", _("Change seats"), app.opener(Seats, session), art("menu/seats")),
                ("end", _("End the game"), app.opener(EndNow, session), crown),
            ]
        entries.append(("settings", _("Settings"), app.opener(SettingsPanel), art("menu/cog")))
        if isinstance(session, SavedSession) and session.view.winners:
            return [*entries, ("leave", _("See who won"), session.crown, crown)]
        return [*entries, ("leave", leave, self._leave or app.go_home, art("menu/home"))]
