"""The arithmetic of a hand of Okey 101, a row for each player."""

from collections.abc import Sequence

from pygame import FRect

from okey.engine import View
from okey.engine.scoring import side_scores
from okey.i18n import _
from okey.play.seating import Seating
from okey.play.verdict import arithmetic
from okey_scenes import people
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import number

_NAME_WIDTH = 170
_TOTAL_WIDTH = 80
_HEAD = 26
_LABEL = text.Style(18, theme.SOFT_INK, bold=True)


class Charges:
    def __init__(self, view: View, seating: Seating, box: FRect, totals: Sequence[int]) -> None:
        self._view, self._seating, self._box, self._totals = view, seating, box, totals
        body = FRect(box.x, box.y + _HEAD, box.width, min(box.height - _HEAD, 90 * len(totals)))
        self._rows = shapes.column(body, len(totals), 4)

    def total_box(self, seat: int) -> FRect:
        line = self._rows[seat]
        right = line.right - _TOTAL_WIDTH * self._view.rules.teams
        return FRect(right - _TOTAL_WIDTH, line.y, _TOTAL_WIDTH, line.height)

    def draw(self, canvas: Canvas) -> None:
        view, result = self._view, self._view.result
        assert result is not None
        columns = [(_("Score"), self._totals)]
        if view.rules.teams:
            columns.append((_("Team"), side_scores(view.rules, self._totals)))
        for seat, (line, charge) in enumerate(zip(self._rows, result.charges, strict=True)):
            shapes.plate(canvas, line, shapes.CARD)
            people.draw_badge(
                canvas, self._seating, seat, FRect(line.topleft, (_NAME_WIDTH, line.height))
            )
            total = self.total_box(seat)
            room = FRect(line.x + _NAME_WIDTH, line.y, total.x - line.x - _NAME_WIDTH, line.height)
            if rack := tuple(sorted(result.racks[seat])):
                zoom = min(0.55, int(20 * room.width / (tile_art.WIDTH * len(rack))) / 20)
                middle = room.x + len(rack) * tile_art.WIDTH * zoom / 2, room.bottom - 24
                canvas.draw(tile_art.strip(canvas, rack, view.okey, zoom), middle)
                room.height -= 42
            text.write(canvas, arithmetic(charge), room, text.Style(21, align="left"))
            for at, (head, scores) in enumerate(columns):
                cell = total.move(at * _TOTAL_WIDTH, 0)
                text.write(canvas, number(scores[seat]), cell, text.Style(28, bold=True))
                if seat == 0:
                    text.write(canvas, head, FRect(cell.x, self._box.y, cell.width, _HEAD), _LABEL)
