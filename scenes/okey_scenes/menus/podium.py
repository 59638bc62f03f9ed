"""The end of a game: everyone on a tree stump as high as their place."""

from collections.abc import Callable

from pygame import FRect, Vector2

from okey.engine import View
from okey.engine.scoring import places, side_scores
from okey.i18n import _, ngettext
from okey.play.seating import Seating
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.pond_scene import PondScene
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import Effects
from okey_scenes.ui.input import Input
from okey_scenes.ui.tween import between, overshoot

_WATER_LINE = 574
_TOPS = {1: 372, 2: 412, 3: 444, 4: 468}
_PITCH = 250
_STUMP_TOP = (110, 30)
_BURST_SECONDS = 3.5


class Podium(PondScene):
    def __init__(
        self, app: App, view: View, seating: Seating, play_again: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._view, self._seating, self._play_again = view, seating, play_again
        self._effects = Effects()
        self._next_burst = 0.7
        self._places = places(view.rules, view.scores)
        ranked = sorted(range(view.rules.players), key=self._places.__getitem__)
        self._order = [ranked[1], ranked[0], *ranked[2:]]
        self._puppets = {
            seat: Puppet(player.mascot, seed=seat)
            for seat, player in enumerate(seating.players)
            if player.mascot
        }
        for seat, puppet in self._puppets.items():
            if seat in view.winners:
                puppet.play(Mood.CHEER, seconds=3600)
            elif self._places[seat] == max(self._places):
                puppet.play(Mood.LOSE)
            else:
                puppet.play(Mood.WAVE, seconds=5)
        app.audio.play("podium")

    def buttons(self) -> list[Button]:
        again, home = shapes.row(FRect(350, 632, 580, 68), 2, 20)
        return [
            Button("again", again, _("Play again"), self._play_again, Look.GO, size=30),
            Button("home", home, _("Back to the pond"), self.back, size=26),
        ]

    def back(self) -> None:
        self.app.go_home()

    def touch(self, event: Input) -> None:
        self.splash(event)

    def breathe(self, seconds: float) -> None:
        super().breathe(seconds)
        self._effects.update(seconds)
        for seat, puppet in self._puppets.items():
            puppet.at = self._top(seat)
            puppet.update(seconds, self.app.calm)
        if self.age > self._next_burst and not self.app.calm:
            self._next_burst += _BURST_SECONDS
            for seat in self._view.winners:
                self._effects.burst(
                    ("petal", "sparkle"), self._top(seat) - Vector2(0, 170), 18, 360
                )

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        for seat in self._order:
            self._draw_place(canvas, seat)
        self._effects.draw(canvas)
        banner = FRect(290, 22, 700, 92)
        shapes.plate(canvas, banner, shapes.PANEL)
        heading = banner.inflate(-40, -16).move(0, -3)
        text.write(canvas, self._headline(), heading, text.Style(52, bold=True))
        self.draw_buttons(canvas)

    def _top(self, seat: int) -> Vector2:
        x = 640 + (self._order.index(seat) - (len(self._order) - 1) / 2) * _PITCH
        risen = 1 if self.app.calm else overshoot(between(self.age, 0.2, 1.0))
        return Vector2(x, _TOPS[4] + (_TOPS[self._places[seat]] - _TOPS[4]) * risen)

    def _draw_place(self, canvas: Canvas, seat: int) -> None:
        top, player = self._top(seat), self._seating.players[seat]
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip((0, 0, clip.width, canvas.to_pixels((0, _WATER_LINE)).y))
        canvas.draw(canvas.svg("podium.svg", anchor=_STUMP_TOP), top)
        canvas.surface.set_clip(clip)
        canvas.draw(canvas.svg("table/stump-foot.svg", anchor=(0, 0)), (top.x, _WATER_LINE))
        canvas.draw(canvas.svg("table/foot-shadow.svg"), top)
        if seat in self._puppets:
            self._puppets[seat].draw(canvas)
        else:
            canvas.draw(people.face_of(canvas, player, 166), top - Vector2(0, 77))
        if seat in self._view.winners:
            crown = top - Vector2(0, 212 if player.mascot else 172)
            canvas.draw(canvas.svg("table/crown.svg", 1.2), crown, angle=-8)
        sign = FRect(top.x - 100, top.y + 34, 200, 66)
        shapes.plate(canvas, sign, shapes.Plate(theme.MEDALS[self._places[seat]], lip=4))
        place = FRect(sign.x + 6, sign.y, 42, 62)
        text.write(canvas, str(self._places[seat]), place, text.Style(44, bold=True))
        name, score = shapes.column(FRect(sign.x + 50, sign.y + 4, 142, 56), 2, 0)
        text.write(
            canvas, people.name_of(self._seating, seat), name, text.Style(23, bold=True, clips=True)
        )
        points = side_scores(self._view.rules, self._view.scores)[seat]
        line = ngettext("{points} point", "{points} points", abs(points))
        text.write(canvas, line.format(points=number(points)), score, text.Style(20))

    def _headline(self) -> str:
        seating = self._seating
        winners = sorted(self._view.winners, key=lambda seat: seat != seating.you)
        names = [people.name_of(seating, seat) for seat in winners]
        yours = winners[0] == seating.you
        if len(winners) == 1:
            return _("You win!") if yours else _("{name} wins!").format(name=names[0])
        if len(winners) == 2:
            line = _("You and {other} win!") if yours else _("{name} and {other} win!")
            return line.format(name=names[0], other=names[1])
        return _("It's a shared win!")
