"""The table and the podium of a game that counts: its pearls, and what else it has won."""

from collections.abc import Callable
from dataclasses import replace

from okey.i18n import _, ngettext
from okey.play.session import TableSession
from okey.progress.results import Result, turns_taken
from okey.progress.stakes import PADS, Stakes
from okey.storage import Save
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.mascots import Mood
from okey_scenes.menus.podium import Podium
from okey_scenes.profile.career import Career
from okey_scenes.profile.daily import DailyPanel
from okey_scenes.profile.prizes import Prize
from okey_scenes.profile.wardrobe import look_sprite
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.scene import TableScene
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import STAGE, Canvas
from okey_scenes.ui.press_guard import SETTLING_SECONDS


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
        self._prizes: dict[int, Prize] = {}
        for seat, player in enumerate(self._seating.players):
            profile = self.app.store.profiles.owner(player)
            result = profile and next((r for r in profile.results if r.id == stakes.id), None)
            if profile and result:
                self._results[seat] = result
                self._prizes[seat] = Prize(self.app, profile, result.pearls)
        self._has_gifts = bool(self._gifts)

    def spoken(self) -> str:
        pearls = (
            ngettext(
                "{name}: {count} new pearl!", "{name}: {count} new pearls!", prize.pearls
            ).format(name=people.name_of(self._seating, seat), count=prize.pearls)
            for seat, prize in self._prizes.items()
            if prize.pearls
        )
        return joined(super().spoken(), self._news(), *pearls, self._gift_news())

    def buttons(self) -> list[Button]:
        first, home = super().buttons()
        if self._stakes.pad:
            first = replace(first, label=_("To the map"), action=self._to_map)
        elif self._stakes.day:
            first = replace(first, label=_("Try again"), action=self._to_daily)
        if not self._has_gifts:
            return [first, home]
        # The two stay where they are once the look is on, so that neither slides under the finger.
        boxes = shapes.row(first.box.union(home.box).inflate(330, 0), 3, 20)
        first, home = replace(first, box=boxes[0]), replace(home, box=boxes[2])
        if not self._gifts:
            return [first, home]
        look = next(iter(self._gifts.values())).shown_look
        wear = Button(
            "new look",
            boxes[1],
            _("Wear it!") if look.kind == "hat" else _("Use it!"),
            self._put_on,
            Look.GO,
            size=28,
            lit=True,
            picture=lambda canvas: look_sprite(canvas, look, 0.48),
        )
        return [replace(first, look=Look.PLAIN), wear, home]

    def breathe(self, seconds: float) -> None:
        super().breathe(seconds)
        for prize in self._prizes.values():
            prize.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, prize in self._prizes.items():
            prize.draw(canvas, self._top(seat))
        if news := " ".join(filter(None, (self._news(), self._gift_news()))):
            style = text.Style(24, theme.IVORY, bold=True)
            width = text.fit(news, style, 1100, 34, canvas.text_zoom).width
            strip = shapes.box_at((STAGE.centerx, 608), width + 48, 36)
            shapes.plate(canvas, strip, shapes.DARK)
            text.write(canvas, news, strip.inflate(-24, -2), style)

    @property
    def _gifts(self) -> dict[int, Prize]:
        return {seat: prize for seat, prize in self._prizes.items() if prize.looks}

    def _gift_news(self) -> str:
        titles = {prize.shown_look.title for prize in self._gifts.values()}
        if len(titles) > 1:
            return _("New looks for you all!")
        if titles:
            title = titles.pop()
            return _("A new look: {look}!").format(look=_(title))
        return _("It looks lovely!") if self._has_gifts else ""

    def _put_on(self) -> None:
        # The focus now passes to Play again, which a second OK is not meant for.
        self._settles_at = self.age + SETTLING_SECONDS
        self.app.audio.play("good")
        for seat, prize in self._gifts.items():
            prize.put_on()
            self._figures[seat].play(Mood.CHEER, seconds=3600)
            if not self.app.calm:
                self._cheer(seat, ("sparkle",))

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
