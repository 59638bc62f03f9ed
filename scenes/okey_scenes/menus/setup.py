"""Setting up a table on this screen: the game, and who sits where. The last one is remembered."""

from dataclasses import replace

from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_, _
from okey.play.record import Record
from okey.play.seating import Seating, against_mascots
from okey.progress.stakes import Stakes
from okey_scenes.app import App
from okey_scenes.menus import rules_form
from okey_scenes.menus.house_rules import house_rules_button
from okey_scenes.menus.player_picker import as_they_are_now, enrolled
from okey_scenes.menus.seat_cards import SeatCards, newcomer, resized
from okey_scenes.panel import Panel
from okey_scenes.ui.button import Button, Look
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Choice, Form


class Setup(Panel):
    title = N_("Set up a table")
    box = FRect(60, 14, 1160, 690)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        settings = app.settings
        self.rules = settings.last_rules or Rules(points=10)
        if settings.last_seating is None:
            alone = against_mascots(self.rules.players, app.store.profiles.me)
            self.seating = alone.with_player(1, newcomer(alone, mascot=False))
        else:
            self.seating = resized(as_they_are_now(app, settings.last_seating), self.rules.players)

    def buttons(self) -> list[Button]:
        back, house, start = self.foot(3, 280)
        return [
            *(button for form in self._forms() for button in form.buttons()),
            *self._cards().buttons(),
            Button("back", back, _("Back"), self.back),
            house_rules_button(self.app, house, self.rules, self._set_rules),
            Button("start", start, _("Start"), self._start, Look.GO, 30),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        self._cards().draw(canvas)
        for form in self._forms():
            form.draw(canvas)

    def _cards(self) -> SeatCards:
        box = self.inside(76, 300)
        return SeatCards(self.app, self.seating, self.rules.teams, box, self._set_seating)

    def _forms(self) -> list[Form]:
        rules, seating, changed = self.rules, self.seating, self._set_rules
        left = rules_form.game_rows(rules, changed) + rules_form.preset_rows(rules, changed)
        right = rules_form.seat_rows(rules, changed)
        if len(seating.people) > 1:
            racks = {False: _("Hidden"), True: _("Face up")}
            right.append(Choice("open", _("Racks"), racks, seating.open_racks, self._open_racks))
        top = self.box.y + 400
        return [
            Form(left, FRect(self.box.x + 36, top, 630, 0), 500, 60),
            Form(right, FRect(self.box.x + 716, top, 408, 0), 280, 60),
        ]

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.seating = resized(self.seating, rules.players)

    def _set_seating(self, seating: Seating) -> None:
        self.seating = seating

    def _open_racks(self, wanted: bool) -> None:
        self._set_seating(replace(self.seating, open_racks=wanted))

    def _start(self) -> None:
        self.seating = enrolled(self.app, self.seating)
        self.app.change_settings(last_rules=self.rules, last_seating=self.seating)
        self.app.routes.offer(lambda: (Record(self.rules), self.seating, Stakes()))
