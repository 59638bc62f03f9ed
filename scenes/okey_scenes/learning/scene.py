"""A lesson: the real table and the real engine, with a tutor looking on."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from okey.engine import Finish, Move
from okey.i18n import _
from okey.play.host import Host
from okey.play.lessons import classmate
from okey.play.packing import laid_out
from okey.play.rack import Piece, Rack
from okey.play.seating import Player
from okey.play.session import Session
from okey.tutor import classmates, offers
from okey.tutor.sitting import Sitting
from okey.tutor.trail import Trail
from okey_scenes.app import App
from okey_scenes.learning.cards import CardView
from okey_scenes.learning.demonstration import Demonstration
from okey_scenes.learning.desk import TableDesk
from okey_scenes.learning.dots import draw_dots
from okey_scenes.learning.offer import ReadAloudOffer
from okey_scenes.table.overlays.hand_result import HandResultPanel
from okey_scenes.table.scene import TableScene
from okey_scenes.table.zones import Zone
from okey_scenes.ui import once, shapes
from okey_scenes.ui.button import Button, Look, art, icon
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.input import Input, Press


class LessonScene(TableScene):
    """One position of a lesson. The try, and a step back, each take a new scene."""

    quiet = True
    offers_speech = False

    def __init__(
        self, app: App, trail: Trail, done: Callable[[int], None], skip: Callable[[], None]
    ) -> None:
        """`done` is told how many pearls the learner had before."""
        place, self.lesson = trail.here, trail.lesson
        part = self.lesson.parts[place.part]
        real, me = part.is_real_hand, app.store.profiles.me
        learner = Player(avatar=me.avatar, profile=me.profile, hints=False, auto_sort=real)
        host = Host(place.record, app.random)
        seating = classmates.seating(learner)
        session = Session(host, seating, app.thinker, None if real else classmate)
        super().__init__(app, session, None, skip)
        if not real:
            self.table.sets.enlarge()
            self.table.show(self.table.view)
        rack = Rack.from_rows(place.rows, self.table.layout.columns)
        if any(len(tier) != self.table.layout.columns for tier in rack.tiers):
            rack = laid_out(rack.blocks(), self.table.layout.columns, self.table.okey)
        self.table.racks.arrange(rack)
        self._sitting = Sitting(trail, place, host, TableDesk(self.table))
        self.alone, self.tutor = self._sitting.alone, self._sitting.tutor
        self.demonstration = Demonstration(self)
        self.card: CardView | None = None
        self._trail, self._done, self._skip = trail, done, skip
        self._pressed_in: int | None = None
        self._pearls = app.store.profiles.current.pearls

    @property
    def steps_done(self) -> int:
        return self._sitting.steps_done

    def corner(self) -> str:
        return _(self.lesson.title)

    def prompt(self) -> str:
        return super().prompt() if self.tutor.deed == "play" else ""

    def objection(self, move: Move) -> str | None:
        return self.tutor.objection(move)

    def played(self, move: Move) -> None:
        self.tutor.played(move, self.table.session.view)

    def zones(self) -> list[Zone]:
        if self.card:
            return []
        lit = offers.lit(self.tutor.deed, self.alone, self.table.view)
        if lit is None:
            return super().zones()
        return [
            replace(z, lit=z.lit and (z.name in lit or z.kind == "set")) for z in super().zones()
        ]

    def buttons(self) -> list[Button]:
        deed, buttons = self.tutor.deed, []
        for button in super().buttons():
            if button.name == "scores":
                buttons += self._way_buttons()
            elif button.name in offers.hidden(deed):
                continue
            elif button.name in offers.SORTS:
                buttons.append(replace(button, action=partial(self._sort, button)))
            else:
                tempts = button.lit or button.name == "finish"
                early = tempts and not offers.is_due(str(button.name), deed)
                buttons.append(self._put_off(button) if early else button)
        if deed == "listen":
            buttons.append(
                Button(
                    "next",
                    self._next_box,
                    _("Next"),
                    self.tutor.go_on,
                    Look.READY,
                    28,
                    lit=True,
                    picture=art("lessons/next"),
                )
            )
        return buttons

    def first_focus(self) -> Hashable:
        if self.tutor.deed == "listen":
            return "next"
        for spot in self.table.teaching.spots[:1] if self.table.teaching else ():
            place = self.table.rack.slot_of(spot) if isinstance(spot, Piece) else spot
            if place in self.spots():
                return place
        return super().first_focus()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            if event.clicks == 1:
                self._pressed_in = self.tutor.at
            elif self._pressed_in != self.tutor.at or self.tutor.deed == "touch":
                return  # The rest of a double-click is no answer to a step that is still unheard.
        self.demonstration.notice(event)
        super().handle(event)

    def say_again(self) -> None:
        self.table.counsel.drop()
        self.tutor.say_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._offer_speech()
        if self.app.scene is not self:
            return
        tutor, waiting = self.tutor, self.table.my_turn and not self.busy
        asked_anew = self._sitting.update(seconds, self.gestures.in_hand, waiting)
        if asked_anew and not self.gestures.held:
            self.focus = self.first_focus()
        self._show_card(seconds)
        with once.unchanging():
            self.demonstration.update(seconds, tutor.step if waiting and tutor.helping else None)
        if not self.app.calm and (self.card or self.demonstration.ghost.pose(calm=False)):
            self.app.frame_rate.keep_smooth()
        self._remember()
        if self._sitting.applaud(seconds):
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        menu = self.table.layout["menu"]
        draw_dots(canvas, self.lesson, self.steps_done, (menu.x, menu.bottom + 8))
        if self.app.scene is self:
            self.demonstration.draw(canvas)

    def draw_tiles(self, canvas: Canvas) -> None:
        if self.card and self.app.scene is self:
            # In 101 the indicator lies above the card's edge, which would cut it in two.
            self.rack_view.draw_tiles(canvas)
        else:
            super().draw_tiles(canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        if self.card:
            self.card.draw(canvas, self._next_box)
        if self.tutor.deed == "listen":
            self.draw_these(canvas, [b for b in self.buttons() if b.name == "next"])
        else:
            super().draw_prompt(canvas)

    def hand_ended(self) -> None:
        self.gestures.put_down()
        self.table.teach(None)
        self._remember()
        self.app.push(HandResultPanel(self.table, self._go_on, self.pause, _("Next")))

    @property
    def _next_box(self) -> FRect:
        return shapes.box_at((640, self.table.layout.rack.top - 46), 210, 60)

    def _put_off(self, button: Button) -> Button:
        """A move that the lesson has not come to. Finish would be answered by the table."""
        if button.name == "finish":
            finish = Finish(self.table.view.rack[0])
            button = replace(button, action=partial(self.actions.allowed, finish))
        return replace(button, lit=False, look=Look.PLAIN) if button.lit else button

    def _way_buttons(self) -> list[Button]:
        back = self.table.layout["scores"]
        skip = FRect(self.table.layout["hand"].right + 8, back.y, 132, back.height)
        look = Look.RESTING if self._trail.at_start else Look.PLAIN
        return [
            Button(
                "step back",
                back,
                "",
                self._step_back,
                look,
                picture=icon("undo", 1.15),
                spoken=_("One step back"),
            ),
            Button("skip", skip, _("Skip"), self._skip, size=22, picture=icon("skip", 0.8)),
        ]

    def _offer_speech(self) -> None:
        """Once a voice has been found, which takes a moment, and never in mid-drag."""
        settings = self.app.settings
        if settings.read_aloud or settings.mute:
            self.offers_speech = False
        elif self.offers_speech and self.app.voice.ready and not self.gestures.in_hand:
            self.offers_speech = False
            self.app.push(ReadAloudOffer(self.app))

    def _show_card(self, seconds: float) -> None:
        card = self.tutor.step.card if self.tutor.step else None
        if card is None:
            self.card = None
        elif self.card is None or self.card.card is not card:
            self.card = CardView(self.table, card)
            self.arrive()
        else:
            self.card.update(seconds)

    def _step_back(self) -> None:
        self._sitting.step_back()
        self._reopen()

    def _go_on(self) -> None:
        if self._sitting.go_on():
            self._reopen()
        else:
            self._remember()
            self._done(self._pearls)

    def _reopen(self) -> None:
        self.app.voice.hush()
        self.app.go(LessonScene(self.app, self._trail, self._done, self._skip))

    def _remember(self) -> None:
        profiles = self.app.store.profiles
        if self._sitting.finished and self.lesson.name not in profiles.current.lessons:
            profiles.finish_lesson(self.lesson.name)

    def _sort(self, button: Button) -> None:
        button.action()
        self.tutor.sorted(str(button.name))
