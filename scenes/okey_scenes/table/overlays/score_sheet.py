"""The score sheet: what each hand did to each player, and the totals."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from okey.engine import View
from okey.engine.referee import new_game
from okey.engine.scoring import side_scores
from okey.i18n import _, ngettext
from okey.play.seating import Seating
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import number, signed

_HEAD = 28
_NAME_WIDTH = 190
_TOTAL_WIDTH = 84
_HAND_WIDTH = 92
_HANDS_SHOWN = 9
_LABEL = text.Style(18, theme.SOFT_INK, bold=True)


class Sheet:
    def __init__(self, view: View, seating: Seating, box: FRect, totals: Sequence[int]) -> None:
        self.totals = totals
        self.last = len(view.results)
        """The last hand that has a column."""
        self._view, self._seating, self._box = view, seating, box
        body = FRect(box.x, box.y + _HEAD, box.width, box.height - _HEAD)
        body.height = min(body.height, 66 * view.rules.players)
        self._rows = shapes.column(body, view.rules.players, 4)

    def total_box(self, seat: int) -> FRect:
        line = self._rows[seat]
        right = line.right - _TOTAL_WIDTH * self._view.rules.teams
        return FRect(right - _TOTAL_WIDTH, line.y, _TOTAL_WIDTH, line.height)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        for seat, line in enumerate(self._rows):
            shapes.plate(canvas, line, shapes.CARD)
            badge = FRect(line.topleft, (_NAME_WIDTH, line.height))
            people.draw_badge(canvas, self._seating, seat, badge)
        total = self.total_box(0)
        scores = [new_game(view.rules).scores, *(result.scores for result in view.results)]
        hands = range(max(0, self.last - _HANDS_SHOWN), self.last)
        width = min(_HAND_WIDTH, (total.left - self._box.x - _NAME_WIDTH) / max(1, len(hands)))
        left = total.left - width * len(hands)
        head = _("Hand {number}") if width == _HAND_WIDTH else "{number}"
        for at, hand in enumerate(hands):
            pairs = zip(scores[hand], scores[hand + 1], strict=True)
            cells = [signed(after - before) if after != before else "–" for before, after in pairs]
            self._column(
                canvas,
                left + at * width,
                width,
                head.format(number=hand + 1),
                cells,
                text.Style(22),
            )
        big = text.Style(28, bold=True)
        self._column(canvas, total.x, total.width, _("Score"), list(map(number, self.totals)), big)
        if view.rules.teams:
            sides = list(map(number, side_scores(view.rules, self.totals)))
            self._column(canvas, total.right, total.width, _("Team"), sides, big)

    def _column(
        self,
        canvas: Canvas,
        x: float,
        width: float,
        head: str,
        cells: Sequence[str],
        style: text.Style,
    ) -> None:
        text.write(canvas, head, FRect(x, self._box.y, width, _HEAD), _LABEL)
        for line, cell in zip(self._rows, cells, strict=True):
            text.write(canvas, cell, FRect(x, line.y, width, line.height), style)


class ScoreSheet(Panel):
    box = FRect(190, 80, 900, 520)

    def __init__(self, app: App, view: View, seating: Seating) -> None:
        super().__init__(app)
        self._view = view
        self._sheet = Sheet(
            view, seating, FRect(self.box.x + 28, self.box.y + 72, 844, 292), view.scores
        )

    def heading(self) -> str:
        return _("Scores")

    def buttons(self) -> list[Button]:
        buttons = [self.done_button()]
        beside = buttons[0].box
        for name, step, side in (("left", -_HANDS_SHOWN, -1), ("right", _HANDS_SHOWN, 1)):
            last = max(_HANDS_SHOWN, min(len(self._view.results), self._sheet.last + step))
            if len(self._view.results) > _HANDS_SHOWN and last != self._sheet.last:
                box = shapes.box_at((beside.centerx + side * 170, beside.centery), 64, 58)
                turn = partial(setattr, self._sheet, "last", last)
                buttons.append(Button(name, box, "", turn, picture=icon(name)))
        return buttons

    def draw_contents(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas)
        text.write(canvas, self._goal(), FRect(self.box.x + 28, self.box.y + 374, 844, 50))

    def _goal(self) -> str:
        hands = self._view.rules.hands
        if self._view.rules.game == "101":
            return _("The lowest total after the last hand wins.")
        if hands is None:
            return _("The game ends when someone reaches 0. The highest score wins.")
        return ngettext(
            "The highest score after {hands} hand wins.",
            "The highest score after {hands} hands wins.",
            hands,
        ).format(hands=hands)
