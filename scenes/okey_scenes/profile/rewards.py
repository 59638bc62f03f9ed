"""The table and the podium of a game that counts: its pearls, and what else it has won."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect, Vector2

from okey.i18n import _, ngettext
from okey.play.session import TableSession
from okey.progress.looks import Look, unlocked_between
from okey.progress.results import Result, turns_taken
from okey.progress.stakes import PADS, Stakes
from okey.storage import Save
from okey_scenes.app import App
from okey_scenes.menus.podium import Podium
from okey_scenes.profile.career import Career
from okey_scenes.profile.daily import DailyPanel
from okey_scenes.profile.wardrobe import Wardrobe, look_sprite
from okey_scenes.table.scene import TableScene
from okey_scenes.table.state import Table
from okey_scenes.ui import button, shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.effects import signed
from okey_scenes.ui.tween import between


class CountedTable(TableScene):
    def __init__(
        self, app: App, session: TableSession, save: Save, play_again: Callable[[], None]
    ) -> None:
        assert save.stakes is not None
        super().__init__(app, session, save, play_again)
        self._save, self._stakes = save, save.stakes

    def corner(self) -> str:
        if not self._stakes.day:
            return super().corner()
        line = _("Turns: {taken} / {par}")
        return line.format(taken=turns_taken(self._save.record, 0), par=self._stakes.par)

    def podium(self) -> Podium:
        # Closing the save is what counts the game.
        self.table.close()
        return Rewards(self.table, self._stakes, self._play_again)


class Rewards(Podium):
    def __init__(self, table: Table, stakes: Stakes, play_again: Callable[[], None]) -> None:
        super().__init__(table.app, table.view, table.session.seating, play_again)
        self._stakes = stakes
        self._results: dict[int, Result] = {}
        self._unlocked: tuple[str, Look] | None = None
        for seat, player in enumerate(self._seating.players):
            profile = self.app.store.profiles.owner(player)
            result = profile and next((r for r in profile.results if r.id == stakes.id), None)
            if profile and result:
                self._results[seat] = result
                if looks := unlocked_between(profile.pearls - result.pearls, profile.pearls):
                    self._unlocked = self._unlocked or (profile.id, looks[-1])

    def buttons(self) -> list[Button]:
        first, home = super().buttons()
        if self._stakes.pad:
            first = replace(first, label=_("To the map"), action=self._to_map)
        elif self._stakes.day:
            first = replace(first, label=_("Try again"), action=self._to_daily)
        if self._unlocked is None:
            return [first, home]
        look = self._unlocked[1]
        boxes = shapes.row(first.box.union(home.box).inflate(300, 0), 3, 20)
        new = Button(
            "new look",
            boxes[2],
            _("A new look!"),
            self._to_wardrobe,
            button.Look.CHOSEN,
            lit=True,
            picture=lambda canvas: look_sprite(canvas, look, 0.48),
        )
        return [replace(first, box=boxes[0]), replace(home, box=boxes[1]), new]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        shown = 1 if self.app.calm else between(self.age, 1, 1.3)
        for seat, result in self._results.items():
            if result.pearls:
                chip = shapes.box_at(self._top(seat) + Vector2(84, 8), 104, 42)
                shapes.plate(canvas, chip, shapes.BUBBLE, shown)
                pearl = canvas.svg("progress/pearl.svg", 0.85)
                canvas.draw(pearl, (chip.x + 24, chip.centery), alpha=shown)
                count = FRect(chip.x + 42, chip.y, 56, chip.height)
                text.write(canvas, signed(result.pearls), count, text.Style(24, bold=True), shown)
        if news := self._news():
            strip = FRect(240, 582, 800, 42)
            shapes.plate(canvas, strip, shapes.DARK)
            text.write(canvas, news, strip.inflate(-24, 0), text.Style(24, theme.IVORY, bold=True))

    def _news(self) -> str:
        result = self._results.get(0)
        if result is None or not (result.pad or result.day):
            return ""
        if result.day:
            return _daily_news(result.turns, self._stakes.par)
        if not result.won:
            return _("This lily pad is still waiting for you.")
        if result.pad == PADS:
            return _("You have crossed the whole pond!")
        return _("Lily pad {number} is yours!").format(number=result.pad)

    def _to_map(self) -> None:
        rules, result = self._view.rules, self._results.get(0)
        partner = self._seating.players[2].mascot if rules.teams else None
        self.app.go_home()
        self.app.push(Career(self.app, rules.game, partner, advance=bool(result and result.won)))

    def _to_daily(self) -> None:
        self.app.go_home()
        self.app.push(DailyPanel(self.app))

    def _to_wardrobe(self) -> None:
        if self._unlocked:
            profile, look = self._unlocked
            self.app.store.profiles.choose(profile)
            self.app.push(Wardrobe(self.app, look))


def _daily_news(turns: int, par: int) -> str:
    if not turns:
        return _("You did not finish the daily deal this time.")
    if turns == par:
        return _("You finished as fast as Hard did!")
    if turns < par:
        line = ngettext(
            "You beat Hard by {count} turn!", "You beat Hard by {count} turns!", par - turns
        )
    else:
        line = ngettext(
            "Hard was {count} turn faster.", "Hard was {count} turns faster.", turns - par
        )
    return line.format(count=abs(par - turns))
