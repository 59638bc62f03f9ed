"""Hops' offer of the next step, after a few wins."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from okey.i18n import _
from okey.play.names import own_name
from okey.play.seating import Player
from okey.progress.help_words import STEP_QUESTIONS
from okey.progress.next_steps import Step
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood, portrait
from okey_scenes.menus import help_art
from okey_scenes.menus.hops_asks import HopsAsks
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas


class NextStepOffer(HopsAsks):
    mood = Mood.CHEER

    def __init__(
        self, app: App, player: Player, step: Step, answered: Callable[[bool], None]
    ) -> None:
        super().__init__(app, player)
        self._step, self._answered = step, answered

    def heading(self) -> str:
        if self.player.name:
            return _("You are playing so well, {name}!").format(name=own_name(self.player))
        return _("You are playing so well!")

    def spoken(self) -> str:
        how = _("Press the tick for yes, or the cross for no.")
        return joined(self.heading(), _(STEP_QUESTIONS[self._step.name]), how)

    def buttons(self) -> list[Button]:
        # Well clear of the foot, where the finger that pressed Play again still is.
        no, yes = shapes.centred_row((self.box.centerx, self.box.y + 452), 2, (330, 96), 40)
        agree, decline = partial(self._answer, True), partial(self._answer, False)
        return [
            Button("no", no, _("No, thanks"), decline, size=30, picture=icon("cross", 1.8)),
            Button("yes", yes, _("Yes, let's try!"), agree, Look.GO, 30, picture=icon("tick", 1.8)),
            *super().buttons(),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        middle = self.middle
        question = FRect(middle.x, middle.y - 6, middle.width, 76)
        text.write(canvas, _(STEP_QUESTIONS[self._step.name]), question, text.Style(30))
        before, after = shapes.centred_row((middle.centerx, middle.y + 182), 2, (330, 200), 100)
        canvas.draw(icon("right", 2)(canvas), (middle.centerx, before.centery))
        self._draw_way(canvas, before, self._step.before)
        self._draw_way(canvas, after, self._step.after)
        note = _("You can change it at any time, in Help for me.")
        text.write(canvas, note, self.inside(530, 50), text.Style(22, theme.SOFT_INK))

    def _draw_way(self, canvas: Canvas, card: FRect, value: str | bool) -> None:
        """Hops with his help or the player alone, or else a mascot with its stars."""
        shapes.plate(canvas, card, shapes.CARD)
        if value is False:
            face, thing = people.face_of(canvas, self.player, 140), None
        elif value is True:
            face, thing = portrait(canvas, "hops", 130), self._step.field
        else:
            face, thing = portrait(canvas, "pip", 130), value
        canvas.draw(face, (card.centerx - 76, card.centery))
        beside = help_art.sprite(canvas, thing or "played", 130)
        canvas.draw(beside, (card.centerx + 80, card.centery))

    def _answer(self, taken: bool) -> None:
        self.app.pop()
        self._answered(taken)
