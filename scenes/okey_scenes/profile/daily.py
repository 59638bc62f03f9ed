"""The invitation to today's deal."""

from datetime import date
from functools import partial

from pygame import FRect

from okey.i18n import N_, _, ngettext
from okey.play.record import Record
from okey.play.seating import Seating
from okey.progress import daily
from okey.progress.stakes import Stakes
from okey_scenes.app import App
from okey_scenes.menus.welcome import welcome_to_match
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas


class DailyPanel(Panel):
    title = N_("Daily deal")
    box = FRect(230, 140, 820, 420)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        record, seating, stakes = self._game()
        self._begun_on = stakes.day if app.store.under_way(record.rules, seating, stakes) else ""

    def spoken(self) -> str:
        return joined(self.heading(), self._goal(), self._so_far())

    def buttons(self) -> list[Button]:
        back, go = self.foot(2, 260)
        name, label = "play", _("Try again") if self._tries else _("Play")
        if self._under_way:
            name, label = "continue", _("Continue")
        play = partial(welcome_to_match, self.app, partial(self.app.routes.offer, self._game))
        return [
            self.back_button(back, "done"),
            Button(name, go, label, play, Look.GO, 30),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        x, y = self.box.x + 130, self.box.y + 194
        canvas.draw(canvas.svg("progress/calendar.svg", 1.7), (x, y))
        day = FRect(x - 60, y - 22, 120, 84)
        text.write(canvas, str(date.today().day), day, text.Style(68, bold=True))
        if (best := self._best) and best < self._daily.par:
            canvas.draw(canvas.svg("progress/star.svg", 1.6), (x + 70, y + 70), angle=12)
        room = FRect(self.box.x + 250, self.box.y + 86, 534, 116)
        style = text.Style(28, bold=True, align="left")
        text.write(canvas, self._goal(), room, style)
        style = text.Style(22, theme.SOFT_INK, align="left")
        text.write(canvas, self._so_far(), room.move(0, room.height), style)

    @property
    def _daily(self) -> daily.Daily:
        """Asked for afresh, as the panel may be left open over midnight."""
        return daily.daily_for(date.today())

    @property
    def _under_way(self) -> bool:
        return self._begun_on == self._daily.day

    @property
    def _tries(self) -> list[int]:
        return daily.tries(self.app.store.profiles.current, self._daily.day)

    @property
    def _best(self) -> int | None:
        return daily.best_try(self.app.store.profiles.current, self._daily.day)

    def _goal(self) -> str:
        goal = ngettext(
            "A Hard mascot finished this hand in {count} turn. Can you do it in fewer?",
            "A Hard mascot finished this hand in {count} turns. Can you do it in fewer?",
            self._daily.par,
        )
        return goal.format(count=self._daily.par)

    def _so_far(self) -> str:
        if self._under_way:
            return _("Your game is waiting where you left it.")
        if best := self._best:
            line = ngettext(
                "Your best today is {count} turn. Only the first try wins pearls.",
                "Your best today is {count} turns. Only the first try wins pearls.",
                best,
            )
            return line.format(count=best)
        if self._tries:
            return _("You have not finished it yet. Only the first try wins pearls.")
        return _("Everyone gets the same tiles today, and new ones tomorrow.")

    def _game(self) -> tuple[Record, Seating, Stakes]:
        today = self._daily
        seating = daily.daily_seating(self.app.store.profiles.me)
        stakes = Stakes(day=today.day, par=today.par)
        return Record(daily.RULES, (today.deal,)), seating, stakes
