"""A slip that says what a bot did with the player's turn. It stays until they put it away."""

from pygame import FRect

from okey.i18n import _
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas

_PAPER = shapes.Plate(theme.WHITE, radius=18, edge=theme.RED)
_WORDS = text.Style(21, bold=True)
_TICK = 56


class PlayedForYou:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.words = ""

    @property
    def shown(self) -> bool:
        """It lies where Hops teaches, which is clear of every tile, and waits while he does."""
        return bool(self.words) and not self._table.teaching

    def post(self, words: str) -> None:
        self.words = words
        self._table.app.voice.say(words, "played for you")

    def dismiss(self) -> None:
        self.words = ""

    def buttons(self) -> list[Button]:
        if not self.shown:
            return []
        box, tick = self._box(), icon("tick")
        corner = shapes.box_at((box.right - 10 - _TICK / 2, box.centery), _TICK, 52)
        spoken = f"{self.words} {_('OK')}"
        return [Button("read", corner, "", self.dismiss, Look.READY, picture=tick, spoken=spoken)]

    def draw(self, canvas: Canvas) -> None:
        if self.shown:
            box = self._box()
            shapes.plate(canvas, box, _PAPER)
            text.write(canvas, self.words, _inside(box), _WORDS)

    def _box(self) -> FRect:
        box = self._table.layout["teacher"]
        needed = text.fit(self.words, _WORDS, *_inside(box).size).height + 24
        box.height = min(box.height, max(72, needed))
        return box


def _inside(box: FRect) -> FRect:
    return FRect(box.x + 14, box.y + 6, box.width - _TICK - 34, box.height - 12)
