"""The end of a lesson: its pearls roll towards the next look, which one press puts on."""

from collections.abc import Callable

from pygame import FRect, Vector2

from okey.engine import parse_tiles
from okey.i18n import N_, _, ngettext
from okey.play.lessons import PICTURED_OKEY, Lesson
from okey.progress import looks
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood, Puppet
from okey_scenes.panel import Panel
from okey_scenes.profile.wardrobe import look_sprite
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme, tile_art
from okey_scenes.ui.button import Button, Look, art, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import Effects, signed
from okey_scenes.ui.sprite import Sprite
from okey_scenes.ui.tween import arch, between, smooth

_FIRST_PEARL, _BETWEEN_PEARLS, _FLIGHT = 0.7, 0.13, 0.55
_TRACK = shapes.Plate(theme.SAND, radius=14)
_FILLED = shapes.Plate(theme.WATER, radius=14)


class Reward(Panel):
    title = N_("Well done!")
    box = shapes.box_at((640, 356), 920, 540)

    def __init__(
        self,
        app: App,
        lesson: Lesson,
        pearls_before: int,
        onward: tuple[str, Callable[[], None]],
        leave: Callable[[], None],
    ) -> None:
        """`onward` is the label and the action of the button that goes on."""
        super().__init__(app)
        self._lesson, self._before, self._onward, self._leave = lesson, pearls_before, onward, leave
        pearls = app.store.profiles.current.pearls
        self.earned = pearls - pearls_before
        self.unlocked = next(reversed(looks.unlocked_between(pearls_before, pearls)), None)
        self._aim = self.unlocked or looks.next_look(pearls)
        self._meter = FRect(self.box.x + 250, self.box.y + 332, 420, 30)
        feet = self.box.y + 280
        self._figures = (
            Puppet("hops", (self.box.x + 130, feet)),
            people.puppet_of(app, app.store.profiles.me, (self.box.right - 130, feet)),
        )
        self._effects = Effects()
        self._landed = 0
        self._cheer("finish")

    @property
    def busy(self) -> bool:
        return self.age < 5

    def spoken(self) -> str:
        if self._is_worn:
            return _("It looks lovely! Press the gold button to go on.")
        ask = _("Press the gold button to go on.")
        if self.unlocked:
            ask = _("Press the gold button to try it on!")
        return joined(self.heading(), _(self._lesson.learnt), self._news(), ask)

    def buttons(self) -> list[Button]:
        left, middle, right = self.foot(3, 270)
        label, go_on = self._onward
        to_wear = self.unlocked is not None and not self._is_worn
        buttons = [
            Button(
                "onward", right, label, go_on, Look.PLAIN if to_wear else Look.GO, picture=_arrow
            ),
            Button(
                "lessons",
                left,
                _("All lessons"),
                self._leave,
                picture=art("lessons/cards"),
            ),
        ]
        if look := self.unlocked:
            buttons.append(
                Button(
                    "wear",
                    middle,
                    _("Wear it!") if look.kind == "hat" else _("Use it!"),
                    self._wear,
                    Look.GO if to_wear else Look.CHOSEN,
                    lit=to_wear,
                    picture=(lambda canvas: look_sprite(canvas, look, 0.48))
                    if to_wear
                    else icon("tick"),
                )
            )
        return buttons

    def back(self) -> None:
        self._leave()

    def touch(self, event: object) -> None:
        """A stray press beside the panel must not end the lessons."""

    def breathe(self, seconds: float) -> None:
        self._effects.update(seconds)
        for figure in self._figures:
            figure.update(seconds, self.app.calm)
        landed = sum(self._flown(pearl) == 1 for pearl in range(self.earned))
        if landed > self._landed:
            self._landed = landed
            self.app.audio.play("point")
            if landed == self.earned and self.unlocked:
                self._cheer("show")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        lesson, box = self._lesson, self.box
        for figure in self._figures:
            with canvas.unmirrored(shapes.box_at(figure.at, 2, 2)):
                figure.draw(canvas)
        picture = tile_art.strip(canvas, parse_tiles(lesson.picture), PICTURED_OKEY, 1)
        canvas.draw(picture, (box.centerx, box.y + 124))
        text.write(canvas, _(lesson.learnt), shapes.box_at((box.centerx, box.y + 226), 400, 116))
        self._draw_meter(canvas)
        text.write(canvas, self._news(), self.inside(388, 56), text.Style(24, bold=True))

    def _draw_meter(self, canvas: Canvas) -> None:
        meter, count = self._meter, self._before + self._landed
        pearl = canvas.svg("progress/pearl.svg", 1.3)
        shapes.plate(canvas, meter, _TRACK)
        share = min(1, count / self._aim.pearls) if self._aim else 1
        tip = Vector2(meter.x + max(meter.height, meter.width * share), meter.centery)
        if count:
            shapes.plate(canvas, FRect(meter.topleft, (tip.x - meter.x, meter.height)), _FILLED)
        canvas.draw(pearl, (meter.x - 110, meter.centery))
        number = shapes.box_at((meter.x - 46, meter.centery), 80, 44)
        text.write(canvas, str(count), number, text.Style(32, bold=True))
        if self._aim:
            at = Vector2(meter.right + 70, meter.centery - 6)
            canvas.draw(look_sprite(canvas, self._aim, 0.8), at, alpha=1 if share == 1 else 0.6)
            if share < 1:
                canvas.draw(canvas.svg("progress/lock.svg", 0.8), at + Vector2(30, 22))
        if self._landed:
            gain = shapes.box_at((tip.x - 14, meter.y - 22), 80, 36)
            text.write(canvas, signed(self._landed), gain, text.Style(28, theme.DEEP_LEAF, True))
        for way in map(self._flown, range(self.earned)):
            if 0 < way < 1:
                at = self._figures[0].hand.lerp(tip, smooth(way)) - Vector2(0, 90 * arch(way))
                canvas.draw(pearl, at)

    def _flown(self, pearl: int) -> float:
        start = _FIRST_PEARL + pearl * _BETWEEN_PEARLS
        return 1 if self.app.calm else between(self.age, start, start + _FLIGHT)

    def _news(self) -> str:
        if self.unlocked:
            return _("Your pearls have opened a new look: {look}").format(
                look=_(self.unlocked.title)
            )
        if not self.earned:
            return _("You have this lesson's pearls already.")
        line = ngettext("You win {count} pearl!", "You win {count} pearls!", self.earned)
        return line.format(count=self.earned)

    @property
    def _place(self) -> str:
        assert self.unlocked is not None
        return "animal" if self.unlocked.kind == "hat" else self.unlocked.kind

    @property
    def _is_worn(self) -> bool:
        outfit = self.app.store.profiles.current.outfit
        return self.unlocked is not None and getattr(outfit, self._place) == self.unlocked.name

    def _wear(self) -> None:
        assert self.unlocked is not None
        self.app.store.profiles.wear(self._place, self.unlocked.name)
        self.focus = "onward"
        self._cheer("hops_happy")

    def _cheer(self, sound: str) -> None:
        self.app.audio.play(sound)
        for figure in self._figures:
            figure.play(Mood.CHEER, seconds=3)
            if not self.app.calm:
                self._effects.burst(("petal", "sparkle"), figure.box.midtop, 16, 420)


def _arrow(canvas: Canvas) -> Sprite:
    return canvas.posed(canvas.svg("lessons/next.svg", 0.8), angle=180 * canvas.is_mirrored)
