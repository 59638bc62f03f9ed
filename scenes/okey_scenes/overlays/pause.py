"""The pause menu."""

from pygame import FRect

from okey.i18n import _
from okey_scenes.menus.rules import RulesBook
from okey_scenes.menus.settings import SettingsPanel
from okey_scenes.table.table import Table
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.input import Key
from okey_scenes.ui.panel import Panel


class Pause(Panel):
    box = FRect(440, 130, 400, 410)

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table

    def heading(self) -> str:
        return _("Paused")

    def buttons(self) -> list[Button]:
        app, rules = self.app, self._table.view.rules
        boxes = shapes.column(FRect(self.box.x + 40, self.box.y + 80, 320, 294), 4, 14)
        return [
            Button("resume", boxes[0], _("Back to the game"), self.back, Look.GO),
            Button(
                "rules",
                boxes[1],
                _("Rules"),
                lambda: app.push(RulesBook(app, rules)),
                shortcut=Key.RULES,
            ),
            Button("settings", boxes[2], _("Settings"), lambda: app.push(SettingsPanel(app))),
            Button("leave", boxes[3], _("Save and leave"), app.go_home),
        ]
