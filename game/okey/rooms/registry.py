"""All of a server's tables: opening, finding, waking and sweeping them."""

import asyncio

from okey.engine import Rules
from okey.play.seating import Level
from okey.rooms.codes import fresh_code
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, SlowStore, now
from okey.rooms.room import Room
from okey.rooms.seats import Person, Seat, Seats, id_of
from okey.rooms.table import Peer, Table

_BETWEEN_SAVES = 0.1


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.rooms: dict[str, Room] = {}
        self._falling_asleep: set[str] = set()
        self._room_made = TokenBuckets(services.limits.making_room, now)
        for table in services.store.tables() if services.store else ():
            self._add(table)

    def sweep(self) -> None:
        self._room_made.forget_the_full()
        idle = self.services.pace.idle
        for room in list(self.rooms.values()):
            if idle is not None and now() - room.table.used_at > idle:
                self._expire(room)
            else:
                room.tend()

    async def keep_saving(self) -> None:
        """Racks and failed writes, slowly: replacing a file is hard work for a disk."""
        while True:
            await asyncio.sleep(self.services.pace.sweep)
            for code in list(self.rooms):
                if (room := self.rooms.get(code)) and room.needs_saving:
                    if not self.services.writing(code):
                        room.save()
                    await asyncio.sleep(_BETWEEN_SAVES)

    def open(self, peer: Peer, rules: Rules, level: Level) -> Room:
        limits, store = self.services.limits, self.services.store
        own = [room for room in self.rooms.values() if room.table.creator == peer.address]
        self._make_room(peer, own, len(own) + 1 - limits.tables_per_address)
        # With no store a game cannot sleep, and nobody's is closed for a stranger.
        others = list(self.rooms.values()) if store else []
        self._make_room(peer, others, len(self.rooms) + 1 - limits.tables)
        taken = self.rooms.keys() | self.services.elsewhere
        while (code := fresh_code()) in taken or (store and store.holds(code)):
            pass
        seats = Seats([Seat(level) for _seat in range(rules.players)])
        return self._add(Table(code=code, rules=rules, seats=seats, creator=peer.address))

    def match(self, peer: Peer, rules: Rules) -> Room:
        for room in self.rooms.values():
            table = room.table
            waiting = not table.private and table.game is None and not table.seats.full
            if waiting and table.rules == rules and table.present:
                return room
        room = self.open(peer, rules, "medium")
        room.table.private, room.table.clock = False, True
        return room

    def seats_of(self, who: str) -> list[tuple[Room, Person]]:
        theirs, rooms = id_of(who), self.rooms.values()
        return [(room, one) for room in rooms for one in room.table.known if one.who == theirs]

    async def fetch(self, code: str, key: str) -> None:
        """Wakes a table in a slow store, for `opened_by` to find."""

        async def wake(store: SlowStore) -> None:
            if (table := await store.fetch(code, key)) and code not in self.rooms:
                self._add(table)

        if code not in self.rooms and (store := self.services.slow_store):
            # Its files have moved, so it must be opened even if whoever asked has gone.
            await asyncio.shield(wake(store))

    def opened_by(self, code: str, key: str) -> Room | None:
        room, store = self.rooms.get(code), self.services.store
        if code in self._falling_asleep:
            raise Denied(Why.BUSY)
        if room is None and store and (table := store.wake(code, key)):
            room = self._add(table)
        return room if room and room.person_with(key) else None

    def _make_room(self, peer: Peer, among: list[Room], wanted: int) -> None:
        """Games that were played alone, and left, go to sleep early: the longest unused first."""
        left = [room for room in among if room.table.alone and not room.table.peers]
        if wanted > min(len(left), self._room_made[peer.address].left):
            raise Denied(Why.TOO_MANY_TABLES)
        for room in sorted(left, key=lambda room: room.table.used_at)[: max(0, wanted)]:
            self._room_made[peer.address].spend()
            self._expire(room)
            if room.table.code in self.rooms:
                raise Denied(Why.TOO_MANY_TABLES)

    def _expire(self, room: Room) -> None:
        table = room.table

        def settle() -> None:
            self._falling_asleep.discard(table.code)
            if self.services.behind(table.code):
                self._add(table)

        room.expire()
        if table.phase == "playing" and table.code not in self.rooms:
            self._falling_asleep.add(table.code)
            self.services.once_written(table.code, settle)

    def _add(self, table: Table) -> Room:
        room = self.rooms[table.code] = Room(table, self.services, self.rooms.pop)
        return room
