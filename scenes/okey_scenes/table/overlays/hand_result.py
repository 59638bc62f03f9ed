"""The end of a hand: the winner's rack turns over set by set, and the points fly to the sheet."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import _
from okey.play.verdict import headline, reason
from okey_scenes import people
from okey_scenes.mascots import portrait
from okey_scenes.panel import Panel
from okey_scenes.table.overlays.score_sheet import Charges, Sheet
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import Effects
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.tween import arch, between

_FIRST_TURN = 0.35
_ALL_TURNED = 1.6
_TURN_SECONDS = 0.3
_SETTLING_SECONDS = 0.4
_CELEBRATIONS = {
    (False, False): ("finish", ("petal",), 26),
    (True, False): ("finish_okey", ("sparkle",), 36),
    (False, True): ("finish_pairs", ("twins",), 32),
    (True, True): ("finish_both", ("sparkle", "twins", "petal"), 54),
}


class HandResultPanel(Panel):
    box = FRect(188, 196, 904, 518)
    dims = False

    def __init__(
        self,
        table: Table,
        go_on: Callable[[], None],
        pause: Callable[[], None],
        label: str = "",
        review: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(table.app)
        assert table.view.result is not None
        self._table, self._result, self._go_on = table, table.view.result, go_on
        self._stand = self.inside(68, 96, margin=22)
        # In 101 the winner's tiles are on the table already, and the room goes to the arithmetic.
        top, kind = (92, Charges) if self._result.charges else (226, Sheet)
        sheet = FRect(self._stand.x, self.box.y + top, self._stand.width, 434 - top)
        self._sheet = kind(table.view, table.session.seating, sheet, table.scores)
        self._effects = Effects()
        self._label, self._review, self._pause = label, review, pause
        self._names = people.names_at(table.session.seating)
        self._time = 0.0
        self._celebrate()

    @property
    def busy(self) -> bool:
        return self._time < _ALL_TURNED + 3

    @property
    def covers_the_felt(self) -> bool:
        return self.age > _FIRST_TURN

    @property
    def settled(self) -> bool:
        """Whether the scores have been up for long enough that a press is meant for them."""
        return self.age > _SETTLING_SECONDS

    def heading(self) -> str:
        return headline(self._table.view, *self._names)

    def buttons(self) -> list[Button]:
        label = self._label or (_("See who won") if self._table.view.winners else _("Next hand"))
        box = self.foot(width=260)[0].move(0, 8)
        buttons = [Button("next", box, label, self._go_on, Look.GO, 26)]
        if self._review and self._table.session.hand_record():
            hops = partial(portrait, name="hops", size=42)
            aside = FRect(self.box.x + 28, box.y, 210, box.height)
            buttons.append(Button("review", aside, _("Review"), self._review, picture=hops))
        return buttons

    def back(self) -> None:
        self._pause()

    def breathe(self, seconds: float) -> None:
        before, self._time = self._time, self._time + seconds * self.app.pace
        self._effects.update(seconds * self.app.pace)
        if any(before < self._turns_at(at) <= self._time for at in range(len(self._result.sets))):
            self.app.audio.play("flip")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        with canvas.mirrored(self.mirrored):
            self._effects.draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        reasons = FRect(self._stand.x, self._stand.bottom + 6, self._stand.width, 56)
        if self._result.charges:
            reasons = FRect(self._stand.x, self.box.y + 62, self._stand.width, 34)
        elif self._result.tile:
            with canvas.unmirrored(self._stand):
                self._draw_rack(canvas)
        else:
            back = tile_art.tile_sprite(canvas, None, None)
            for step in (-1, 0, 1):
                canvas.draw(back, self._stand.center + Vector2(62 * step, 4), angle=14 * step)
        text.write(canvas, reason(self._table.view, *self._names), reasons)
        self._sheet.draw(canvas)

    def _turns_at(self, at: int) -> float:
        return _FIRST_TURN + (_ALL_TURNED - _FIRST_TURN) * at / len(self._result.sets)

    def _draw_rack(self, canvas: Canvas) -> None:
        result, okey = self._result, self._table.okey
        stand = FRect(self._stand.topleft, (self._stand.width - 84, self._stand.height))
        shapes.plate(canvas, stand, Plate(theme.WOOD, radius=10, lip=12))
        centres, zoom = tile_art.spread(result.sets, stand.inflate(-20, 0).move(0, -4))
        for at, (tiles, places) in enumerate(zip(result.sets, centres, strict=True)):
            turn = between(self._time, self._turns_at(at), self._turns_at(at) + _TURN_SECONDS)
            for tile, place in zip(tiles, places, strict=True):
                lift = 0 if self.app.calm else 12 * arch(turn)
                tile_art.draw_lifted(canvas, tile, okey, place, zoom=zoom, height=lift, turn=turn)
        last = Vector2(self._stand.right - 38, self._stand.centery - 12)
        tile_art.draw_tile(canvas, result.tile, okey, last, zoom)
        label = shapes.box_at(last + Vector2(0, 48), 84, 24)
        text.write(canvas, _("Last tile"), label, text.Style(18, theme.SOFT_INK, bold=True))

    def _celebrate(self) -> None:
        result = self._result
        if result.finisher is None:
            self.app.audio.play("drawn")
        else:
            sound, arts, count = _CELEBRATIONS[result.with_okey, result.with_pairs]
            self.app.audio.play(sound)
            for corner in () if self.app.calm else (self.box.topleft, self.box.topright):
                self._effects.burst(arts, corner, count // 2, power=420)
        for seat, score in enumerate(result.scores):
            if change := score - self._table.scores[seat]:
                landed = partial(self._table.show_score, seat, score)
                end = self._sheet.total_box(seat).center
                delay = (_ALL_TURNED if result.sets else _FIRST_TURN) + 0.2 * seat
                self._effects.fly_points(change, self._stand.center, end, landed, delay)
