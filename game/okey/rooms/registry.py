"""All of a server's tables, and the way in to them."""

import asyncio

from okey.engine import Rules
from okey.i18n import _
from okey.play.seating import Level
from okey.rooms import client_messages
from okey.rooms.codes import fresh_code, read_code
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, now
from okey.rooms.room import Room
from okey.rooms.seats import Person, Seat, Seats, fresh_token, id_of, key_of, token_for
from okey.rooms.table import Peer, Table, rules_asked_by
from okey.rooms.versions import LATER_RULES

_BETWEEN_SAVES = 0.1


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        self._wrong_codes = TokenBuckets(services.limits.wrong_codes, now)
        for table in services.store.tables() if services.store else ():
            self._add(table)

    def admit(self, peer: Peer, message: client_messages.Message) -> Room:
        """Seat a peer by their first message, or raise Denied or BadInput."""
        if isinstance(message, client_messages.Arrival):
            peer.knows.update(set(message.knows).intersection(LATER_RULES))
            if own := self._own_table(message):
                return self._come_back(own, peer, _token(message, own.table.code))
        match message:
            case client_messages.Create():
                room = self._open(peer, rules_asked_by(peer, message.rules), message.level)
                room.table.clock, room.table.chat = message.clock, message.chat
                self._welcome(room, peer, message, hosting=True, seated=message.seated)
            case client_messages.Quick():
                rules = rules_asked_by(peer, message.rules)
                if waiting := self._still_waiting(message, rules):
                    return self._come_back(waiting, peer, _token(message, waiting.table.code))
                room = self._match(peer, rules)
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
            case _:
                raise Denied(Why.BAD_MESSAGE)
        return room

    def sweep(self) -> None:
        idle = self.services.pace.idle
        self._wrong_codes.forget_the_full()
        for room in list(self.rooms.values()):
            if idle is not None and now() - room.table.used_at > idle:
                room.expire()
            else:
                room.tend()

    async def keep_saving(self) -> None:
        """Racks and failed writes, slowly: replacing a file can make all tables wait for a disk."""
        while True:
            await asyncio.sleep(self.services.pace.sweep)
            for code in list(self.rooms):
                if (room := self.rooms.get(code)) and room.unsaved:
                    room.save()
                    await asyncio.sleep(_BETWEEN_SAVES)

    def _add(self, table: Table) -> Room:
        room = self.rooms[table.code] = Room(table, self.services, self.rooms.pop)
        return room

    def _open(self, peer: Peer, rules: Rules, level: Level) -> Room:
        limits, store = self.services.limits, self.services.store
        own = sum(room.table.creator == peer.address for room in self.rooms.values())
        if len(self.rooms) >= limits.tables or own >= limits.tables_per_address:
            raise Denied(Why.TOO_MANY_TABLES)
        taken = self.rooms.keys() | self.services.elsewhere
        while (code := fresh_code()) in taken or (store and store.holds(code)):
            pass
        seats = Seats([Seat(level) for _seat in range(rules.players)])
        return self._add(Table(code=code, rules=rules, seats=seats, creator=peer.address))

    def _match(self, peer: Peer, rules: Rules) -> Room:
        for room in self.rooms.values():
            table = room.table
            waiting = not table.private and table.game is None and not table.seats.full
            if waiting and table.rules == rules and table.present:
                return room
        room = self._open(peer, rules, "medium")
        room.table.private, room.table.clock = False, True
        return room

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
        room.save()
        room.enter(peer, person, token)
        if not table.private and table.game is None and table.seats.full:
            room.begin()

    def _join(self, room: Room, peer: Peer, join: client_messages.Join) -> None:
        table = room.table
        # A table that is kept for good outlives its address, and with it what phones remember.
        unclaimed = table.unclaimed if self.services.pace.idle is None else []
        if person := next((one for one in unclaimed if one.goes_by(join.name, join.avatar)), None):
            token = _token(join, table.code)
            person.key, person.who = key_of(token), id_of(join.who) if join.who else ""
            room.save()
            room.broadcast.reclaimed(person)
            room.enter(peer, person, token)
        elif table.phase != "playing":
            self._welcome(room, peer, join)
        else:
            words = _("That game has begun. If a seat is yours, join with the name that you had.")
            why = Why.TABLE_FULL if table.seats.full else Why.STARTED
            raise Denied(why, words if unclaimed else "")

    def _own_table(self, arrival: client_messages.Arrival) -> Room | None:
        """The one at which an earlier try at this same arrival has already seated them."""
        if arrival.who is None:
            return None
        if isinstance(arrival, client_messages.Join):
            code = read_code(arrival.code) or ""
            return self._opened_by(code, key_of(token_for(arrival.who, code)))
        if isinstance(arrival, client_messages.Create | client_messages.Quick) and arrival.attempt:
            held = self._seats_of(arrival.who)
            return next((room for room, person in held if person.attempt == arrival.attempt), None)
        return None

    def _still_waiting(self, quick: client_messages.Quick, rules: Rules) -> Room | None:
        """Nobody waits for two quick matches: a seat at one with other rules is given up."""
        for room, person in self._seats_of(quick.who) if quick.who else ():
            if not room.table.private and room.table.game is None:
                if room.table.rules == rules:
                    person.attempt = quick.attempt
                    return room
                room.dismiss(person, Why.LEFT)
        return None

    def _seats_of(self, who: str) -> list[tuple[Room, Person]]:
        theirs, rooms = id_of(who), self.rooms.values()
        return [(room, one) for room in rooms for one in room.table.known if one.who == theirs]

    def _find(self, peer: Peer, arrival: client_messages.Join | client_messages.Watch) -> Room:
        tries = self._wrong_codes[peer.address]
        # Checked first, or the answer would still tell a right code from a wrong one.
        if tries.left < 1:
            raise Denied(Why.TOO_MANY_TRIES)
        room = self.rooms.get(code := read_code(arrival.code) or "")
        if room is None:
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
        if room := self._opened_by(code, key):
            return self._come_back(room, peer, message.token)
        self._check_here(code)
        if code in self.rooms and key in self.rooms[code].table.barred.keys:
            raise Denied(Why.BAD_TOKEN, Why.REMOVED.words)
        tried = self._wrong_codes[peer.address].spend()
        raise Denied(Why.BAD_TOKEN if tried else Why.TOO_MANY_TRIES)

    def _check_here(self, code: str) -> None:
        if code in self.services.elsewhere and code not in self.rooms:
            raise Denied(Why.STOPPING)

    def _opened_by(self, code: str, key: str) -> Room | None:
        room, store = self.rooms.get(code), self.services.store
        if room is None and store and (table := store.wake(code, key)):
            room = self._add(table)
        return room if room and room.person_with(key) else None

    def _come_back(self, room: Room, peer: Peer, token: str) -> Room:
        room.check_version(peer)
        room.enter(peer, room.person_with(key_of(token)), token)
        return room


def _token(arrival: client_messages.Arrival, code: str) -> str:
    return token_for(arrival.who, code) if arrival.who else fresh_token()
