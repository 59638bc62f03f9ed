"""The lobby: the link to share, who has come, and the game that they will play."""

from contextlib import suppress

import pygame
from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_, _
from okey.net import Lobby
from okey.play.names import own_name
from okey_scenes.menus import rules_form
from okey_scenes.menus.house_rules import house_rules_button
from okey_scenes.menus.rule_book import RuleBook
from okey_scenes.online.addresses import AddressHelp
from okey_scenes.online.leaders import Leaders
from okey_scenes.online.qr import draw_qr
from okey_scenes.online.seat_cards import PlaceCards
from okey_scenes.online.visit import Visit
from okey_scenes.panel import FormPanel, Panel
from okey_scenes.pond_scene import PondScene
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Form, switch

_NOTICE_SECONDS = 4
_SLOW_CONNECTION = 2
_SMALL = text.Style(19, theme.SOFT_INK)


class LobbyScene(Panel, PondScene):
    see_through = dims = False
    box = FRect(24, 12, 1232, 694)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self.visit = visit
        self._notice, self._notice_until = "", 0.0
        self._people = 0

    def heading(self) -> str:
        lobby = self.visit.client.lobby
        if lobby is None:
            return _("Play with friends")
        if not lobby.private:
            return _("Quick match")
        return _("Table {code}").format(code=self.visit.code)

    def spoken(self) -> str:
        if (lobby := self.visit.client.lobby) is None:
            return self._calling()
        # Digit by digit, as a friend must type it.
        code = _("Table {code}").format(code=" ".join(filter(str.isalnum, self.visit.code)))
        others = [p for seat, p in enumerate(lobby.seats) if p.person and seat != lobby.seat]
        return joined(
            code if lobby.private else self.heading(),
            rules_form.summary(lobby.rules),
            *(_("{name} is here.").format(name=own_name(place.player)) for place in others),
            self._banner(lobby),
        )

    def keep_up(self) -> None:
        client = self.visit.client
        self.visit.keep_up()
        if self not in self.app.scenes:
            return
        for notice in client.take_notices():
            self._tell(notice)
        if client.lobby:
            before, self._people = self._people, sum(seat.person for seat in client.lobby.seats)
            if 0 < before < self._people:
                self.app.audio.play("good")

    def back(self) -> None:
        self.visit.ask_to_leave()

    def close(self) -> None:
        self.visit.scene_closed()

    def buttons(self) -> list[Button]:
        app, client = self.app, self.visit.client
        if (lobby := client.lobby) is None:
            return [Button("leave", self.foot()[0], _("Cancel"), self.back)]
        leave, leaders, rules, start = self.foot(4, 280)
        buttons = [
            *self._cards().buttons(),
            Button("leave", leave, _("Leave"), self.back),
            Button("leaders", leaders, _("Leaderboard"), lambda: app.push(Leaders(self.visit))),
        ]
        if lobby.private:
            buttons += self._link_buttons()
        if lobby.sets_up:
            buttons += self._form(lobby).buttons()
            buttons.append(Button("rules", rules, _("Change the game"), self._change))
        else:
            read = app.opener(RuleBook, lobby.rules, in_force=True)
            buttons.append(Button("rules", rules, _("Rules"), read))
        if lobby.can_start or lobby.sets_up:
            label = _("Start") if lobby.private else _("Start with mascots")
            look = Look.GO if lobby.can_start else Look.RESTING
            buttons.append(Button("start", start, label, client.start, look, 30))
        return buttons

    def first_focus(self) -> str:
        return "start" if "start" in self.spots() else "leave"

    def draw(self, canvas: Canvas) -> None:
        self.pond.draw(canvas)
        super().draw(canvas)

    def draw_contents(self, canvas: Canvas) -> None:
        if (lobby := self.visit.client.lobby) is None:
            line = self._calling()
            text.write(canvas, line, self.box.inflate(-200, -400), text.HEADING, self.beat)
            if self.age > _SLOW_CONNECTION and not self.visit.server:
                line = _("No answer yet. If this computer asks, let Pond Okey use the network.")
                text.write(canvas, line, self.box.inflate(-200, -620).move(0, 80), text.Style(24))
            return
        if lobby.private:
            self._draw_invitation(canvas)
        self._cards().draw(canvas)
        room = self._room(lobby)
        summary = FRect(room.x, room.y + 298, room.width, 44)
        text.write(canvas, rules_form.summary(lobby.rules), summary, text.Style(28, bold=True))
        if lobby.sets_up:
            self._form(lobby).draw(canvas)
        line = self._banner(lobby)
        banner = FRect(room.x, self.box.y + 528, room.width, 54)
        shapes.plate(canvas, banner, shapes.DARK)
        text.write(canvas, line, banner.inflate(-24, 0), text.Style(22, theme.IVORY, bold=True))

    def _link_buttons(self) -> list[Button]:
        room, server = FRect(self.box.x + 68, self.box.y + 528, 220, 54), self.visit.server
        if server is None:
            return [Button("copy", room, _("Copy link"), self._copy, size=22)]
        copy, help_ = shapes.row(room.inflate(92, 0), 2, 8)
        explain = self.app.opener(AddressHelp, server)
        return [
            Button("copy", copy, _("Copy link"), self._copy, size=19),
            Button("addresses", help_, _("Not opening?"), explain, size=19),
        ]

    def _room(self, lobby: Lobby) -> FRect:
        room = FRect(self.box.right - 842, self.box.y + 76, 814, 290)
        return room if lobby.private else room.move(self.box.centerx - room.centerx, 0)

    def _cards(self) -> PlaceCards:
        return PlaceCards(self.visit, self._room(self.visit.lobby))

    def _form(self, lobby: Lobby) -> Form:
        set_up, room = self.visit.client.set_up, self._room(lobby)
        timed = _("After 25 seconds, a bot makes the move.")
        typed = _("People can type to each other.")
        rows = [
            switch("clock", _("Turn clock"), lobby.clock, lambda on: set_up(clock=on), timed),
            switch("chat", _("Chat"), lobby.chat, lambda on: set_up(chat=on), typed),
        ]
        return Form(rows, FRect(room.x + 60, room.y + 342, room.width - 120, 0), 220, 55)

    def _draw_invitation(self, canvas: Canvas) -> None:
        link, code = self.visit.link, FRect(self.box.x + 28, self.box.y + 76, 300, 300)
        draw_qr(canvas, link, code)
        words = FRect(code.x - 6, code.bottom + 8, code.width + 12, 72)
        server = self.visit.server
        if server and not server.networks:
            line = _("This computer is on no network, so no other device can join yet.")
        else:
            line = _("Scan this with a phone, or open this link:")
        text.write(canvas, line, words, _SMALL)
        address = FRect(words.x, words.bottom, words.width, 62)
        text.write(canvas, link.removeprefix("http://"), address, text.Style(22, bold=True))

    def _banner(self, lobby: Lobby) -> str:
        news = self.app.time < self._notice_until
        return self.visit.trouble() or (self._notice if news else self._next_step(lobby))

    def _calling(self) -> str:
        return _("Opening the table…") if self.visit.server else _("Calling the host…")

    def _next_step(self, lobby: Lobby) -> str:
        if not lobby.private and lobby.bots_offered:
            return _("Nobody else has come yet. Wait on, or let the mascots fill the seats.")
        if not lobby.private:
            return _("Looking for others who want the same game…")
        if lobby.hosting:
            return (
                _("Press Start when everyone is here.")
                if self._people
                else _("Waiting for players…")
            )
        return _("The host is away.") if lobby.host_away else _("Waiting for the host to start…")

    def _change(self) -> None:
        self.app.push(TableRules(self.visit))

    def _copy(self) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(self.visit.link)
            self._tell(_("The link is copied."))

    def _tell(self, line: str) -> None:
        self._notice, self._notice_until = line, self.app.time + _NOTICE_SECONDS


class TableRules(FormPanel):
    """The host's choice of game. The server hears of it when the panel is closed."""

    title = N_("Change the game")
    box = FRect(230, 100, 820, 510)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self._visit, self._rules = visit, visit.lobby.rules

    def buttons(self) -> list[Button]:
        house, done = self.foot(2, 280)
        return [
            *self.form().buttons(),
            house_rules_button(self.app, house, self._rules, self._change),
            Button("done", done, _("Done"), self.back, Look.GO),
        ]

    def back(self) -> None:
        super().back()
        self._visit.client.set_up(self._rules)

    def form(self) -> Form:
        rules, changed = self._rules, self._change
        rows = [
            *rules_form.game_rows(self.app, rules, changed),
            *rules_form.seat_rows(rules, changed),
            *rules_form.preset_rows(rules, changed),
        ]
        return Form(rows, self.inside(88, 0, margin=36), 540, 62)

    def _change(self, rules: Rules) -> None:
        self._rules = rules
