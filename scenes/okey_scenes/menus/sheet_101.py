"""The few choices of a game of 101 against the mascots. Each is remembered as it is made."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from okey.engine import Rules
from okey.i18n import N_, _
from okey.play.names import own_name
from okey.play.quick_games import about_minutes
from okey.play.rule_choices import minutes_of_101
from okey.play.seating import against_mascots
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.menus import help_art, rules_form
from okey_scenes.menus.house_rules import HouseRulesPanel
from okey_scenes.menus.settings import level_row
from okey_scenes.panel import FormPanel
from okey_scenes.speech.phrasing import joined
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.form import Form, Row
from okey_scenes.ui.input import Input

_SLOW_TAP_SECONDS = 1.2
_CHOICES_WIDTH = 420
_PICTURE = 50
_PARTNER = against_mascots().players[2]


class Sheet101(FormPanel):
    title = N_("Okey 101")
    box = FRect(70, 6, 1140, 516)
    """Clear of the title's button, so that a second tap on that changes nothing here."""

    def __init__(self, app: App, play: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._play = play

    @property
    def _rules(self) -> Rules:
        return self.app.settings.table_101

    def spoken(self) -> str:
        row = level_row(self.app)
        level = f"{row.label}: {row.choices[row.value]}"
        return joined(rules_form.summary(self._rules), level, _("To play, press the gold button."))

    def buttons(self) -> list[Button]:
        back, house, play = self.foot(3, 280)
        more = self.app.opener(HouseRulesPanel, self._rules, self._remember)
        return [
            *self.form().buttons(),
            self.back_button(back),
            Button("house rules", house, _("House rules"), more),
            Button("start", play, _("Play"), self._start, Look.GO, 30, picture=icon("play")),
        ]

    def touch(self, event: Input) -> None:
        if self.age > _SLOW_TAP_SECONDS:
            super().touch(event)

    def draw_contents(self, canvas: Canvas) -> None:
        form, me = self.form(), self.app.store.profiles.me
        form.draw(canvas)
        pictures = (
            help_art.fitted(canvas, "menu/book", _PICTURE),
            people.face_of(canvas, _PARTNER if self._rules.teams else me, _PICTURE),
            help_art.sprite(canvas, "rising", _PICTURE),
            help_art.fitted(canvas, "progress/clock", _PICTURE),
            help_art.sprite(canvas, me.level, _PICTURE),
        )
        for picture, centre in zip(pictures, form.margin(), strict=True):
            canvas.draw(picture, centre)

    def form(self) -> Form:
        rules, changed = self._rules, self._remember
        assert rules.hands
        (preset,) = rules_form.preset_rows(rules, changed)
        sides = _("{name} is your partner.") if rules.teams else _("Everyone plays for themselves.")
        time = about_minutes(minutes_of_101(rules.hands))
        rows: list[Row] = [
            replace(preset, note=rules_form.preset_note(rules)),
            replace(
                rules_form.teams_row(rules, changed), note=sides.format(name=own_name(_PARTNER))
            ),
            rules_form.house_rule_row(rules, "rising_opening", changed),
            replace(rules_form.length_row(rules, changed), note=time),
            level_row(self.app),
        ]
        return Form(
            rows,
            FRect(self.box.x + 92, self.box.y + 80, self.box.width - 124, 0),
            _CHOICES_WIDTH,
            70,
            48,
        )

    def _remember(self, rules: Rules) -> None:
        self.app.change_settings(last_101=rules)

    def _start(self) -> None:
        self._remember(self._rules)
        self._play(self._rules)
