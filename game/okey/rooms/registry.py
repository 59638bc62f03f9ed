"""All of a server's tables, and the way in to them."""

import asyncio

from okey.engine import Rules
from okey.play.seating import Level
from okey.rooms import client_messages
from okey.rooms.codes import fresh_code, read_code
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, now
from okey.rooms.room import Room
from okey.rooms.seats import Person, Seat, Seats, fresh_token, key_of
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
        match message:
            case client_messages.Create():
                room = self._open(peer, rules_asked_by(peer, message.rules), message.level)
                room.table.clock, room.table.chat = message.clock, message.chat
                self._welcome(room, peer, message, hosting=True, seated=message.seated)
            case client_messages.Quick():
                room = self._match(peer, rules_asked_by(peer, message.rules))
                self._welcome(room, peer, message)
            case client_messages.Join():
                room = self._find(peer, message.code)
                if room.table.game:
                    raise Denied(Why.TABLE_FULL if room.table.seats.full else Why.STARTED)
                self._welcome(room, peer, message)
            case client_messages.Watch():
                room = self._find(peer, message.code)
                if room.table.watchers >= self.services.limits.watchers:
                    raise Denied(Why.TABLE_FULL)
                room.enter(peer, None, None)
            case client_messages.Resume():
                room = self._resume(peer, message)
            case _:
                raise Denied(Why.BAD_MESSAGE)
        return room

    def sweep(self) -> None:
        pace = self.services.pace
        self._wrong_codes.forget_the_full()
        for room in list(self.rooms.values()):
            table = room.table
            if now() - table.used_at > pace.idle:
                room.close(Why.EXPIRED)
                continue
            if not table.private and table.game is None:
                if not table.bots_offered and now() - table.opened_at >= pace.offer_bots:
                    table.bots_offered = True
                    room.broadcast.table()
                for person in table.seats.people:
                    if not table.is_here(person) and now() - person.away_since > pace.grace:
                        room.dismiss(person, Why.LEFT)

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
        while (code := fresh_code()) in self.rooms or (store and store.holds(code)):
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
        table, token = room.table, fresh_token()
        person = Person(key_of(token))
        if seated:
            table.seats.sit(person, arrival.name, arrival.avatar)
        if hosting:
            table.host = person
        table.used_at = now()
        room.save()
        room.enter(peer, person, token)
        if not table.private and table.seats.full:
            room.begin()

    def _find(self, peer: Peer, code: str) -> Room:
        tries = self._wrong_codes[peer.address]
        # Checked first, or the answer would still tell a right code from a wrong one.
        if tries.left < 1:
            raise Denied(Why.TOO_MANY_TRIES)
        room = self.rooms.get(read_code(code) or "")
        if room is None:
            tries.spend()
            raise Denied(Why.NO_SUCH_TABLE)
        room.check_version(peer)
        return room

    def _resume(self, peer: Peer, message: client_messages.Resume) -> Room:
        """A right token always works, whatever others at the same address have typed."""
        code, key, store = read_code(message.code) or "", key_of(message.token), self.services.store
        room = self.rooms.get(code)
        if room is None and store and (table := store.wake(code, key)):
            room = self._add(table)
        person = room.person_with(key) if room else None
        if room is None or person is None:
            tried = self._wrong_codes[peer.address].spend()
            raise Denied(Why.BAD_TOKEN if tried else Why.TOO_MANY_TRIES)
        room.check_version(peer)
        room.enter(peer, person, message.token)
        return room
