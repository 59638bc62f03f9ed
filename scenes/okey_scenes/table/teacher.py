"""Hops as the teacher: his bubble, and the arrows that point at what he means."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from okey_scenes.mascots import Mood, portrait
from okey_scenes.table.table import Table, Teaching
from okey_scenes.ui import shapes, theme
from okey_scenes.ui.bubble import draw_bubble
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.tween import pulse

_PORTRAIT = 84


class Teacher:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._taught: Teaching | None = None

    def update(self, targets: Sequence[FRect]) -> None:
        table, teaching = self._table, self._table.teaching
        if teaching == self._taught:
            return
        self._taught = teaching
        seat = table.cast.seat_of("hops")
        if teaching:
            table.cast.speech = None
            table.app.audio.play("hops")
        if seat is None:
            return
        hops = table.cast.puppets[seat]
        if teaching:
            hops.speak(min(3, len(teaching.words) / 35))
        if teaching and targets:
            hops.play(Mood.POINT, target=targets[0].center)
            hops.look_at(targets[0].center)
        elif hops.mood is Mood.POINT:
            hops.play(Mood.IDLE)

    def draw(self, canvas: Canvas, targets: Sequence[FRect]) -> None:
        table = self._table
        if table.teaching is None:
            return
        room = table.layout["teacher"]
        seat = table.cast.seat_of("hops")
        if seat is not None and table.layout.side(seat) == "top":
            mouth = table.cast.mouth(seat)
        else:
            mouth = room.midleft + Vector2(_PORTRAIT / 2, 0)
            canvas.draw(portrait(canvas, "hops", _PORTRAIT), mouth)
            room = FRect(room.x + _PORTRAIT + 18, room.y, room.width - _PORTRAIT - 18, room.height)
        draw_bubble(canvas, table.teaching.words, room, mouth)
        bob = 0 if table.app.calm else 9 * pulse(table.app.time, 0.9)
        for box in targets:
            shapes.glow(canvas, box, theme.WHITE)
        if targets:
            tip = targets[0].midtop - Vector2(0, 2 + bob)
            canvas.draw(canvas.svg("table/pointer.svg", 0.85, anchor=(0, 0)), tip)
