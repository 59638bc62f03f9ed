"""The language picker. Each language is named in its own script, and takes effect at once."""

from functools import partial

from okey import i18n
from okey.i18n import N_
from okey.languages import own_name
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, option

_ROW = 78


class LanguagePanel(Panel):
    title = N_("Language")
    is_menu = False
    """It is not mirrored, so that nothing moves under the finger that chose Arabic."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._codes = i18n.languages()
        self._rows = -(-len(self._codes) // 2)
        self.box = shapes.box_at((640, 340), 620, 180 + self._rows * _ROW)

    def first_focus(self) -> str:
        return i18n.language()

    def buttons(self) -> list[Button]:
        room = self.inside(80, self._rows * _ROW - 12, margin=36)
        cells = shapes.grid(room, 2, self._rows)
        speak, spoken = self.app.change_language, i18n.language()
        choices = [
            option(code, cell, own_name(code), partial(speak, code), code == spoken, 30)
            for code, cell in zip(self._codes, cells, strict=False)
        ]
        return [*choices, self.done_button()]
