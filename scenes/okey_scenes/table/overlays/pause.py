"""The pause menu."""

from collections.abc import Callable

from pygame import FRect

from okey.i18n import _
from okey_scenes.menus.help import HelpPanel
from okey_scenes.menus.rule_book import RuleBook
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
        app, table = self.app, self._table
        boxes = shapes.column(FRect(self.box.x + 40, self.box.y + 80, 320, 370), 5, 14)
        leave = _("Save and leave") if table.is_saved else _("Leave")
        read_rules = app.opener(RuleBook, table.view.rules)
        choose_help = app.opener(HelpPanel, table.player, table.change_help)
        return [
            Button("resume", boxes[0], _("Back to the game"), self.back, Look.GO),
            Button("rules", boxes[1], _("Rules"), read_rules, shortcut=Key.RULES),
            Button("help", boxes[2], _("Help for me"), choose_help),
            Button("settings", boxes[3], _("Settings"), app.opener(SettingsPanel)),
            Button("leave", boxes[4], leave, self._leave or app.go_home),
        ]
