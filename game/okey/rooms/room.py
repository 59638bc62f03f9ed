"""A table with all that runs it: people coming and going, and games beginning and ending."""

import secrets
from collections.abc import Callable

from okey.engine import Rules
from okey.i18n import N_, _, speaking
from okey.play.record import Record
from okey.rooms.broadcast import Broadcaster
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, now
from okey.rooms.scheduler import Scheduler
from okey.rooms.seats import Person
from okey.rooms.server_messages import Welcome
from okey.rooms.table import Peer, Table
from okey.rooms.versions import LATER_RULES, unknown_rules

_TOO_OLD = N_(
    "This table uses a rule that your version does not know. Update the game, or reload the page."
)


class Room:
    def __init__(self, table: Table, services: Services, closed: Callable[[str], object]) -> None:
        self.table, self.services = table, services
        self.broadcast = Broadcaster(table, services.pace)
        self.scheduler = Scheduler(table, self.broadcast, services)
        self.talk = TokenBuckets(services.limits.talk, now)
        self.unsaved = False
        self._closed = closed
        table.opened_at = table.used_at = now()
        for person in table.seats.people:
            person.away_since = now()
        if table.phase == "over":
            services.leaders.count(table)

    def person_with(self, key: str) -> Person | None:
        known = filter(None, (*self.table.seats.people, self.table.host))
        return next((one for one in known if secrets.compare_digest(one.key, key)), None)

    def check_version(self, peer: Peer) -> None:
        if unknown_rules(self.table.rules, peer.knows):
            raise Denied(Why.VERSION, _(_TOO_OLD))

    def enter(self, peer: Peer, person: Person | None, token: str | None) -> None:
        table = self.table
        if person:
            self._disconnect(person, Why.REPLACED)
            person.stand_in = False
        table.peers[peer] = person
        peer.send(Welcome(code=table.code, token=token, knows=LATER_RULES))
        self.broadcast.table()
        self.scheduler.reschedule()
        self.broadcast.game_to(peer)

    def lose(self, peer: Peer) -> None:
        """The connection has gone, but the seat is kept."""
        if peer in self.table.peers:
            if person := self.table.peers.pop(peer):
                person.away_since = now()
            self.broadcast.table()
            self.scheduler.reschedule()
            self.rematch_if_agreed()

    def dismiss(self, person: Person, why: Why) -> None:
        table = self.table
        self._disconnect(person, why)
        person.gone, person.ready = True, False
        if why is Why.REMOVED:
            person.name = ""
        if table.host is person:
            table.host = next(iter(table.present + table.seats.people), None)
        if not table.seats.people:
            if table.host is None:
                return self.close(Why.CLOSED)
            table.game = None
        if table.game is None:
            table.seats.free_the_gone()
        self.changed()
        return self.rematch_if_agreed()

    def change_rules(self, rules: Rules) -> None:
        """Whoever could not read the new rules is sent away before anyone hears of them."""
        table = self.table
        table.seats.resize(rules.players)
        table.rules, table.game = rules, None
        for person in table.seats.people:
            person.ready = False
        outdated = {p: who for p, who in table.peers.items() if unknown_rules(rules, p.knows)}
        for peer in outdated:
            del table.peers[peer]
            with speaking(peer.language):
                peer.end(Why.VERSION, _(_TOO_OLD))
        for seat in table.seats:
            if seat.person and seat.person in outdated.values():
                self.broadcast.too_old(seat)
                self.dismiss(seat.person, Why.VERSION)

    def changed(self) -> None:
        self.save()
        self.broadcast.table()
        self.scheduler.reschedule()

    def save(self) -> None:
        store = self.services.store
        self.unsaved = store is not None and not store.keep(self.table)

    def begin(self) -> None:
        table = self.table
        table.seats.free_the_gone()
        table.games += 1
        table.bots_offered = False
        table.game = Game(Record(table.rules), secrets.token_hex(32), self.services.rigged)
        if self.services.store:
            self.unsaved = not self.services.store.begin(table)
        self.scheduler.deal()

    def rematch_if_agreed(self) -> None:
        present = self.table.present
        if self.table.phase == "over" and present and all(person.ready for person in present):
            self.begin()

    def close(self, why: Why) -> None:
        """A table that is only stopping stays in the store."""
        self.scheduler.cancel()
        for peer in self.table.peers:
            peer.end(why)
        self.table.peers.clear()
        if why is Why.STOPPING and self.unsaved:
            self.save()
        elif why is not Why.STOPPING and self.services.store:
            self.services.store.forget(self.table)
        self._closed(self.table.code)

    def _disconnect(self, person: Person, why: Why) -> None:
        for peer in [peer for peer, who in self.table.peers.items() if who is person]:
            del self.table.peers[peer]
            peer.end(why)
