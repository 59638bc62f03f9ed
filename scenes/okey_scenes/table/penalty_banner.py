"""The banner that says who pays a penalty and why. It keeps a reader's time, not the game's."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from okey.engine import Penalty, Tile
from okey.i18n import _
from okey.play import penalty_words
from okey_scenes import people
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_LEAST_SECONDS = 4
_LETTERS_A_SECOND = 12
_PROMPT_SECONDS = 2.5
"""On a table too full for both, the prompt has its place for this long before each banner."""
_GAP = 3
_SECOND_LINE = 22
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
        self._prompt: FRect | None = None
        self._table = table
        self._waiting: list[_Posted] = []
        self._prompt_due = 0.0
        self._text_zoom = 1.0

    @property
    def words(self) -> str:
        """Empty when there is nothing to tell."""
        return self._sentence(self._waiting[0]) if self._waiting else ""

    def post(self, penalty: Penalty, undone: bool = False) -> None:
        if undone:
            self._waiting = [posted for posted in self._waiting if posted.penalty != penalty]
        else:
            self._waiting = [posted for posted in self._waiting if not posted.undone]
        if not self._waiting:
            self._prompt_due = 0
        self._waiting.append(posted := _Posted(penalty, undone))
        for listener in self.listeners:
            listener(self._sentence(posted))

    def dismiss(self) -> None:
        del self._waiting[:1]
        self._prompt_due = _PROMPT_SECONDS

    def clear(self) -> None:
        self._waiting.clear()

    def keep_above(self, prompt: FRect | None) -> None:
        """This is where the prompt is drawn. With two lines it is taller than its place."""
        self._prompt = prompt

    def box(self, home: FRect, gives_way: bool) -> FRect | None:
        """Where it is seen now, if it is. It gives way to a prompt that asks for something."""
        # A notice answers a press, so a penalty waits for it.
        if not self._waiting or self._table.has_notice:
            return None
        height, _tile = self._shape(home)
        box = FRect(home.x, home.bottom - height, home.width, height)
        if self._table.view.rules.teams and box.colliderect(self._table.layout["teams"]):
            box.top = home.top
        if not gives_way:
            return box
        raised = self._on_bare_felt(box, (self._prompt or home).top)
        return raised or (None if self._prompt_due > 0 else box)

    def update(self, seconds: float, home: FRect, gives_way: bool) -> None:
        if not gives_way:
            self._prompt_due = _PROMPT_SECONDS
        if self.box(home, gives_way):
            self._waiting[0].seen_for += seconds
            if self._waiting[0].seen_for > max(_LEAST_SECONDS, len(self.words) / _LETTERS_A_SECOND):
                self.dismiss()
        else:
            self._prompt_due -= seconds

    def draw(self, canvas: Canvas, home: FRect, gives_way: bool) -> None:
        self._text_zoom = canvas.text_zoom
        if not (box := self.box(home, gives_way)):
            return
        table, posted, words = self._table, self._waiting[0], self.words
        penalty, (_height, tile) = posted.penalty, self._shape(home)
        room = FRect(box.x + _END, box.y + 4, box.width - _END - (_END if tile else 6), box.h - 8)
        paid = theme.RED if penalty.points > 0 else theme.DEEP_LEAF
        shapes.plate(canvas, box, shapes.Plate(theme.SOFT_INK if posted.undone else paid, 18))
        text.write(canvas, words, room, _WORDS)
        payer = table.session.seating.players[penalty.seat]
        canvas.draw(people.face_of(canvas, payer, 46), (box.x + 20, box.centery))
        if tile:
            at = box.right - 24, box.centery
            tile_art.draw_tile(canvas, tile, table.okey, at, 0.6)

    def _shape(self, home: FRect) -> tuple[float, Tile | None]:
        """Its height, and the tile at its end. Long words take another line, and then its room."""
        words, width = self.words, home.width - 2 * _END
        for height in (home.height, home.height + _SECOND_LINE):
            if not text.fit(words, _WORDS, width, height - 8, self._text_zoom).overflows:
                return height, self._waiting[0].penalty.tile
        return height, None

    def _on_bare_felt(self, box: FRect, above: float) -> FRect | None:
        """The lowest place for it that covers no set."""
        taken = [place for _at, place in self._table.sets.taken_up()]
        box = box.move(0, above - _GAP - box.bottom)
        while covered := box.collidelistall(taken):
            box.bottom = min(taken[at].top for at in covered) - 1
        return box if box.top >= self._table.layout["sets"].top else None

    def _sentence(self, posted: _Posted) -> str:
        line = penalty_words.sentence(posted.penalty, *people.names_at(self._table.session.seating))
        return _("Undone: {penalty}").format(penalty=line) if posted.undone else line
