"""The banner that says who pays a penalty and why. It keeps a reader's time, not the game's."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from okey.engine import Penalty
from okey.i18n import _
from okey.play import penalty_words
from okey_scenes import people
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_LEAST_SECONDS = 4
_LETTERS_A_SECOND = 12
_WORDS = text.Style(21, theme.WHITE, bold=True)
_END = 44
"""The room at each end, for the payer's face and for the tile."""


@dataclass(slots=True)
class _Posted:
    penalty: Penalty
    undone: bool
    seen_for: float = 0


class PenaltyBanner:
    def __init__(self, table: Table) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Each is given a sentence as it is posted."""
        self._table = table
        self._waiting: list[_Posted] = []

    @property
    def words(self) -> str:
        """Empty when there is nothing to tell."""
        return self._sentence(self._waiting[0]) if self._waiting else ""

    def post(self, penalty: Penalty, undone: bool = False) -> None:
        if undone:
            self._waiting = [posted for posted in self._waiting if posted.penalty != penalty]
        else:
            self._waiting = [posted for posted in self._waiting if not posted.undone]
        self._waiting.append(posted := _Posted(penalty, undone))
        for listener in self.listeners:
            listener(self._sentence(posted))

    def dismiss(self) -> None:
        del self._waiting[:1]

    def clear(self) -> None:
        self._waiting.clear()

    def update(self, seconds: float) -> None:
        """It has been in sight for this long."""
        if self._waiting:
            self._waiting[0].seen_for += seconds
            if self._waiting[0].seen_for > max(_LEAST_SECONDS, len(self.words) / _LETTERS_A_SECOND):
                self.dismiss()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """It stands on the bottom of its room, and grows upwards if it needs another line."""
        table, posted, words = self._table, self._waiting[0], self.words
        penalty, width = posted.penalty, room.width - 2 * _END
        height, tile = room.height - 8, penalty.tile
        if text.fit(words, _WORDS, width, height, canvas.text_zoom).overflows:
            height += 22
        if text.fit(words, _WORDS, width, height, canvas.text_zoom).overflows:
            width, tile = width + _END - 6, None
        box = FRect(room.x, room.bottom - height - 8, room.width, height + 8)
        paid = theme.RED if penalty.points > 0 else theme.DEEP_LEAF
        shapes.plate(canvas, box, shapes.Plate(theme.SOFT_INK if posted.undone else paid, 18))
        text.write(canvas, words, FRect(box.x + _END, box.y + 4, width, height), _WORDS)
        payer = table.session.seating.players[penalty.seat]
        canvas.draw(people.face_of(canvas, payer, 46), (box.x + 20, box.centery))
        if tile:
            at = box.right - 24, box.centery
            tile_art.draw_tile(canvas, tile, table.okey, at, 0.6)

    def _sentence(self, posted: _Posted) -> str:
        line = penalty_words.sentence(posted.penalty, *people.names_at(self._table.session.seating))
        return _("Undone: {penalty}").format(penalty=line) if posted.undone else line
