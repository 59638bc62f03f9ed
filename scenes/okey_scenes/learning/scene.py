"""A lesson: the real table and the real engine, with a tutor looking on."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from okey.engine import Move
from okey.i18n import _
from okey.play.arranging import laid_out
from okey.play.host import Host
from okey.play.lessons import Lesson, classmate
from okey.play.rack import Rack
from okey.play.seating import Player, against_mascots
from okey.play.session import Session
from okey.solver import Sort
from okey_scenes.app import App
from okey_scenes.learning.tutor import Tutor
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.scene import TableScene
from okey_scenes.table.zones import Zone
from okey_scenes.ui import shapes
from okey_scenes.ui.button import Button, Look

_SORTS = {"best", *(style.value for style in Sort)}
_APPLAUSE_SECONDS = 1.2
_LIT_BY = {"draw": "stock", "take": ("pile", 3), "throw": ("pile", 0), "finish": "middle"}


class LessonScene(TableScene):
    quiet = True

    def __init__(
        self, app: App, lesson: Lesson, done: Callable[[], None], skip: Callable[[], None]
    ) -> None:
        real = lesson.is_real_hand
        seating = against_mascots(4, Player(hints=False, auto_sort=real), "easy")
        host = Host(lesson.record(), app.random)
        session = Session(host, seating, app.thinker, None if real else classmate)
        super().__init__(app, session, None, done)
        rack = Rack.from_rows(lesson.rack, self.table.layout.columns)
        if any(len(tier) != self.table.layout.columns for tier in rack.tiers):
            rack = laid_out(rack.blocks(), self.table.layout.columns, self.table.okey)
        self.table.racks.arrange(rack)
        self.lesson = lesson
        self.tutor = Tutor(self.table, lesson)
        self._done, self._skip = done, skip
        self._applause = 0.0

    def corner(self) -> str:
        return _(self.lesson.title)

    def prompt(self) -> str:
        return super().prompt() if self.tutor.deed == "play" else ""

    def objection(self, move: Move) -> str | None:
        return self.tutor.objection(move)

    def played(self, move: Move) -> None:
        if move.kind == self.tutor.deed:
            self.tutor.go_on()

    def zones(self) -> list[Zone]:
        deed = self.tutor.deed
        if deed == "play":
            return super().zones()
        wanted = _LIT_BY.get(deed or "")
        return [
            replace(zone, lit=zone.lit and (zone.name == wanted or zone.kind == "set"))
            for zone in super().zones()
        ]

    def buttons(self) -> list[Button]:
        deed, buttons = self.tutor.deed, []
        for button in super().buttons():
            if button.name == "scores":
                buttons.append(replace(button, name="skip", label=_("Skip"), action=self._skip))
            elif button.name == "undo":
                continue
            elif button.name not in _SORTS:
                early = button.lit and deed not in ("play", button.name)
                buttons.append(replace(button, lit=False, look=Look.PLAIN) if early else button)
            elif deed in ("sort", "play", None):
                buttons.append(replace(button, action=partial(self._sort, button)))
        if deed == "listen":
            box = shapes.box_at(self.table.layout["prompt"].center, 200, 58).move(0, -62)
            buttons.append(Button("next", box, _("Next"), self.tutor.go_on, Look.GO, 28, lit=True))
        return buttons

    def first_focus(self) -> Hashable:
        spots = self.table.teaching.spots if self.table.teaching else ()
        if self.tutor.deed == "listen":
            return "next"
        for spot in spots[:1]:
            place = next((slot for slot, piece in self.table.rack if piece is spot), spot)
            if place in self.spots():
                return place
        return super().first_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.scene is not self:
            return
        teaching = self.table.teaching
        self.tutor.update(self.gestures.held, self.table.my_turn and not self.busy)
        if self.table.teaching and teaching is None and not self.gestures.held:
            self.focus = self.first_focus()
        if self.tutor.step is None and not self.table.view.result:
            self._applause += seconds
            if self._applause > _APPLAUSE_SECONDS:
                self._applause = 0
                self._done()

    def hand_ended(self) -> None:
        self.table.teach(None)
        self.app.push(HandResultPanel(self.table, self._done, self.pause, _("Next")))

    def _sort(self, button: Button) -> None:
        button.action()
        step = self.tutor.step
        if step and step.deed == "sort":
            if button.name in step.point:
                self.tutor.go_on()
            else:
                self.table.correct(_("That sorts them too! Now try the button under the arrow."))
