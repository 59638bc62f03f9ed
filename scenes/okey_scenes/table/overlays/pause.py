"""The pause menu."""

from collections.abc import Callable

from pygame import FRect

from okey.i18n import _
from okey_scenes.menus.help import HelpPanel
from okey_scenes.menus.rules import RulesBook
from okey_scenes.menus.settings import SettingsPanel
from okey_scenes.panel import Panel
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.input import Key


class Pause(Panel):
    box = FRect(440, 100, 400, 486)

    def __init__(self, table: Table, leave: Callable[[], None] | None = None) -> None:
        """A table that has its own way to `leave` is one that does not stop for this menu."""
        super().__init__(table.app)
        self._table, self._leave = table, leave

    def heading(self) -> str:
        return _("Menu") if self._leave else _("Paused")

    def buttons(self) -> list[Button]:
        app, rules = self.app, self._table.view.rules
        boxes = shapes.column(FRect(self.box.x + 40, self.box.y + 80, 320, 370), 5, 14)
        leave = _("Save and leave") if self._table.is_saved else _("Leave")
        return [
            Button("resume", boxes[0], _("Back to the game"), self.back, Look.GO),
            Button(
                "rules",
                boxes[1],
                _("Rules"),
                lambda: app.push(RulesBook(app, rules)),
                shortcut=Key.RULES,
            ),
            Button("help", boxes[2], _("Help for me"), self._choose_help),
            Button("settings", boxes[3], _("Settings"), lambda: app.push(SettingsPanel(app))),
            Button("leave", boxes[4], leave, self._leave or app.go_home),
        ]

    def _choose_help(self) -> None:
        self.app.push(HelpPanel(self.app, self._table.player, self._table.change_help))
