"""The party itself: the winners' animals, the cry, the ribbon, the petals and the fanfare."""

from functools import partial

from pygame import FRect, Vector2

from okey.i18n import _
from okey.play.verdict import headline, shared_by
from okey_scenes import people
from okey_scenes.table.party.backcloth import Backcloth
from okey_scenes.table.party.parade import Parade
from okey_scenes.table.reactions import people_who_won
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.canvas import STAGE, Canvas
from okey_scenes.ui.effects import PETALS, Effects
from okey_scenes.ui.tween import arch, between, overshoot, smooth

_SECONDS, _SECONDS_A_FEAT = 7.0, 1.5
_SKIPPED_FROM = 1.5
_SHOWER_SECONDS = 0.25
_RIBBON_RISEN = 1.0
_RIBBON = shapes.Plate(theme.PAPER, radius=22, lip=6)
_FIREWORKS = ((0.5, 0.42), (0.1, 0.3), (0.9, 0.3), (0.3, 0.2), (0.7, 0.2))


class Party:
    """It keeps the clock's time whatever the game's speed, as its fanfare does."""

    def __init__(self, table: Table) -> None:
        result, app = table.view.result, table.app
        assert result is not None and result.finisher is not None
        self._table, self._result = table, result
        self._time, self._name = 0.0, object()
        self._effects = Effects()
        self.parade = Parade(table, result.finisher)
        self._fireworks = [
            *["sparkle"] * (result.with_okey or result.in_one_turn),
            *["twins"] * result.with_pairs,
        ]
        self._feats = result.with_okey + result.with_pairs + result.in_one_turn
        winners = people_who_won(table)
        self._backcloth = backcloth = Backcloth(table, result, winners)
        self._felt, self._room, self.stars = backcloth.felt, backcloth.room, backcloth.stars
        table.cast.put_on_stage(*winners)
        app.audio.play("fanfare_grand" if self._feats else "fanfare")

    @property
    def may_be_skipped(self) -> bool:
        return self._time > _SKIPPED_FROM

    @property
    def over(self) -> bool:
        return self._time > self._seconds and not self._table.app.voice.speaking

    def spoken(self) -> str:
        return " ".join((_("Hooray!"), *self._lines()))

    def close(self) -> None:
        self._table.cast.put_on_stage()

    def update(self, seconds: float) -> None:
        app = self._table.app
        before, self._time = self._time, self._time + seconds
        self._effects.update(seconds)
        for star in self.stars.values():
            star.update(seconds, app.calm)
        for box in self.parade.bowing(before, self._time):
            app.audio.play("flip")
            if not app.calm:
                self._effects.burst(PETALS, box.midtop, 6, power=260)
        if not app.calm and self._time < self._seconds - 1:
            self._throw_petals(before)

    def light_the_felt(self, canvas: Canvas) -> None:
        self._backcloth.light_the_felt(canvas)

    def draw(self, canvas: Canvas) -> None:
        calm, time = self._table.app.calm, self._time
        self._backcloth.draw(canvas, time, calm)
        self._effects.draw(canvas)
        self._table.cast.draw_speech(canvas)
        # Only an input can change the language or the look of what has come to rest.
        look = self._name, self._table.app.inputs
        ribbon = partial(self._draw_ribbon, canvas)
        canvas.draw_again("ribbon", (look, min(time, _RIBBON_RISEN)), ribbon)
        parade = partial(self.parade.draw, canvas, time, calm)
        canvas.draw_again("parade", (look, min(time, self.parade.seconds)), parade)

    @property
    def _seconds(self) -> float:
        return _SECONDS + _SECONDS_A_FEAT * self._feats

    def _lines(self) -> list[str]:
        view, names = self._table.view, people.names_at(self._table.session.seating)
        lines = [headline(view, *names), shared_by(view, *names)]
        if self._result.in_one_turn:
            lines.insert(1, _("All in one turn!"))
        return [line for line in lines if line]

    def _throw_petals(self, before: float) -> None:
        bounds = self._table.app.display.canvas.bounds
        if int(self._time / _SHOWER_SECONDS) != int(before / _SHOWER_SECONDS):
            self._effects.shower((*PETALS, *self._fireworks), bounds, 3 + 2 * self._feats)
        if before < 0.3 <= self._time:
            for corner in (self._felt.bottomleft, self._felt.bottomright):
                self._effects.burst(PETALS, corner, 22, power=720)
        if self._fireworks and (count := int(self._time)) != int(before):
            across, down = _FIREWORKS[count % len(_FIREWORKS)]
            art = self._fireworks[count % len(self._fireworks)]
            self._effects.ring(art, (STAGE.width * across, STAGE.height * down), 14)

    def _draw_ribbon(self, canvas: Canvas) -> None:
        """The words, and at their end the tile that was thrown to finish."""
        calm, (first, *more) = self._table.app.calm, self._lines()
        box = FRect(self._room.x, self._room.bottom - 100, self._room.width - 56, 84)
        risen = 1 if calm else overshoot(between(self._time, 0.6, _RIBBON_RISEN))
        if risen > 0:
            box.y += 24 * (1 - risen)
            shapes.plate(canvas, box, _RIBBON)
            words = FRect(box.x + 14, box.y + 11, box.width - 50, 56)
            if more:
                below = FRect(words.x, box.bottom - 39, words.width, 30)
                words = FRect(words.x, box.y + 4, words.width, 44)
                text.write(canvas, " ".join(more), below, text.Style(22, bold=True, clips=True))
            text.write(canvas, first, words, text.Style(44, bold=True, clips=True))
        way = 1 if calm else smooth(between(self._time, 0.1, 0.9))
        rest = Vector2(self._room.right - 40, self._room.bottom - 60)
        assert self._result.finisher is not None
        landed = self._table.layout.finishing_place(self._result.finisher)
        place = Vector2(landed.center).lerp(rest, way)
        place.y -= 40 * arch(way)
        zoom = 1.45 if self._result.with_okey else 1.2
        tile = tile_art.tile_sprite(canvas, self._result.tile, self._table.okey, zoom)
        canvas.draw(tile, place, angle=9)
