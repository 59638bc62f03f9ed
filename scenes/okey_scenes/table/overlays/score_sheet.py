"""The score sheet, kept as a café keeps it: a column for each player, and a line for each score."""

from functools import partial

from pygame import FRect

from okey.engine import View
from okey.engine.scoring import side_scores
from okey.i18n import N_, _
from okey.play.penalty_words import sentence
from okey.play.score_lines import Line, lines, sides
from okey.play.seating import Seating
from okey.play.verdict import goal, scores_aloud, team_totals_aloud
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.overlays.result_sheet import TOTAL, change, side_plate
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, icon
from okey_scenes.ui.canvas import Canvas

_MOST_LINES = 11
_LINE = 29
_HEAD = 52
_SUM = 42
_WORDS_WIDTH = 290
_RULE = shapes.Plate(theme.SOFT_INK, radius=0, edge=None)
_FAINT_RULE = shapes.Plate(theme.SOFT_INK, radius=0, edge=None, opacity=0.4)


class ScoreSheet(Panel):
    title = N_("Scores")
    public = True
    still = True

    def __init__(self, app: App, view: View, seating: Seating) -> None:
        super().__init__(app)
        self._view, self._seating = view, seating.with_everyone_back()
        self._names, you = people.names_at(self._seating)
        self._sides = sides(view.rules, you)
        self._lines = lines(view)
        self._room = max(3, min(_MOST_LINES, len(self._lines)))
        self._last = len(self._lines)
        height = 240 + _LINE * self._room + _SUM * (1 + view.rules.teams)
        self.box = shapes.box_at((640, 360), 980, height)

    @property
    def shown(self) -> list[Line]:
        return self._lines[max(0, self._last - self._room) : self._last]

    def spoken(self) -> str:
        view, names = self._view, self._names
        paid = (sentence(each, *people.names_at(self._seating)) for each in view.penalties)
        totals = scores_aloud(names, view.scores), team_totals_aloud(view, names)
        return joined(*totals, *paid, goal(self._view.rules))

    def buttons(self) -> list[Button]:
        buttons = [self.done_button()]
        beside = buttons[0].box
        for name, side in (("left", -1), ("right", 1)):
            last = min(len(self._lines), max(self._room, self._last + side * self._room))
            if last != self._last:
                box = shapes.box_at((beside.centerx + side * 170, beside.centery), 64, 58)
                turn = partial(setattr, self, "_last", last)
                called = _("Earlier hands") if side < 0 else _("Later hands")
                buttons.append(Button(name, box, "", turn, picture=icon(name), spoken=called))
        return buttons

    def draw_contents(self, canvas: Canvas) -> None:
        view = self._view
        sheet = self.inside(66, _HEAD + _LINE * self._room + _SUM)
        columns = self._columns(sheet)
        for seat, column in columns.items():
            shapes.plate(canvas, column, side_plate(view, seat))
            badge = FRect(column.x - 2, column.y + 3, column.width, _HEAD - 8)
            people.draw_badge(canvas, self._seating, seat, badge)
        for at, line in enumerate(self.shown):
            row = FRect(sheet.x, sheet.y + _HEAD + _LINE * at, sheet.width, _LINE)
            self._draw_line(canvas, line, row, columns)
        totals = FRect(sheet.x, sheet.bottom - _SUM, sheet.width, _SUM)
        shapes.plate(canvas, FRect(totals.topleft, (totals.width, 2)), _RULE)
        _name(canvas, _("Total"), totals, text.Style(24, bold=True, align="left"))
        for seat, column in columns.items():
            text.write(canvas, number(view.scores[seat]), column.clip(totals), TOTAL)
        if view.rules.teams:
            self._draw_teams(canvas, totals.move(0, _SUM + 3), columns)
        text.write(
            canvas, goal(self._view.rules), self.inside(self.box.height - 118, 30), text.Style(20)
        )

    def _columns(self, sheet: FRect) -> dict[int, FRect]:
        order = [seat for side in self._sides for seat in side]
        room = FRect(sheet.x + _WORDS_WIDTH, sheet.y, sheet.width - _WORDS_WIDTH, sheet.height)
        return dict(zip(order, shapes.row(room, len(order), 4), strict=True))

    def _draw_line(self, canvas: Canvas, line: Line, row: FRect, columns: dict[int, FRect]) -> None:
        ends = line.kind != "in_play"
        _name(canvas, line.words, row, text.Style(20 if ends else 18, bold=ends, align="left"))
        for seat, points in enumerate(line.points):
            if points or ends:
                cell = number(points) if line.kind == "start" else change(points)
                text.write(canvas, cell, columns[seat].clip(row), text.Style(22, bold=ends))
        if ends:
            shapes.plate(canvas, FRect(row.x, row.bottom - 1, row.width, 1), _FAINT_RULE)

    def _draw_teams(self, canvas: Canvas, row: FRect, columns: dict[int, FRect]) -> None:
        _name(canvas, _("Team"), row, text.Style(24, bold=True, align="left"))
        totals = side_scores(self._view.rules, self._view.scores)
        for first, last in self._sides:
            both = columns[first].union(columns[last])
            box = FRect(both.x, row.y, both.width, row.height)
            shapes.plate(canvas, box, side_plate(self._view, first))
            text.write(canvas, number(totals[first]), box, TOTAL)


def _name(canvas: Canvas, words: str, row: FRect, style: text.Style) -> None:
    text.write(canvas, words, FRect(row.x + 4, row.y, _WORDS_WIDTH - 12, row.height), style)
