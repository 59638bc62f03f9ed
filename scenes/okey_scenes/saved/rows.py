"""A game in one row: a picture of its kind, a line about it, and everyone's face and score."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Rules
from okey.play.names import own_name
from okey.play.seating import Seating
from okey.progress.results import is_short
from okey.progress.stakes import Stakes
from okey.words import number
from okey_scenes import people
from okey_scenes.saved.words import kind_of, scores_aloud
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.canvas import Canvas

_NOTE = text.Style(19, theme.SOFT_INK, align="left")
_NAME = text.Style(19, theme.SOFT_INK, align="left", clips=True)
_SCORE = text.Style(24, bold=True, align="left")
_ON_PICTURE = text.Style(24, bold=True)
_WORDS_WIDTH = 272


@dataclass(frozen=True, slots=True)
class GameRow:
    rules: Rules
    seating: Seating
    scores: Sequence[int]
    stakes: Stakes | None
    note: str
    winners: Sequence[int] = ()

    def spoken(self) -> str:
        scores = scores_aloud(self.seating, self.scores)
        return joined(scores, kind_of(self.rules, self.stakes), self.note)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._draw_kind(canvas, Vector2(box.x + 44, box.centery))
        words = FRect(box.x + 84, box.centery - 38, _WORDS_WIDTH, 48)
        style = text.Style(23, bold=True, align="left")
        text.write(canvas, kind_of(self.rules, self.stakes), words, style)
        text.write(canvas, self.note, FRect(words.x, words.bottom, words.width, 28), _NOTE)
        room = FRect(words.right + 6, box.centery - 35, box.right - words.right - 10, 70)
        draw_seats(canvas, self.seating, self.scores, room, self.winners)

    def _draw_kind(self, canvas: Canvas, at: Vector2) -> None:
        stakes = self.stakes
        if stakes and stakes.day:
            canvas.draw(canvas.svg("progress/calendar.svg", 0.6), at)
            day = stakes.day[-2:].lstrip("0")
            text.write(canvas, day, shapes.box_at(at + Vector2(0, 8), 48, 36), _ON_PICTURE)
        elif stakes and stakes.pad:
            canvas.draw(canvas.svg("menu/lily-pad.svg"), at)
            text.write(canvas, str(stakes.pad), shapes.box_at(at, 48, 36), _ON_PICTURE)
        else:
            classic = "short" if is_short(self.rules) else "play"
            art = "101" if self.rules.variant.lays_sets else classic
            canvas.draw(canvas.svg(f"games/{art}.svg", 0.6), at)


def draw_seats(
    canvas: Canvas,
    seating: Seating,
    scores: Sequence[int],
    room: FRect,
    winners: Sequence[int] = (),
    compact: bool = False,
) -> None:
    """With no `scores`, only faces and names."""
    width, large, small = (50, 42, 34) if compact else (68, 64, 46)
    for seat, cell in enumerate(shapes.row(room, 4, 4)[: len(seating.players)]):
        # People are larger than mascots, so that a child finds her own game by its faces.
        owner, player = seating.owner(seat), seating.players[seat]
        face = Vector2(cell.x + width / 2 - 1, cell.centery + 1)
        canvas.draw(people.face_of(canvas, owner, small if owner.mascot else large), face)
        if player is not owner:
            canvas.draw(people.face_of(canvas, player, 30), face + Vector2(-22, 21))
        if seat in winners:
            crown = face - Vector2(2, 24 if owner.mascot else 29)
            canvas.draw(canvas.svg("table/crown.svg", 0.45), crown, angle=-8)
        words = FRect(cell.x + width, cell.y + 5, cell.width - width, 60)
        who, points = shapes.column(words, 2, 0)
        text.write(canvas, own_name(owner), who if scores else who.move(0, 15), _NAME)
        if scores:
            text.write(canvas, number(scores[seat]), points, _SCORE)
