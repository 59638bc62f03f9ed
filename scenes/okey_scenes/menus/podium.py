"""The end of a game: everyone on a tree stump as high as their place."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from okey.engine import View
from okey.engine.scoring import places, side_scores
from okey.i18n import _, ngettext
from okey.mascots import HOST
from okey.play.seating import Seating
from okey.play.verdict import scores_aloud
from okey.words import number
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood
from okey_scenes.pond import Pond
from okey_scenes.pond_scene import PondScene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import STAGE, Canvas
from okey_scenes.ui.effects import PETALS, Effects
from okey_scenes.ui.input import Input
from okey_scenes.ui.press_guard import SETTLING_SECONDS, PressGuard
from okey_scenes.ui.tween import between, overshoot
from okey_scenes.ui.workshop import Steps

_WATER_LINE = 574
_TOPS = {1: 372, 2: 412, 3: 444, 4: 468}
_PITCH = 250
_STUMP_TOP = (110, 30)
_BURST_SECONDS = 3.5
_BUNTING = (-860, -500, 500, 860)


def preparing(app: App, seating: Seating) -> Steps[None]:
    pond = Pond(Podium.vista, app.evening)
    yield from app.ahead.lull()
    yield from app.ahead.rehearsing(pond.prepare)
    for player in seating.with_everyone_back().players:
        yield from app.ahead.rehearsing(people.puppet_of(app, player).warm)
    yield from app.ahead.rehearsing(lambda canvas: canvas.svg("podium.svg", anchor=_STUMP_TOP))


class Podium(PondScene):
    def __init__(
        self, app: App, view: View, seating: Seating, play_again: Callable[[], None]
    ) -> None:
        super().__init__(app)
        # A place is the person's, even if a mascot was looking after their seat at the end.
        seating = seating.with_everyone_back()
        self._view, self._seating, self._play_again = view, seating, play_again
        self._effects = Effects()
        self._next_burst = 0.7
        self._places = places(view.rules, view.scores)
        ranked = sorted(range(view.rules.players), key=self._places.__getitem__)
        self._order = [ranked[1], ranked[0], *ranked[2:]]
        self._guard, self._settles_at = PressGuard(), SETTLING_SECONDS
        self._figures = {
            seat: people.puppet_of(app, player, seed=seat)
            for seat, player in enumerate(seating.players)
        }
        for seat, figure in self._figures.items():
            figure.play(self._mood(seat), seconds=3600)
        app.audio.play("podium")
        app.ahead.do(app.routes.preparing_the_title())

    def buttons(self) -> list[Button]:
        again, home = shapes.row(FRect(320, 632, 640, 68), 2, 20)
        return [
            Button(
                "again", again, _("Play again"), self._play_again, Look.GO, 28, picture=icon("play")
            ),
            Button("home", home, _("Back to the pond"), self.back, picture=icon("home")),
        ]

    def spoken(self) -> str:
        totals = side_scores(self._view.rules, self._view.scores)
        names, _you = people.names_at(self._seating)
        return joined(self._headline(), self._second_line(), scores_aloud(names, totals))

    def handle(self, event: Input) -> None:
        if self._guard.lets(event, self.age > self._settles_at):
            super().handle(event)

    def back(self) -> None:
        self.app.go_home()

    def touch(self, event: Input) -> None:
        self.splash(event)

    def breathe(self, seconds: float) -> None:
        super().breathe(seconds)
        self._effects.update(seconds)
        if self._effects.flying:
            self.app.frame_rate.keep_smooth()
        for seat, figure in self._figures.items():
            figure.at = self._top(seat)
            figure.update(seconds, self.app.calm)
        if self.age > self._next_burst and not self.app.calm:
            self._next_burst += _BURST_SECONDS
            for seat in {*self._view.winners, *self._seating.people}:
                self._cheer(seat, ("petal", "sparkle") if seat in self._view.winners else PETALS)
            if self._a_person_won:
                self._effects.shower(PETALS, self.app.display.canvas.bounds, 24)

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        for seat in self._order:
            self._draw_place(canvas, seat)
        self._effects.draw(canvas)
        for across in _BUNTING:
            canvas.draw(canvas.svg("party/bunting.svg"), (STAGE.centerx + across, 44))
        banner = FRect(290, 10, 700, 104)
        shapes.plate(canvas, banner, shapes.PANEL)
        heading = banner.inflate(-40, -16).move(0, -3)
        if line := self._second_line():
            heading.height -= 30
            below = FRect(heading.x, heading.bottom - 2, heading.width, 32)
            text.write(canvas, line, below, text.Style(25, bold=True, clips=True))
        text.write(canvas, self._headline(), heading, text.Style(52, bold=True, clips=True))
        self.draw_buttons(canvas)

    @property
    def _a_person_won(self) -> bool:
        return any(seat in self._seating.people for seat in self._view.winners)

    def _mood(self, seat: int) -> Mood:
        """Only Pip or Shelly, last behind another mascot, is ever seen to mind."""
        mascot = self._seating.players[seat].mascot
        if seat in self._view.winners or (mascot == HOST and self._a_person_won):
            return Mood.CHEER
        if mascot is None:
            return Mood.WAVE
        minds = mascot != HOST and not self._a_person_won
        return Mood.LOSE if minds and self._places[seat] == max(self._places) else Mood.CLAP

    def _cheer(self, seat: int, arts: Sequence[str]) -> None:
        self._effects.burst(arts, self._top(seat) - Vector2(0, 170), 16, 360)

    def _second_line(self) -> str:
        early = _("The game ended early.") if self._view.ended_early else ""
        return f"{early} {self._kind_word()}".strip()

    def _kind_word(self) -> str:
        seating = self._seating
        others = [seat for seat in seating.people if seat not in self._view.winners]
        if len(others) > 1:
            return _("Well played, everyone!")
        if others == [seating.you]:
            return _("You played well!")
        names = [people.name_of(seating, seat) for seat in others]
        return _("Well played, {name}!").format(name=names[0]) if names else ""

    def _top(self, seat: int) -> Vector2:
        x = 640 + (self._order.index(seat) - (len(self._order) - 1) / 2) * _PITCH
        risen = 1 if self.app.calm else overshoot(between(self.age, 0.2, 1.0))
        return Vector2(x, _TOPS[4] + (_TOPS[self._places[seat]] - _TOPS[4]) * risen)

    def _draw_place(self, canvas: Canvas, seat: int) -> None:
        top, figure = self._top(seat), self._figures[seat]
        with canvas.above(_WATER_LINE):
            canvas.draw(canvas.svg("podium.svg", anchor=_STUMP_TOP), top)
        canvas.draw(canvas.svg("table/stump-foot.svg", anchor=(0, 0)), (top.x, _WATER_LINE))
        canvas.draw(canvas.svg("table/foot-shadow.svg"), top)
        figure.draw(canvas)
        if seat in self._view.winners:
            crown = figure.top_of_head - Vector2(0, 62 if figure.hat_in(canvas.outfit) else 22)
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
        if ahead := self._view.rules.head_start_of(seat):
            tag = shapes.box_at((top.x, sign.bottom + 13), 200, 28)
            shapes.plate(canvas, tag, shapes.Plate(theme.IVORY, radius=9, weight=2))
            line = _("Head start: {points}").format(points=ahead)
            text.write(canvas, line, tag.inflate(-8, 0), text.Style(18))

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
