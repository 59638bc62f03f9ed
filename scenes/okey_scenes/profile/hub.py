"""My pond: who is playing, their pearls, and the way to all that is theirs."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from okey.i18n import N_, _, ngettext
from okey.play.names import own_name
from okey.progress.looks import next_look
from okey_scenes import people
from okey_scenes.panel import Panel
from okey_scenes.profile.career import Career
from okey_scenes.profile.daily import DailyPanel
from okey_scenes.profile.leaderboard import Leaderboard
from okey_scenes.profile.players import Players
from okey_scenes.profile.statistics import StatisticsPanel
from okey_scenes.profile.wardrobe import Wardrobe
from okey_scenes.replay.past_games import PastGames
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button
from okey_scenes.ui.canvas import Canvas

Entry = tuple[str, str, str, float, Callable[[], object]]


class MyPond(Panel):
    title = N_("My pond")
    box = FRect(160, 30, 960, 660)
    still = True

    def spoken(self) -> str:
        profile = self.app.store.profiles.current
        purse = _pearls(profile.pearls), _next_goal(profile.pearls)
        return joined(self.heading(), own_name(profile.player), *purse)

    def buttons(self) -> list[Button]:
        entries = [
            Button(name, card, "", action, spoken=label)
            for (name, label, _art, _zoom, action), card in self._entries()
        ]
        change = FRect(self.box.right - 272, self.box.y + 104, 228, 56)
        return [
            *entries,
            Button("players", change, _("Players"), self.app.opener(Players)),
            self.back_button(name="done"),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        profile = self.app.store.profiles.current
        card = self.inside(76, 112)
        shapes.plate(canvas, card, shapes.CARD)
        canvas.draw(people.face_of(canvas, profile.player, 96), (card.x + 62, card.centery))
        name = FRect(card.x + 124, card.y + 10, 280, 50)
        style = text.Style(34, bold=True, align="left", clips=True)
        text.write(canvas, own_name(profile.player), name, style)
        canvas.draw(canvas.svg("progress/pearl.svg"), (name.right + 30, name.centery))
        purse = FRect(name.right + 54, name.y, 190, name.height)
        style = text.Style(28, bold=True, align="left")
        text.write(canvas, _pearls(profile.pearls), purse, style)
        goal = FRect(name.x, name.bottom, 524, 46)
        style = text.Style(20, theme.SOFT_INK, align="left")
        text.write(canvas, _next_goal(profile.pearls), goal, style)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        for (name, label, art, zoom, _action), card in self._entries():
            canvas.draw(canvas.svg(art, zoom), (card.centerx, card.y + 62))
            if name == "daily":
                day = shapes.box_at((card.centerx, card.y + 72), 60, 46)
                text.write(canvas, str(date.today().day), day, text.Style(36, bold=True))
            line = FRect(card.x + 10, card.bottom - 56, card.width - 20, 44)
            text.write(canvas, label, line, text.Style(26, bold=True))

    def _entries(self) -> list[tuple[Entry, FRect]]:
        opens = self.app.opener
        entries: list[Entry] = [
            ("career", _("Career"), "pond/lotus.svg", 1.1, opens(Career)),
            ("daily", _("Daily deal"), "progress/calendar.svg", 0.85, opens(DailyPanel)),
            ("looks", _("Looks"), "looks/hat-fez.svg", 1.35, opens(Wardrobe)),
            ("statistics", _("Statistics"), "progress/chart.svg", 2.1, opens(StatisticsPanel)),
            ("leaderboard", _("Leaderboard"), "progress/cup.svg", 1.1, opens(Leaderboard)),
            ("past", _("Past games"), "progress/clock.svg", 2.1, opens(PastGames)),
        ]
        room = self.inside(204, 352)
        return list(zip(entries, shapes.grid(room, 3, 2, 14), strict=True))


def _pearls(count: int) -> str:
    return ngettext("{count} pearl", "{count} pearls", count).format(count=count)


def _next_goal(pearls: int) -> str:
    look = next_look(pearls)
    if look is None:
        return _("Every look is yours!")
    missing = look.pearls - pearls
    line = ngettext(
        "Win {count} more pearl for the next look: {look}",
        "Win {count} more pearls for the next look: {look}",
        missing,
    )
    return line.format(count=missing, look=_(look.title))
