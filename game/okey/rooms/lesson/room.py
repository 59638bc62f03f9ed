"""A lesson's table, which lasts as long as its one connection."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs

from okey.bots import Bot
from okey.coach.advice import advise
from okey.engine import Event, Move, Tile
from okey.errors import BadInput
from okey.i18n import _, speaking
from okey.play.lessons import Lesson, lessons
from okey.play.rack import Block, Piece, Rack
from okey.rooms import client_messages
from okey.rooms.broadcast import Sender
from okey.rooms.codes import fresh_code
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.lesson import showing
from okey.rooms.lesson.allowance import Allowance
from okey.rooms.lesson.desk import FarDesk
from okey.rooms.lesson.table import LessonBroadcaster, LessonTable
from okey.rooms.ports import Services, now
from okey.rooms.room import Room
from okey.rooms.scheduler import Scheduler
from okey.rooms.seats import Person, Seat, Seats, fresh_token, key_of
from okey.rooms.server_messages import Notice
from okey.rooms.table import Peer
from okey.tutor import bookmark, classmates
from okey.tutor.fitting import fitted, is_a_shape
from okey.tutor.sitting import Sitting
from okey.tutor.trail import Place, Trail

_JUST_AFTER = 0.01


class LessonRoom(Room):
    desk: FarDesk
    sitting: Sitting

    def __init__(
        self,
        peer: Peer,
        arrival: client_messages.Lesson,
        services: Services,
        allowance: Allowance,
        closed: Callable[[Peer], object],
    ) -> None:
        """Raises Denied or BadInput, before anything is sent."""
        self._lesson, self._peer, self._place = _named(arrival.lesson), peer, arrival.place
        self.allowance = allowance
        self._shape = arrival.shape.tiers, arrival.shape.columns
        if not is_a_shape(*self._shape):
            raise BadInput(_("a rack cannot have that shape"))
        self._person = Person(key_of(fresh_token()))
        seats = [Seat(one.level, mascot=one.mascot) for one in classmates.seating().players]
        table = LessonTable(
            code=fresh_code(),
            rules=self._lesson.rules,
            seats=Seats(seats),
            alone=True,
            lesson=self._lesson.name,
        )
        table.seats.sit(self._person, arrival.name, arrival.avatar)
        super().__init__(table, replace(services, store=None), lambda _code: closed(peer))
        self.broadcast = LessonBroadcaster(table, services.pace)
        self.scheduler = _Classmates(self)
        self._trail = Trail(self._lesson)
        self._learner = client_messages.Learner()
        self._in_hand: Block = ()
        self._told: showing.Tutor | None = None
        self._attended_at = now()
        self._alarm: asyncio.TimerHandle | None = None
        self._advising: asyncio.Task[None] | None = None

    async def open(self) -> None:
        start, helped, why_afresh = self._trail.here, False, ""
        if self._place:
            hints = self.services.hints
            found = await self.allowance.think(hints, _followed, self._lesson, self._place)
            if isinstance(found, str):
                why_afresh = found
            else:
                self._trail, start, helped = found
        if self._peer.ended:
            return
        with self.allowance.charged():
            self._greet(self._peer, self._person, None)
            self._sit(start)
            self.sitting.tutor.helping |= helped
            if why_afresh:
                self._peer.send(Notice(why_afresh))
            self._attend()

    async def advised(self) -> None:
        """Returns once Hops has said whatever he was thinking about."""
        while advising := self._advising:
            await asyncio.shield(advising)

    def lose(self, peer: Peer) -> None:
        self.table.peers.clear()
        self.close(Why.LEFT)

    def close(self, why: Why) -> None:
        if self._alarm:
            self._alarm.cancel()
        super().close(why)

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Around any change. The time before it was spent as things stood then."""
        with speaking(self._peer.language), self.allowance.charged():
            self._pass_the_time()
            try:
                yield
            finally:
                self._attend()

    def stand(self, rack: Rack, sorted_by: str | None) -> None:
        self._shape = rack.shape
        if self.desk.stand(rack) and sorted_by and self.desk.my_turn:
            self.sitting.tutor.sorted("best" if sorted_by == "opening" else sorted_by)

    def touch(self, tile: Tile) -> None:
        self._in_hand = (Piece(tile),)

    def slip(self, words: str) -> bool:
        """Whether Hops will say it. In a real hand, and between turns, the table does."""
        heard = self.desk.waiting and self.sitting.tutor.deed not in (None, "play")
        if heard:
            self.desk.notice = words
        return heard

    def hear_of(self, learner: client_messages.Learner) -> None:
        self._learner = self.desk.learner = learner

    def go_on(self, done: int) -> None:
        sitting = self.sitting
        if done != sitting.steps_done or sitting.over:
            return
        if self.desk.view.result:
            self._move_on()
        elif sitting.tutor.deed == "listen":
            sitting.tutor.go_on()

    def step_back(self) -> None:
        self.sitting.step_back()
        self._sit(self._trail.here)

    def say_again(self) -> None:
        self._told = None
        self.sitting.tutor.say_again()

    def _move_on(self) -> None:
        if self.sitting.go_on():
            self._sit(self._trail.here)

    def _sit(self, start: Place) -> None:
        table = self.table
        table.game = game = Game(start.record, "")
        table.games += 1
        rack = fitted(start.rows, self._shape, game.view(classmates.LEARNER))
        self._person.kept, self._told = "/".join(rack.rows()), None
        self.desk = FarDesk(game, rack, self._learner, self._think)
        self.sitting = Sitting(self._trail, start, game, self.desk)
        self.broadcast.table()
        self.broadcast.game_to(self._peer)
        self.scheduler.reschedule()

    def _think(self) -> None:
        self._advising = self._advising or asyncio.create_task(self._advise(self.desk))

    async def _advise(self, desk: FarDesk) -> None:
        try:
            if desk.my_turn:
                position, hints = desk.position, self.services.hints
                desk.advised = position, await self.allowance.think(hints, advise, desk.view)
        finally:
            self._advising = None
        if not self._peer.ended:
            with self.attending():
                pass

    def _pass_the_time(self) -> None:
        seconds, self._attended_at = now() - self._attended_at, now()
        if not self._learner.paused:
            self.sitting.update(seconds, (), self.desk.waiting)
            self.sitting.applaud(seconds)

    def _attend(self) -> None:
        if self._peer.ended:
            return
        in_hand, self._in_hand = self._in_hand, ()
        sitting, at = self.sitting, None
        # A step that is done on the rack ends an update, and the next may be done already.
        while at != sitting.tutor.at:
            at = sitting.tutor.at
            sitting.update(0, in_hand, self.desk.waiting)
        if not self._advising:
            self._tell()
        self._set_the_alarm()

    def _tell(self) -> None:
        assert self.table.game is not None
        desk, trail = self.desk, self._trail
        place = bookmark.written(trail, self.sitting.place, self.sitting.tutor.helping)
        told = showing.shown(self._lesson, self.sitting, desk, place, trail.at_start)
        if told != self._told or desk.unheard:
            self._peer.send(structs.replace(told, step=self.table.game.step, sound=desk.unheard))
            self._told, desk.unheard = told, None

    def _set_the_alarm(self) -> None:
        """For when time alone will change something. None passes while the learner is kept busy."""
        if self._alarm:
            self._alarm.cancel()
        sitting, wait = self.sitting, self.sitting.applause_left
        if sitting.tutor.step and self.desk.waiting:
            wait = sitting.tutor.patience
        if wait is not None and not (sitting.over or self._learner.paused or self.desk.speaking):
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(max(0, wait) + _JUST_AFTER, self._wake)

    def _wake(self) -> None:
        with self.attending():
            if self.sitting.applaud(0):
                self._move_on()


class _Classmates(Scheduler):
    """Plays the other seats, and lets the tutor have his say on the learner's moves."""

    def __init__(self, room: LessonRoom) -> None:
        super().__init__(room.table, room.broadcast, room.services)
        self._room = room

    def play(self, seat: int, move: Move, sender: Sender | None = None) -> tuple[Event, ...]:
        desk, tutor = self._room.desk, self._room.sitting.tutor
        with self._room.attending():
            learners = seat == classmates.LEARNER
            if learners and desk.my_turn and (why := tutor.objection(move)):
                desk.correct(why)
                raise Denied(Why.OBJECTION, why)
            self._announce(events := self._game.play(seat, move), sender)
            if learners:
                desk.teach(None)
                tutor.played(move, desk.view)
        return events

    def _bot_at(self, at: int) -> Bot:
        return classmates.bot_at(self._room.sitting.position, at)


def _followed(lesson: Lesson, place: str) -> tuple[Trail, Place, bool] | str:
    """It replays the others' moves, which is slow. A text is why the lesson starts afresh."""
    try:
        return bookmark.opened(lesson, place)
    except BadInput as error:
        return str(error)


def _named(name: str) -> Lesson:
    for lesson in lessons():
        if lesson.name == name:
            return lesson
    raise Denied(Why.NO_SUCH_TABLE, _("There is no such lesson here."))
