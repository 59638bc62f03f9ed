"""The end of a hand and of a game online, where going on takes everyone's wish."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from okey.i18n import _
from okey.net import RemoteSession
from okey.progress.stakes import Stakes
from okey_scenes.online import readiness
from okey_scenes.online.leaders import Leaders
from okey_scenes.online.notices import Notices, take_notices
from okey_scenes.online.played_for_you import PlayedForYou
from okey_scenes.online.talk_log import in_words
from okey_scenes.online.talk_panel import draw_unread, talk_button
from okey_scenes.online.visit import Visit
from okey_scenes.online.wishes import Wishes
from okey_scenes.profile.rewards import Rewards
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, art
from okey_scenes.ui.canvas import Canvas

_TV_SECONDS = 9
_ON_DARK = text.Style(22, theme.IVORY, bold=True)
_TALK = FRect(14, 116, 64, 58)


class OnlineResult(HandResultPanel):
    def __init__(
        self,
        visit: Visit,
        table: Table,
        go_on: Callable[[], None],
        pause: Callable[[], None],
        slip: PlayedForYou,
    ) -> None:
        assert isinstance(table.session, RemoteSession)
        self._visit, self._session, self._slip = visit, table.session, slip
        seat = table.view.seat
        review = None if seat is None else partial(visit.app.routes.review, table.session, (seat,))
        super().__init__(table, go_on, pause, review=review)

    def buttons(self) -> list[Button]:
        buttons = [b for b in super().buttons() if b.name != "next" or not self._waiting]
        # The slip lies on the table, which is never mirrored.
        return buttons + [replace(b, box=self.seen(b.box)) for b in self._slip.buttons()]

    def spoken(self) -> str:
        return joined(super().spoken(), self._news(), self._awaited() if self._waiting else "")

    def update(self, seconds: float) -> None:
        # Nobody may be near a TV to press anything.
        if self._session.seat is None and self._table.view.winners and self.age > _TV_SECONDS:
            self._go_on()

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        middle = self.foot(width=380)[0].move(0, 8)
        if self._waiting:
            text.write(canvas, self._awaited(), middle, text.Style(24, bold=True))
        if news := self._news():
            width = text.fit(news, _ON_DARK, self.box.width - 64, 30, canvas.text_zoom).width
            strip = FRect(self.box.right - width - 48, self.box.y - 20, width + 32, 36)
            shapes.plate(canvas, strip, shapes.Plate(theme.DEEP_WATER, radius=18))
            text.write(canvas, news, strip.inflate(-24, -6), _ON_DARK)
        if opened := self._session.opened.get(self._table.view.hand_number):
            line = _("The deal matches the seal that was sent before it.")
            if not opened.fair:
                line = _("That deal was not the one that the host had sealed.")
            room = FRect(self.box.right - 256, middle.y - 10, 236, 74)
            if self._table.view.rules.variant.lays_sets:
                room = FRect(self.box.x + 28, self.box.y + 92, 470, 26)
            style = text.Style(18, theme.DEEP_LEAF if opened.fair else theme.RED, bold=True)
            text.write(canvas, line, room, style)

    def _news(self) -> str:
        """The panel covers the table's own line for notices."""
        table, lobby = self._table, self._visit.lobby
        if table.has_notice:
            return table.notice
        ready = readiness.who_wants_a_rematch if table.view.winners else readiness.who_is_ready
        return self._visit.trouble() or ready(lobby)

    @property
    def _goal(self) -> str:
        """The seal's line, and the names of those who are awaited, need its corner."""
        sealed = self._table.view.hand_number in self._session.opened
        return "" if sealed or self._waiting else super()._goal

    def _awaited(self) -> str:
        return readiness.who_is_awaited(self._visit.lobby)

    @property
    def _waiting(self) -> bool:
        if self._table.view.winners:
            return False
        seat = self._session.seat
        return seat is None or self._session.waiting_for_deal or self._visit.lobby.seats[seat].ready


class OnlinePodium(Rewards):
    def __init__(self, visit: Visit, table: Table, stakes: Stakes) -> None:
        self.visit, self._wishes = visit, Wishes(visit.client)
        self._notices = Notices(visit.app)
        super().__init__(table, stakes, partial(self._wishes.once, "again", visit.client.rematch))

    def keep_up(self) -> None:
        for said in self.visit.keep_up():
            self._notices.tell(in_words(said))
        if self in self.app.scenes:
            for notice in take_notices(self.visit.client):
                self._notices.tell(notice)

    def spoken(self) -> str:
        lobby = self.visit.lobby
        awaited = readiness.who_is_awaited(lobby) if self._waiting else ""
        return joined(super().spoken(), readiness.who_wants_a_rematch(lobby), awaited)

    def buttons(self) -> list[Button]:
        app, lobby = self.app, self.visit.lobby
        offered = {button.name: button for button in super().buttons()}
        offered["home"] = replace(offered["home"], label=_("Leave"))
        set_up = partial(self.visit.client.set_up, lobby.rules)
        change = partial(self._wishes.once, "change", set_up)
        offered["change"] = Button("change", FRect(), _("Change the game"), change, size=26)
        if self._wishes.awaits("change"):
            offered["change"] = replace(offered["change"], look=Look.RESTING)
        hidden = {"again": self._waiting, "change": not lobby.sets_up}
        buttons = [
            replace(offered[name], box=box)
            for name, box in self._places_of_buttons().items()
            if name in offered and not hidden.get(name)
        ]
        leaders = Button(
            "leaders",
            _TALK.move(1188, 0),
            "",
            lambda: app.push(Leaders(self.visit)),
            picture=art("progress/chart", 0.8),
            spoken=_("Leaderboard"),
        )
        return [
            *buttons,
            leaders,
            *([] if lobby.seat is None else [talk_button(self.visit, _TALK)]),
        ]

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        lobby = self.visit.lobby
        if lobby.seat is not None:
            draw_unread(canvas, self.visit, self.seen(_TALK))
        if self._waiting:
            box = self.seen(self._places_of_buttons()["again"])
            shapes.plate(canvas, box, shapes.DARK)
            line = _("Starting…") if lobby.hosting else readiness.who_is_awaited(lobby)
            text.write(canvas, line, box.inflate(-16, 0), replace(_ON_DARK, clips=True))
        for seat, place in enumerate(lobby.seats):
            if place.ready or place.away:
                tag = shapes.box_at(self._top(seat) + Vector2(0, 106), 200, 28)
                fill = theme.SAND if place.away else Look.CHOSEN.value.fill
                shapes.plate(canvas, tag, shapes.Plate(fill, radius=9, weight=2))
                line = _("Away") if place.away else _("Wants to play again")
                text.write(canvas, line, tag.inflate(-8, 0), text.Style(18, bold=True))

    def back(self) -> None:
        self.visit.ask_to_leave()

    def close(self) -> None:
        self.visit.scene_closed()

    def _news(self) -> str:
        coming = readiness.who_is_coming(self.visit.lobby)
        return joined(self._notices.line or self.visit.trouble() or coming or self._why_less())

    def _why_less(self) -> str:
        result = None if self._view.seat is None else self._results.get(self._view.seat)
        less = result is not None and not result.whole
        return _("A bot played most of your turns, so this game earns fewer pearls.") * less

    def _places_of_buttons(self) -> dict[str, FRect]:
        """A private table keeps a place for the host's button, as the role may be lent."""
        names = ["again", *["new look"] * self._has_gifts, *["change"] * self.visit.lobby.private]
        boxes = shapes.centred_row((640, 666), len(names) + 1, (290, 68), 20)
        return dict(zip([*names, "home"], boxes, strict=True))

    @property
    def _waiting(self) -> bool:
        lobby = self.visit.lobby
        if self._wishes.awaits("again"):
            return True
        # A guest who had asked, and is then lent the host's role, can start it.
        return not lobby.hosting and (lobby.seat is None or lobby.seats[lobby.seat].ready)
