"""The score sheet: what each hand did to each player, and the totals."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from okey.engine import View
from okey.engine.scoring import side_scores
from okey.i18n import N_, _, ngettext
from okey.play.seating import Seating
from okey.play.verdict import arithmetic, scores_aloud
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed

_HAND_WIDTH = 92
_START_WIDTH = 124
_HANDS_SHOWN = 9
_LABEL = text.Style(18, theme.SOFT_INK, bold=True)
_TOTAL = text.Style(28, bold=True)


class Sheet:
    """A row for each player, with their name at one end and their total at the other."""

    head_height, row_height, name_width, total_width = 28, 66, 190, 84

    def __init__(self, view: View, seating: Seating, box: FRect, totals: Sequence[int]) -> None:
        self.last = len(view.results)
        """The last hand that has a column."""
        self._view, self._box, self._totals = view, box, totals
        self._seating = seating.with_everyone_back()
        height = min(box.height - self.head_height, self.row_height * len(totals))
        body = FRect(box.x, box.y + self.head_height, box.width, height)
        self._rows = shapes.column(body, len(totals), 4)

    def spoken(self) -> str:
        names, _you = people.names_at(self._seating)
        return scores_aloud(names, self._view.scores)

    def total_box(self, seat: int) -> FRect:
        line, width = self._rows[seat], self.total_width
        return FRect(line.right - width * (1 + self._view.rules.teams), line.y, width, line.height)

    def draw(self, canvas: Canvas) -> None:
        rules, total = self._view.rules, self.total_box(0)
        for seat, line in enumerate(self._rows):
            shapes.plate(canvas, line, shapes.CARD)
            badge = FRect(line.topleft, (self.name_width, line.height))
            people.draw_badge(canvas, self._seating, seat, badge)
        left = self._box.x + self.name_width
        self.draw_between(canvas, left, total.left - left)
        self._column(canvas, total, _("Score"), map(number, self._totals), _TOTAL)
        if rules.teams:
            sides = map(number, side_scores(rules, self._totals))
            self._column(canvas, total.move(total.width, 0), _("Team"), sides, _TOTAL)

    def draw_between(self, canvas: Canvas, left: float, room: float) -> None:
        view = self._view
        scores = [view.rules.starting_scores, *(result.scores for result in view.results)]
        hands = range(max(0, self.last - _HANDS_SHOWN), self.last)
        if view.rules.head_start and hands.start == 0:
            self._draw_start(canvas, FRect(left, 0, _START_WIDTH, 0))
            left, room = left + _START_WIDTH, room - _START_WIDTH
        width = min(_HAND_WIDTH, room / max(1, len(hands)))
        head = _("Hand {number}") if width == _HAND_WIDTH else "{number}"
        for hand in hands:
            pairs = zip(scores[hand], scores[hand + 1], strict=True)
            cells = [signed(after - before) if after != before else "–" for before, after in pairs]
            span = FRect(left + room - width * (self.last - hand), 0, width, 0)
            self._column(canvas, span, head.format(number=hand + 1), cells, text.Style(22))

    def _draw_start(self, canvas: Canvas, span: FRect) -> None:
        rules = self._view.rules
        cells = [
            f"{rules.points} + {ahead}" if ahead and rules.variant.counts_down else number(start)
            for ahead, start in zip(rules.head_start, rules.starting_scores, strict=True)
        ]
        self._column(canvas, span, _("Head start"), cells, text.Style(22))

    def _column(
        self, canvas: Canvas, span: FRect, head: str, cells: Iterable[str], style: text.Style
    ) -> None:
        text.write(canvas, head, FRect(span.x, self._box.y, span.width, self.head_height), _LABEL)
        for line, cell in zip(self._rows, cells, strict=True):
            text.write(canvas, cell, FRect(span.x, line.y, span.width, line.height), style)


class Charges(Sheet):
    """The arithmetic of a hand of Okey 101."""

    head_height, row_height, name_width, total_width = 26, 90, 170, 80

    def draw_between(self, canvas: Canvas, left: float, room: float) -> None:
        result = self._view.result
        assert result is not None
        if self._view.rules.head_start:
            room -= _START_WIDTH
            self._draw_start(canvas, FRect(left + room, 0, _START_WIDTH, 0))
        for line, charge, tiles in zip(self._rows, result.charges, result.racks, strict=True):
            box = FRect(left, line.y, room, line.height)
            if rack := tuple(sorted(tiles)):
                zoom = min(0.55, int(20 * room / (tile_art.WIDTH * len(rack))) / 20)
                middle = left + len(rack) * tile_art.WIDTH * zoom / 2, box.bottom - 24
                canvas.draw(tile_art.strip(canvas, rack, self._view.okey, zoom), middle)
                box.height -= 42
            text.write(canvas, arithmetic(charge), box, text.Style(21, align="left"))


class ScoreSheet(Panel):
    title = N_("Scores")
    public = True
    box = FRect(190, 80, 900, 520)

    def __init__(self, app: App, view: View, seating: Seating) -> None:
        super().__init__(app)
        self._view = view
        self._sheet = Sheet(view, seating, self.inside(72, 292), view.scores)

    def spoken(self) -> str:
        return f"{self._sheet.spoken()} {self._goal()}"

    def buttons(self) -> list[Button]:
        buttons = [self.done_button()]
        beside = buttons[0].box
        for name, step, side in (("left", -_HANDS_SHOWN, -1), ("right", _HANDS_SHOWN, 1)):
            last = max(_HANDS_SHOWN, min(len(self._view.results), self._sheet.last + step))
            if len(self._view.results) > _HANDS_SHOWN and last != self._sheet.last:
                box = shapes.box_at((beside.centerx + side * 170, beside.centery), 64, 58)
                turn = partial(setattr, self._sheet, "last", last)
                called = _("Earlier hands") if side < 0 else _("Later hands")
                buttons.append(Button(name, box, "", turn, picture=icon(name), spoken=called))
        return buttons

    def draw_contents(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas)
        text.write(canvas, self._goal(), self.inside(374, 50))

    def _goal(self) -> str:
        hands = self._view.rules.hands
        if not self._view.rules.variant.counts_down:
            return _("The lowest total after the last hand wins.")
        if hands is None:
            return _("The game ends when someone reaches 0. The highest score wins.")
        return ngettext(
            "The highest score after {hands} hand wins.",
            "The highest score after {hands} hands wins.",
            hands,
        ).format(hands=hands)
