"""What stands on the felt at a party: the rays, the bunting, the cry and the winners' animals."""

from pygame import FRect

from okey.engine import HandResult
from okey_scenes import people
from okey_scenes.mascots import Mood
from okey_scenes.table.party.letters import Letters
from okey_scenes.table.state import Table
from okey_scenes.ui.canvas import Canvas, read_art
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.workshop import Steps

_FELT_TOP = 196
_RAYS_HEIGHT = 336
_STANDING = {1: (1.45, (146,), 296), 2: (1.1, (100, 256), 356)}
"""For one winner and for two: their zoom, their places, and how much of the felt they take."""


class Backcloth:
    def __init__(self, table: Table, result: HandResult, winners: list[int]) -> None:
        app, rack, players = table.app, table.layout.rack, table.session.seating.players
        self._ahead = app.ahead
        zoom, insets, taken = _STANDING[len(winners)]
        self.felt = FRect(rack.x, _FELT_TOP, rack.width, rack.top - _FELT_TOP)
        self._floor = self.felt.union(rack)
        self.room = FRect(rack.x + taken, _FELT_TOP, rack.width - taken - 22, self.felt.height)
        """What the animals leave of the felt."""
        self.stars = {
            seat: people.puppet_of(app, players[seat], (rack.x + inset, rack.top - 8), zoom, seat)
            for seat, inset in zip(winners, insets, strict=True)
        }
        for star in self.stars.values():
            star.play(Mood.CHEER, seconds=3600)
        letters = FRect(self.room.x, self.room.bottom - 280, self.room.width, 170)
        self._letters = Letters(letters, golden=result.with_okey)
        self._rays = "okey" if result.with_okey else "pairs" if result.with_pairs else "plain"

    def prepare(self, canvas: Canvas) -> None:
        self.light_the_felt(canvas)
        self.draw(canvas, 0, calm=True)
        for star in self.stars.values():
            star.warm(canvas)

    def light_the_felt(self, canvas: Canvas) -> None:
        """Drawn with the table's furniture, before anything that moves."""
        felt = self.felt
        light = canvas.cached(("rays", self._rays, felt.height), lambda: self._light(canvas))
        canvas.draw(light, felt.center)
        with canvas.within(self._ahead.allowance):
            canvas.flatten(self._floor)

    def draw(self, canvas: Canvas, time: float, calm: bool) -> None:
        felt = self.felt
        for side in (-1, 1):
            at = felt.centerx + side * 274, felt.top + 14
            canvas.draw(canvas.svg("party/bunting.svg"), at)
        self._letters.draw(canvas, time, calm)
        for star in self.stars.values():
            canvas.draw(canvas.svg("party/blossoms.svg", 1 / len(self.stars) ** 0.6), star.at)
            star.draw(canvas)

    def _light(self, canvas: Canvas) -> Steps[Sprite]:
        light = yield from canvas.cut_out(read_art(f"party/rays-{self._rays}.svg"))
        yield
        stretch = self.felt.height / _RAYS_HEIGHT
        if abs(stretch - 1) < 0.01:
            return light
        yield from canvas.room_for(light.surface.size)
        return light.stretched(1, stretch)
