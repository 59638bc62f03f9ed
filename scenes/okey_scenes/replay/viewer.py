"""The replay viewer: the real table, with every rack face up and a slider through the hand."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from okey.errors import BadInput
from okey.i18n import _
from okey.play.record import Record, read_record
from okey.play.seating import Seating
from okey.play.verdict import headline
from okey.play.watching import Replay, finished_part
from okey.storage.past_games import seating_beside
from okey_scenes import people
from okey_scenes.app import App
from okey_scenes.replay.review import offer_review
from okey_scenes.speech.phrasing import joined
from okey_scenes.table.animations import Script
from okey_scenes.table.scene import TableScene
from okey_scenes.table.zones import Zone
from okey_scenes.ui import shapes, text, theme
from okey_scenes.ui.button import Button, Look, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Cancel, Input, Key, Motion, Press, Release
from okey_scenes.ui.tween import clamp

_BETWEEN_MOVES = 0.35
_TEN_MOVES = 10
_KNOB = 30


def read_replay(path: Path, given_up: bool = False) -> tuple[Record, Seating]:
    """A game that was `given_up` has no secrets left, so its last hand is shown too."""
    record = read_record(path, forgive_torn_end=True)
    record = finished_part(replace(record, ended_early=record.ended_early or given_up))
    if not record.entries:
        raise BadInput(_("this record has no finished hand to replay"))
    return record, seating_beside(path, record.rules)


def start_with_replay(app: App, record: Record, seating: Seating) -> None:
    app.go_home()
    app.push(ReplayScene(app, record, seating))


def open_replay(app: App, path: Path, given_up: bool = False) -> None:
    try:
        app.push(ReplayScene(app, *read_replay(path, given_up)))
    except BadInput as error:
        app.routes.inform(_("That file cannot be replayed"), str(error))


class ReplayScene(TableScene):
    quiet = tidy = True
    banner_place = "replay banner"
    """The slider is where the prompt would be."""

    def __init__(self, app: App, record: Record, seating: Seating) -> None:
        self.replay = Replay(record, seating)
        self.playing = False
        self._scrubbing = False
        super().__init__(app, self.replay, None, app.go_home)
        self._seek(0)

    def corner(self) -> str:
        line = _("Hand {number} of {hands}")
        return line.format(number=self.replay.hand + 1, hands=self.replay.hands)

    def prompt(self) -> str:
        return ""

    def zones(self) -> list[Zone]:
        return [zone for zone in super().zones() if zone.kind in ("history", "pile")]

    def spots(self) -> dict[Hashable, FRect]:
        return {button.name: button.box for button in self.buttons()}

    def first_focus(self) -> Hashable:
        return "play"

    def buttons(self) -> list[Button]:
        layout, replay = self.table.layout, self.replay
        seats, hands, review = shapes.column(layout["sort"], 3, 7)
        play, steps, leaps = layout.action_boxes()
        buttons = [
            Button("menu", layout["menu"], "", self.back, picture=icon("close"), spoken=_("Close")),
            Button("scores", layout["scores"], _("Scores"), self.show_scores, size=22),
            Button("next seat", seats, _("Next seat"), self._turn_table, size=22),
            Button(
                "play",
                play,
                _("Pause") if self.playing else _("Watch"),
                self._toggle,
                Look.GO,
                picture=icon("pause" if self.playing else "play"),
            ),
        ]
        if replay.hand_record():
            buttons.append(Button("review", review, _("Review"), self._offer_review, size=22))
        if replay.hands > 1:
            following = partial(self._seek, 0, (replay.hand + 1) % replay.hands)
            buttons.append(Button("next hand", hands, _("Next hand"), following, size=22))
        (back, on), (far_back, far_on) = shapes.row(steps, 2, 6), shapes.row(leaps, 2, 6)
        moves = (
            Button("step back", back, "", partial(self._leap, -1), picture=icon("left")),
            Button("step on", on, "", self._step_on, picture=icon("right")),
            Button("leap back", far_back, f"−{_TEN_MOVES}", partial(self._leap, -_TEN_MOVES)),
            Button("leap on", far_on, f"+{_TEN_MOVES}", partial(self._leap, _TEN_MOVES)),
        )
        names = _("One move back"), _("One move on"), _("Ten moves back"), _("Ten moves on")
        return buttons + [replace(b, spoken=name) for b, name in zip(moves, names, strict=True)]

    def back(self) -> None:
        self.app.pop()

    def touch(self, event: Input) -> None:
        if isinstance(event, Press):
            self._scrubbing = bool(self._track.inflate(_KNOB, 30).collidepoint(event.at))
        if isinstance(event, Release | Cancel):
            self._scrubbing = False
        if isinstance(event, Press | Motion) and self._scrubbing:
            share = clamp((event.at.x - self._track.x) / self._track.width)
            self._seek(round(share * self.replay.steps))
        elif isinstance(event, Press) and self.is_on_banner(event):
            self.banner.dismiss()
        elif isinstance(event, Press):
            for zone in self.zones():
                if zone.box.collidepoint(event.at):
                    zone.click()
        elif event in (Key.PILES, Key.RULES):
            super().touch(event)

    def at_rest(self) -> Script | None:
        self.playing &= self.replay.step < self.replay.steps
        self.table.show_scores()
        return self._play_on() if self.playing else None

    def draw_prompt(self, canvas: Canvas) -> None:
        room = self.table.layout["prompt"]
        shapes.plate(canvas, room, shapes.DARK)
        shapes.plate(canvas, self._track, shapes.Plate(theme.SAND, radius=5, weight=2))
        x = self._track.x + self._track.width * self.replay.step / self.replay.steps
        knob = shapes.box_at((x, room.centery), _KNOB, _KNOB)
        shapes.plate(canvas, knob, shapes.Plate(theme.GOLD, radius=_KNOB / 2))
        line = _("Move {step} of {steps}").format(step=self.replay.step, steps=self.replay.steps)
        box = self.table.layout["side"]
        shapes.plate(canvas, box, shapes.Plate(theme.DEEP_WATER))
        text.write(canvas, line, box.inflate(-10, 0), text.ON_FELT)
        if outcome := self._outcome():
            banner = shapes.box_at((room.centerx, room.y - 30), room.width, 46)
            shapes.plate(canvas, banner, shapes.Plate(theme.GOLD, radius=18))
            text.write(canvas, outcome, banner.inflate(-20, 0), text.Style(24, bold=True))

    def _outcome(self) -> str:
        view = self.table.view
        ended = headline(view, *people.names_at(self.replay.seating)) if view.result else ""
        return (
            joined(ended, _("The game was stopped here.")) if self.replay.is_at_early_end else ended
        )

    @property
    def _track(self) -> FRect:
        room = self.table.layout["prompt"]
        return shapes.box_at(room.center, room.width - 2 * _KNOB, 10)

    def _play_on(self) -> Script:
        self.replay.forward()
        yield _BETWEEN_MOVES

    def _toggle(self) -> None:
        playing = not self.playing
        if playing and self.replay.step == self.replay.steps:
            self._seek(0, (self.replay.hand + 1) % self.replay.hands)
        self.playing = playing

    def _step_on(self) -> None:
        self.playing = False
        self.replay.forward()
        self.director.catch_up()

    def _leap(self, moves: int) -> None:
        self._seek(self.replay.step + moves)

    def _seek(self, step: int, hand: int | None = None) -> None:
        self.playing = False
        self.replay.seek(self.replay.hand if hand is None else hand, step)
        self.director.cut()
        self.table.sort_if_asked()

    def _turn_table(self) -> None:
        table = self.table
        self.app.ripple()
        table.look_from(table.view.rules.after(table.layout.bottom))
        self._seek(self.replay.step)

    def _offer_review(self) -> None:
        self.playing = False
        offer_review(self.app, self.replay, (self.table.layout.bottom,))
