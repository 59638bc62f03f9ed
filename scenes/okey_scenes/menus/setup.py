"""Setting up a table on this screen: the game, and who sits where. The last one is remembered."""

from dataclasses import replace

from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_, _
from okey.play.record import Record
from okey.play.seating import Player, Seating, against_mascots
from okey.progress.stakes import Stakes
from okey.progress.table_plan import TablePlan, newcomer
from okey_scenes.app import App
from okey_scenes.menus import rules_form
from okey_scenes.menus.house_rules import house_rules_button
from okey_scenes.menus.player_picker import enrolled
from okey_scenes.menus.seat_cards import SeatCards
from okey_scenes.menus.welcome import ask_people
from okey_scenes.panel import Panel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form


class Setup(Panel):
    title = N_("Set up a table")
    box = FRect(60, 8, 1160, 704)
    still = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        rules, last = app.settings.last_rules or Rules(points=10), app.settings.last_seating
        if last is None:
            me = app.store.profiles.me
            self._plan = TablePlan(rules, against_mascots(rules.players, me, me.level))
            self._plan.seat(1, newcomer(self.seating, False, app.store.profiles.everyone))
        else:
            self._plan = TablePlan(rules, last)
            for seat in last.people:
                self._bring_up_to_date(seat)

    @property
    def rules(self) -> Rules:
        return self._plan.rules

    @property
    def seating(self) -> Seating:
        return self._plan.seating

    def spoken(self) -> str:
        return joined(
            self.heading(), _("Choose who sits in each seat, then press the gold button.")
        )

    def buttons(self) -> list[Button]:
        back, house, start = self.foot(3, 280)
        return [
            *(button for form in self._forms() for button in form.buttons()),
            *self._cards().buttons(),
            self.back_button(back),
            house_rules_button(self.app, house, self.rules, self._plan.set_rules),
            Button("start", start, _("Start"), self._ask, Look.GO, 30),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        self._cards().draw(canvas)
        for form in self._forms():
            form.draw(canvas)

    def draw_buttons(self, canvas: Canvas) -> None:
        super().draw_buttons(canvas)
        self._cards().draw_faces(canvas)

    def _bring_up_to_date(self, seat: int) -> None:
        """A remembered seat takes what has changed in its profile since."""
        player = self.seating.players[seat]
        if profile := self.app.store.profiles.owner(player):
            # Until they are asked, a profile's level is only what 1.0.0's title played at.
            level = (profile.player if profile.player.experience else player).level
            self._plan.change(seat, replace(profile.player, level=level))
        elif player.profile:
            self._plan.seat(seat, Player(avatar=player.avatar))

    def _cards(self) -> SeatCards:
        return SeatCards(self.app, self._plan, self.inside(68, 364))

    def _forms(self) -> list[Form]:
        rules, seating, changed = self.rules, self.seating, self._plan.set_rules
        left = [
            *rules_form.game_rows(self.app, rules, changed),
            *rules_form.preset_rows(rules, changed),
        ]
        right = rules_form.seat_rows(rules, changed)
        if len(seating.people) > 1:
            racks = {False: _("Hidden"), True: _("Face up")}
            right.append(Choice("open", _("Racks"), racks, seating.open_racks, self._open_racks))
        top = self.box.y + 444
        return [
            Form(left, FRect(self.box.x + 36, top, 630, 0), 500, 56),
            Form(right, FRect(self.box.x + 716, top, 408, 0), 280, 56),
        ]

    def _open_racks(self, wanted: bool) -> None:
        self._plan.set_seating(replace(self.seating, open_racks=wanted))

    def _ask(self) -> None:
        ask_people(self.app, self.seating, self._start, heard=self._take_help)

    def _take_help(self, asked: Seating) -> None:
        for seat in asked.people:
            self._plan.change(seat, asked.players[seat])

    def _start(self, asked: Seating) -> None:
        self._take_help(asked)
        rules, seating = self.rules, enrolled(self.app, self.seating)
        seating = replace(seating, open_racks=seating.open_racks and seating.is_shared)
        self.app.change_settings(last_rules=rules, last_seating=seating)
        self.app.routes.offer(lambda: (Record(rules), seating, Stakes()))
