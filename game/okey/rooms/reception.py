"""The way in to a server's tables: who is seated, who has a seat back, and who is turned away."""

from okey.engine import Rules
from okey.errors import BadInput
from okey.formats.json_input import fold
from okey.i18n import _
from okey.rooms import client_messages
from okey.rooms.claims import IN_USE
from okey.rooms.codes import read_code
from okey.rooms.failures import Denied, Why
from okey.rooms.lesson.allowance import Allowance
from okey.rooms.lesson.room import LessonRoom
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, now
from okey.rooms.registry import Registry
from okey.rooms.room import Room
from okey.rooms.seats import Person, fresh_token, id_of, key_of, token_for
from okey.rooms.server_messages import Absentee, Away
from okey.rooms.table import Peer, rules_asked_by
from okey.rooms.versions import LATER_RULES


class Reception(Registry):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.lessons: dict[Peer, LessonRoom] = {}
        """Apart from the tables, so that no code finds one and none crowds out a game."""
        self._wrong_codes = TokenBuckets(services.limits.wrong_codes, now)
        self._tutoring = TokenBuckets(services.limits.tutoring, now)

    async def expect(self, message: client_messages.Message) -> None:
        """Before `admit`, which waits for nothing: wakes the table at which they have a seat."""
        match message:
            case client_messages.Resume() if code := read_code(message.code):
                await self.fetch(code, key_of(message.token))
            case client_messages.Join(who=str(who)) if code := read_code(message.code):
                await self.fetch(code, key_of(token_for(who, code)))

    def admit(self, peer: Peer, message: client_messages.Message) -> Room:
        """Seat a peer by their first message, or raise Denied or BadInput."""
        if isinstance(message, client_messages.Arrival):
            peer.knows.update(set(message.knows).intersection(LATER_RULES))
            if own := self._own_table(message):
                return self._come_back(own, peer, _token(message, own.table.code))
        match message:
            case client_messages.Create(alone=True):
                if not message.seated:
                    raise BadInput(_("a table cannot be both alone and not seated"))
                room = self.open(peer, rules_asked_by(peer, message.rules), message.level)
                room.table.alone = True
                self._welcome(room, peer, message, hosting=True)
            case client_messages.Create():
                room = self.open(peer, rules_asked_by(peer, message.rules), message.level)
                room.table.clock, room.table.chat = message.clock, message.chat
                room.table.voice = message.voice
                self._welcome(room, peer, message, hosting=True, seated=message.seated)
            case client_messages.Quick():
                rules = rules_asked_by(peer, message.rules)
                if waiting := self._still_waiting(message, rules):
                    return self._come_back(waiting, peer, _token(message, waiting.table.code))
                room = self.match(peer, rules)
                self._welcome(room, peer, message)
            case client_messages.Join():
                room = self._find(peer, message)
                self._join(room, peer, message)
            case client_messages.Watch():
                room = self._find(peer, message)
                if room.table.watchers >= self.services.limits.watchers:
                    raise Denied(Why.TABLE_FULL)
                room.enter(peer, None, None)
            case client_messages.Resume():
                room = self._resume(peer, message)
            case client_messages.Lesson():
                room = self._teach(peer, message)
            case _:
                raise Denied(Why.BAD_MESSAGE)
        return room

    def sweep(self) -> None:
        self._wrong_codes.forget_the_full()
        self._tutoring.forget_the_full()
        super().sweep()

    def _welcome(
        self,
        room: Room,
        peer: Peer,
        arrival: client_messages.Arrival,
        *,
        hosting: bool = False,
        seated: bool = True,
    ) -> None:
        table, token = room.table, _token(arrival, room.table.code)
        person = Person(key_of(token), attempt=arrival.attempt, came_after=table.talk_log.latest)
        person.who = id_of(arrival.who) if arrival.who else ""
        if table.game:
            table.seats.reserve(person, arrival.name, arrival.avatar)
        elif seated:
            table.seats.sit(person, arrival.name, arrival.avatar)
        if hosting:
            table.host = person
        table.used_at = now()
        if table.alone:
            room.begin_alone(peer, person, token)
        else:
            room.save()
            room.enter(peer, person, token)
        if not table.private and table.game is None and table.seats.full:
            room.begin()

    def _teach(self, peer: Peer, arrival: client_messages.Lesson) -> Room:
        limits = self.services.limits
        own = sum(learner.address == peer.address for learner in self.lessons)
        if len(self.lessons) >= limits.tables or own >= limits.tables_per_address:
            raise Denied(Why.TOO_MANY_TABLES)
        if (allowance := Allowance(self._tutoring, peer.address)).overdrawn:
            raise Denied(Why.BUSY)
        room = LessonRoom(peer, arrival, self.services, allowance, self._end_lesson)
        self.lessons[peer] = room
        return room

    def _end_lesson(self, peer: Peer) -> None:
        self.lessons.pop(peer, None)

    def _join(self, room: Room, peer: Peer, join: client_messages.Join) -> None:
        table = room.table
        # A table that is kept for good outlives its address, and with it what phones remember.
        unclaimed = table.unclaimed if self.services.pace.idle is None else []
        if self.services.device:
            self._join_in_browser(room, peer, join)
        elif person := _claimed_by(join, unclaimed):
            who = id_of(join.who) if join.who else ""
            room.hand_over(person, peer, _token(join, table.code), who)
        elif table.phase != "playing":
            self._welcome(room, peer, join)
        else:
            by_name = _("That game has begun. If a seat is yours, join with the name that you had.")
            why = Why.TABLE_FULL if table.seats.full else Why.STARTED
            raise Denied(why, by_name if unclaimed else "")

    def _join_in_browser(self, room: Room, peer: Peer, join: client_messages.Join) -> None:
        """A chat program's own browser may forget a seat at any time. But anyone can type a name,
        so the host decides."""
        table, playing = room.table, room.table.phase == "playing"
        away = [one for one in table.guests if join.who and not table.is_here(one)]
        has_room = not playing and not table.seats.for_next_game().full
        person = _meant_by(join, away)
        # Whoever has been refused may be a namesake, who can have a seat of their own.
        if person and not (has_room and room.claims.is_refused(person)):
            room.claims.make(person, peer, join)
            room.broadcast.table()
        elif has_room:
            self._welcome(room, peer, join)
        elif playing and _meant_by(join, [one for one in table.guests if table.is_here(one)]):
            raise Denied(Why.STARTED, _(IN_USE))
        else:
            if away:
                peer.send(Away([Absentee(one.id, one.shown_name, one.avatar) for one in away]))
            if not playing:
                raise Denied(Why.TABLE_FULL)
            words = [_("The game has begun. Open the link again when it is over.")]
            # A browser that has just been left seems to be here until its line falls silent.
            if table.guests and not away:
                words.append(_("If you were playing, close your other screen and try again soon."))
            raise Denied(Why.STARTED, " ".join(words))

    def _own_table(self, arrival: client_messages.Arrival) -> Room | None:
        """The one at which an earlier try at this same arrival has already seated them."""
        if arrival.who is None:
            return None
        if isinstance(arrival, client_messages.Join):
            code = read_code(arrival.code) or ""
            return self.opened_by(code, key_of(token_for(arrival.who, code)))
        if isinstance(arrival, client_messages.Create | client_messages.Quick) and arrival.attempt:
            held = self.seats_of(arrival.who)
            return next((room for room, person in held if person.attempt == arrival.attempt), None)
        return None

    def _still_waiting(self, quick: client_messages.Quick, rules: Rules) -> Room | None:
        """Nobody waits for two quick matches: a seat at one with other rules is given up."""
        for room, person in self.seats_of(quick.who) if quick.who else ():
            if not room.table.private and room.table.game is None:
                if room.table.rules == rules:
                    person.attempt = quick.attempt
                    return room
                room.dismiss(person, Why.LEFT)
        return None

    def _find(self, peer: Peer, arrival: client_messages.Join | client_messages.Watch) -> Room:
        tries = self._wrong_codes[peer.address]
        # Checked first, or the answer would still tell a right code from a wrong one.
        if tries.left < 1:
            raise Denied(Why.TOO_MANY_TRIES)
        room = self.rooms.get(code := read_code(arrival.code) or "")
        if room is None or room.table.alone:
            self._check_here(code)
            tries.spend()
            raise Denied(Why.NO_SUCH_TABLE)
        table = room.table
        if key_of(_token(arrival, table.code)) in table.barred.keys:
            raise Denied(Why.REMOVED)
        table.barred.check_address(peer.address, arrival.name, table.known, now())
        room.check_version(peer)
        return room

    def _resume(self, peer: Peer, message: client_messages.Resume) -> Room:
        """A right token always works, whatever others at the same address have typed."""
        code, key = read_code(message.code) or "", key_of(message.token)
        if room := self.opened_by(code, key):
            return self._come_back(room, peer, message.token)
        self._check_here(code)
        if code in self.rooms and key in self.rooms[code].table.barred.keys:
            raise Denied(Why.BAD_TOKEN, Why.REMOVED.words)
        tried = self._wrong_codes[peer.address].spend()
        raise Denied(Why.BAD_TOKEN if tried else Why.TOO_MANY_TRIES)

    def _check_here(self, code: str) -> None:
        if code in self.services.elsewhere and code not in self.rooms:
            raise Denied(Why.STOPPING)

    def _come_back(self, room: Room, peer: Peer, token: str) -> Room:
        room.check_version(peer)
        room.enter(peer, room.person_with(key_of(token)), token)
        return room


def _token(arrival: client_messages.Arrival, code: str) -> str:
    return token_for(arrival.who, code) if arrival.who else fresh_token()


def _meant_by(join: client_messages.Join, guests: list[Person]) -> Person | None:
    if join.claim is None:
        return _claimed_by(join, guests)
    return next((one for one in guests if one.id == join.claim), None)


def _claimed_by(join: client_messages.Join, unclaimed: list[Person]) -> Person | None:
    """Namesakes are told apart by their animals, or neither could be sure of their own rack."""
    named = [one for one in unclaimed if one.goes_by(join.name, join.avatar)]
    if len(named) > 1:
        named = [one for one in named if one.avatar == fold(join.avatar)]
    return next(iter(named), None)
