"""The rows of a hand's result: partners together, and the hand's points apart from the totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from okey.engine import Tiles, View
from okey.engine.scoring import side_scores
from okey.i18n import _
from okey.play.score_lines import hand_points, lines, sides
from okey.play.seating import Seating
from okey.play.verdict import ending, scores_aloud, sums, team_totals_aloud
from okey.words import number
from okey_scenes import people
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed

_HEAD_HEIGHT = 26
_COLUMN = 86
_START_WIDTH = 124
_LINE = 25
_RACK = 40
_TIGHTEST = 0.88
_LABEL = text.Style(18, theme.SOFT_INK, bold=True)
TOTAL = text.Style(28, bold=True)
_POINTS = text.Style(22)


def change(points: int) -> str:
    return signed(points) if points else "–"


def side_plate(view: View, seat: int) -> shapes.Plate:
    return replace(shapes.CARD, fill=theme.TEAMS[seat % 2]) if view.rules.teams else shapes.CARD


class Sheet:
    """A row for each player, with their name at one end and their total at the other."""

    name_width = 190

    def __init__(self, view: View, seating: Seating, box: FRect, totals: Sequence[int]) -> None:
        self._view, self._box, self._totals = view, box, totals
        self._seating = seating.with_everyone_back()
        self._names = people.names_at(self._seating)
        self._sides = sides(view.rules, self._names[1])
        self._points = hand_points(view, view.hand_number)
        self._lines = [line for line in lines(view) if line.hand == view.hand_number]
        self._rows = self._lay_out([seat for side in self._sides for seat in side])

    def spoken(self) -> str:
        view, names = self._view, self._names[0]
        return joined(scores_aloud(names, view.scores), team_totals_aloud(view, names))

    def total_box(self, seat: int) -> FRect:
        row = self._rows[seat]
        return FRect(row.right - _COLUMN * (1 + self._view.rules.teams), row.y, _COLUMN, row.height)

    def draw(self, canvas: Canvas) -> None:
        view, total = self._view, self.total_box(0)
        for seat, row in self._rows.items():
            own = FRect(row.topleft, (total.right - row.x, row.height))
            shapes.plate(canvas, own, side_plate(view, seat))
            badge = FRect(row.topleft, (self.name_width, row.height))
            people.draw_badge(canvas, self._seating, seat, badge)
        hand, left = total.move(-_COLUMN, 0), self._box.x + self.name_width
        self.draw_between(canvas, left, hand.left - left)
        self._column(canvas, hand, _("This hand"), [*map(change, self._points)], text.Style(26))
        self._column(canvas, total, _("Total"), [*map(number, self._totals)], TOTAL)
        if view.rules.teams:
            self._draw_teams(canvas, total.move(_COLUMN, 0))

    def draw_between(self, canvas: Canvas, left: float, room: float) -> None:
        """As many of the earlier hands as there is room for."""
        view, right = self._view, left + room
        earlier = range(1, view.hand_number)
        fit = int((room - _START_WIDTH * bool(view.rules.head_start)) // _COLUMN)
        for hand in reversed(earlier[-fit:]):
            right -= _COLUMN
            head, cells = _("Hand {number}").format(number=hand), hand_points(view, hand)
            self._column(canvas, FRect(right, 0, _COLUMN, 0), head, [*map(change, cells)], _POINTS)
        if view.rules.head_start and len(earlier) <= fit:
            self._draw_start(canvas, left)

    def height_of(self, seat: int) -> float:
        return 62

    def _lay_out(self, order: Sequence[int]) -> dict[int, FRect]:
        box, gap = self._box, 4
        room = box.height - _HEAD_HEIGHT - gap * (len(order) - 1)
        self._squeeze = min(1, room / sum(map(self.height_of, order)))
        rows, top = {}, box.y + _HEAD_HEIGHT
        for seat in order:
            rows[seat] = FRect(box.x, top, box.width, self.height_of(seat) * self._squeeze)
            top = rows[seat].bottom + gap
        return rows

    def _draw_teams(self, canvas: Canvas, span: FRect) -> None:
        self._head(canvas, span, _("Team"))
        totals = side_scores(self._view.rules, self._totals)
        for first, last in self._sides:
            both = self._rows[first].union(self._rows[last])
            box = FRect(span.x + 4, both.y, span.width - 4, both.height)
            shapes.plate(canvas, box, side_plate(self._view, first))
            text.write(canvas, number(totals[first]), box, TOTAL)

    def _draw_start(self, canvas: Canvas, left: float) -> None:
        rules = self._view.rules
        cells = [
            f"{rules.points} + {ahead}" if ahead and rules.variant.counts_down else number(start)
            for ahead, start in zip(rules.head_start, rules.starting_scores, strict=True)
        ]
        self._column(canvas, FRect(left, 0, _START_WIDTH, 0), _("Head start"), cells, _POINTS)

    def _head(self, canvas: Canvas, span: FRect, words: str) -> None:
        text.write(canvas, words, FRect(span.x, self._box.y, span.width, _HEAD_HEIGHT), _LABEL)

    def _column(
        self, canvas: Canvas, span: FRect, head: str, cells: Sequence[str], style: text.Style
    ) -> None:
        self._head(canvas, span, head)
        for seat, row in self._rows.items():
            text.write(canvas, cells[seat], FRect(span.x, row.y, span.width, row.height), style)


class Charges(Sheet):
    """The arithmetic of a hand of Okey 101, with each player's rack and penalties."""

    name_width = 160

    def spoken(self) -> str:
        result = self._view.result
        assert result is not None
        names, worked = self._names[0], sums(result)
        return joined(*(f"{names[seat]}. {worked[seat]}" for seat in self._rows), super().spoken())

    def height_of(self, seat: int) -> float:
        written = _LINE * (1 + len(self._penalties(seat)))
        return max(48, 6 + written + _RACK * bool(self._rack(seat)))

    def _lay_out(self, order: Sequence[int]) -> dict[int, FRect]:
        self._crowded = False
        rows = super()._lay_out(order)
        self._crowded = self._squeeze < _TIGHTEST
        return super()._lay_out(order) if self._crowded else rows

    def draw_between(self, canvas: Canvas, left: float, room: float) -> None:
        view = self._view
        assert view.result is not None
        if view.rules.head_start and view.hand_number == 1:
            room -= _START_WIDTH
            self._draw_start(canvas, left + room)
        for seat, row in self._rows.items():
            box = FRect(left, row.y + 3, room, row.height - 6)
            for paid in reversed(self._penalties(seat)):
                box.height -= _LINE * self._squeeze
                line = FRect(box.bottomleft, (room, _LINE))
                text.write(canvas, paid, line, text.Style(18, bold=True, align="left"))
            if rack := self._rack(seat):
                tall = _RACK * self._squeeze
                zoom = int(20 * min(tall / tile_art.HEIGHT, room / tile_art.WIDTH / len(rack))) / 20
                middle = left + len(rack) * tile_art.WIDTH * zoom / 2, box.bottom - tall / 2
                canvas.draw(tile_art.strip(canvas, rack, view.okey, zoom), middle)
                box.height -= tall
            working = ending(view.result.charges[seat])
            text.write(canvas, working, box, text.Style(20, align="left"))

    def _rack(self, seat: int) -> Tiles:
        """On a crowded sheet, only a rack that is counted."""
        result = self._view.result
        assert result is not None
        counted = result.charges[seat].standing in ("sets", "pairs")
        return tuple(sorted(result.racks[seat])) if counted or not self._crowded else ()

    def _penalties(self, seat: int) -> list[str]:
        """Two causes to a line."""
        paid: Counter[str] = Counter()
        for line in self._lines:
            if line.kind == "in_play" and line.points[seat]:
                paid[line.words] += line.points[seat]
        each = [f"{words} {signed(points)}" for words, points in paid.items()]
        return ["  ·  ".join(each[at : at + 2]) for at in range(0, len(each), 2)]
