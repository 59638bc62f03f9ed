"""The lily-pad curtain between two people's turns. Behind it the table shows no rack at all."""

from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from pygame import FRect, Vector2

from okey.i18n import _
from okey.play.names import own_name
from okey_scenes import people
from okey_scenes.scene import Scene
from okey_scenes.table.overlays.pause import Pause
from okey_scenes.table.overlays.recap import (
    PENALTY_LINE,
    draw_penalties,
    draw_recap,
    penalties_missed,
    recap,
)
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, menu_button
from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.input import Input, Key, Press
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import between, smooth
from okey_scenes.ui.workshop import Steps

QUIET_SECONDS = 1.0
"""Nothing must be pressed for this long before the button works, so no stray click lifts it."""
_SWISH_SECONDS = 0.45
_PAD_PITCH = 170
_PAD_ANGLES = (0, 70, 150, 215, 290)


class Curtain(Scene):
    see_through = True

    def __init__(self, table: Table, seat: int, lift: Callable[[], None]) -> None:
        super().__init__(table.app)
        self._table, self._seat, self._lift = table, seat, lift
        self._player = table.session.seating.players[seat]
        self._to_play = table.view.turn == seat
        """False for someone who opened the menu after their throw, and has missed nothing."""
        self._turns = recap(table.view, seat) if self._to_play else []
        self._quiet = 0.0
        self._lifted_at: float | None = None
        self._missed = penalties_missed(table.view, seat) if self._to_play else ()
        told = 62 * len(self._turns) + 34 * bool(self._turns) + PENALTY_LINE * len(self._missed)
        self._box = shapes.box_at((640, 360), 760, 290 + told)
        self.app.audio.play("curtain")

    @property
    def busy(self) -> bool:
        return self._closed < 1

    @property
    def hides_all(self) -> bool:
        return self._closed == 1

    @property
    def ready(self) -> bool:
        return self._quiet >= QUIET_SECONDS

    def buttons(self) -> list[Button]:
        if self._lifted_at is not None:
            return []
        name = own_name(self._player)
        box = shapes.box_at((640, self._box.bottom - 64), 560, 68)
        label = _("I am {name}: show my tiles").format(name=name)
        look = Look.GO if self.ready else Look.RESTING
        face = partial(people.face_of, player=self._player, size=54)
        menu = self.seen(self._table.layout["menu"])
        return [
            Button("lift", box, label, self._begin_lifting, look, 28, self.ready, picture=face),
            menu_button(menu, self.back),
        ]

    def first_focus(self) -> Hashable:
        return "lift"

    def spoken(self) -> str:
        return "\n".join([self._heading(), _("Everyone else, look away!")])

    def back(self) -> None:
        if self._lifted_at is None:
            self.app.push(Pause(self._table))

    def handle(self, event: Input) -> None:
        pressed = isinstance(event, Press) or event is Key.OK
        on_menu = isinstance(event, Press) and self._table.layout["menu"].collidepoint(event.at)
        if pressed and not on_menu and not self.ready:
            self._quiet = 0
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        self._quiet += seconds
        if self.age - seconds < _SWISH_SECONDS <= self.age:
            self.arrive()
        if self._lifted_at is None:
            if self._closed == 1 and self._table.layout.bottom != self._seat:
                self._table.look_from(None, turn_to=self._seat)
        elif self._closed == 0:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        closed = self._closed
        with canvas.within(None):
            both = halves(canvas)
        if closed == 1:
            canvas.fill(theme.DEEP_WATER)
        for side, half in both.items():
            if self.app.calm:
                canvas.draw(half if closed == 1 else half.faded(closed), (640, 360))
            else:
                away = (1 - smooth(closed)) * (canvas.bounds.width / 2 + _PAD_PITCH * 1.5)
                canvas.draw(half, (640 + side * away, 360))
        if closed == 1:
            with canvas.mirrored(self.mirrored):
                self._draw_card(canvas)

    def _heading(self) -> str:
        name = own_name(self._player)
        return _("Pass to {name}").format(name=name) if self._to_play else name

    def _draw_card(self, canvas: Canvas) -> None:
        box, seating = self._box, self._table.session.seating
        shapes.plate(canvas, box, shapes.PANEL)
        canvas.draw(people.face_of(canvas, self._player, 130), (box.x + 104, box.y + 92))
        left = text.Style(52, bold=True, align="left")
        text.write(canvas, self._heading(), FRect(box.x + 190, box.y + 34, 540, 72), left)
        away_line = FRect(box.x + 192, box.y + 106, 540, 36)
        text.write(canvas, _("Everyone else, look away!"), away_line, text.PROSE)
        room = FRect(box.x + 28, box.y + 168, box.width - 56, 34 + 62 * len(self._turns))
        draw_recap(canvas, self._turns, seating, self._table.okey, room)
        draw_penalties(canvas, self._missed, seating, room.move(0, room.height + 6))
        self.draw_buttons(canvas)

    @property
    def _closed(self) -> float:
        if self._lifted_at is None:
            return between(self.age, 0, _SWISH_SECONDS)
        return 1 - between(self.age - self._lifted_at, 0, _SWISH_SECONDS)

    def _begin_lifting(self) -> None:
        self._lifted_at = self.age
        self.app.audio.play("curtain")
        self._lift()


def halves(canvas: Canvas) -> dict[int, Sprite]:
    return {
        side: canvas.cached(("curtain", side), partial(_half, canvas, side)) for side in (-1, 1)
    }


def _half(canvas: Canvas, side: int) -> Steps[Sprite]:
    """Overlapping pads from the middle of the window to one edge, anchored at the middle."""
    reach = Vector2(canvas.bounds.size) / 2
    yield from canvas.room_for((canvas.size[0] * 2 // 3, canvas.size[1]))
    surface = canvas.blank((reach.x + _PAD_PITCH * 1.3, 2 * reach.y + 2))
    inner = _PAD_PITCH * 1.3 * canvas.scale
    half = Sprite(surface, (inner if side > 0 else surface.width - inner, surface.height / 2))
    edge = half.anchor[0]
    surface.fill(
        theme.DEEP_WATER, (edge if side > 0 else 0, 0, surface.width - inner + 1, surface.height)
    )
    random = Random(side)
    yield
    pad, pads = (yield from canvas.cut_out(read_art("curtain.svg"), 0.9)), []
    for angle in _PAD_ANGLES:
        yield
        pads.append(pad.turned(angle))
    rows = int(reach.y // _PAD_PITCH) + 1
    places = [
        (side * (across + 0.5 * (down % 2)) * _PAD_PITCH, down * _PAD_PITCH)
        for across in range(int(reach.x // _PAD_PITCH) + 2)
        for down in range(-rows, rows + 1)
    ]
    for x, y in random.sample(places, len(places)):
        yield
        jitter = Vector2(random.uniform(-22, 22), random.uniform(-22, 22))
        half.stamp(random.choice(pads), *((Vector2(x, y) + jitter) * canvas.scale))
    return half
