"""A table with all that runs it: people coming and going, and games beginning and ending."""

import secrets
from collections.abc import Callable
from functools import partial

from okey.engine import Rules
from okey.i18n import N_, _, speaking
from okey.play.record import Record
from okey.rooms.broadcast import Broadcaster
from okey.rooms.call import Call
from okey.rooms.claims import Claims
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Services, now
from okey.rooms.scheduler import Scheduler
from okey.rooms.seats import Person, key_of
from okey.rooms.server_messages import Welcome
from okey.rooms.table import Peer, Table
from okey.rooms.versions import LATER_RULES, unknown_rules

_TOO_OLD = N_(
    "This table uses a rule that your version does not know. Update the game, or reload the page."
)


class Room:
    def __init__(self, table: Table, services: Services, closed: Callable[[str], object]) -> None:
        self.table, self.services = table, services
        stored = services.store is not None
        self.claims = Claims(table)
        self.broadcast = Broadcaster(table, services.pace, stored, services.ice_hosts, self.claims)
        self.scheduler = Scheduler(table, self.broadcast, services)
        self.talk = TokenBuckets(services.limits.talk, now)
        self.call = Call(table, services)
        self.unsaved = False
        self._closed = closed
        table.opened_at = table.used_at = now()
        for person in table.known:
            person.away_since = now()
        if services.device:
            self._await_guests()
        if table.phase == "over" and not table.took_back:
            services.leaders.count(table)

    @property
    def needs_saving(self) -> bool:
        return self.unsaved or self.services.behind(self.table.code)

    def person_with(self, key: str) -> Person | None:
        known = self.table.known
        return next((one for one in known if _is_same(one.key, key)), None)

    def check_version(self, peer: Peer) -> None:
        if unknown_rules(self.table.rules, peer.knows):
            raise Denied(Why.VERSION, _(_TOO_OLD))

    def enter(self, peer: Peer, person: Person | None, token: str | None) -> None:
        table = self.table
        if person:
            for replaced in self._part_with(person):
                replaced.end(Why.REPLACED)
            self.claims.seated(person)
            person.stand_in, person.address, person.awaited_until = False, peer.address, 0
            if table.alone:
                table.creator = peer.address
        self._greet(peer, person, token)
        if table.deputy and person is table.host:
            self._lend_role(None)
        else:
            self.broadcast.table()
        self.scheduler.reschedule()
        self.broadcast.game_to(peer)
        if person:
            self.broadcast.talk_to(peer, person)
            self.broadcast.missed(person)

    def hand_over(self, person: Person, peer: Peer, token: str, who: str) -> None:
        """The seat's old token is void. A peer whose line has gone finds the seat by `who`."""
        person.key, person.who = key_of(token), who
        self.save()
        self.broadcast.reclaimed(person)
        if not peer.ended:
            self.enter(peer, person, token)

    def lose(self, peer: Peer) -> None:
        """The connection has gone, but the seat is kept."""
        if peer in self.table.peers:
            if person := self.table.part_with(peer):
                person.away_since = now()
            self.broadcast.table()
            self.scheduler.reschedule()

    def dismiss(self, person: Person, why: Why) -> None:
        """They are told last, so that the news waits for the table to be written without them."""
        peers = self._part_with(person)
        self._unseat(person, why)
        for peer in peers:
            peer.end(why)

    def change_rules(self, rules: Rules) -> None:
        """Whoever could not read the new rules is sent away before anyone hears of them."""
        table = self.table
        table.seats.resize(rules.players)
        table.rules = rules
        self._to_lobby()
        outdated = {p: who for p, who in table.peers.items() if unknown_rules(rules, p.knows)}
        for peer in outdated:
            table.part_with(peer)
        for seat in table.seats:
            if seat.person and seat.person in outdated.values():
                self.broadcast.too_old(seat)
                self.dismiss(seat.person, Why.VERSION)
        for peer in outdated:
            with speaking(peer.language):
                peer.end(Why.VERSION, _(_TOO_OLD))

    def tend(self) -> None:
        """What time alone changes outside a game, so that someone can always begin the next."""
        table, pace = self.table, self.services.pace
        if table.phase == "playing":
            return
        missing = list(filter(self._is_missing, table.known))
        coming = table.seats.coming
        if any(map(table.is_here, coming)) and set(table.known) <= {*missing, *coming}:
            self._to_lobby()
            self.changed()
        if table.in_charge in missing and table.present and not self.services.device:
            self._lend_role(table.present[0])
        self.rematch_if_agreed()
        if not table.private and table.game is None:
            if not table.bots_offered and now() - table.opened_at >= pace.offer_bots:
                table.bots_offered = True
                self.broadcast.table()
            for person in missing:
                self.dismiss(person, Why.LEFT)

    def regroup(self) -> None:
        """The host's device has slept, and that time is held against nobody."""
        self._await_guests()
        self.scheduler.restart_waits()

    def expire(self) -> None:
        """A game in play is not lost: it waits for as long as a player is there, then sleeps."""
        table, store = self.table, self.services.store
        if table.phase != "playing":
            self.close(Why.EXPIRED)
        elif not any(table.peers.values()):
            if store is None:
                self.close(Why.EXPIRED)
            elif store.put_to_sleep(table):
                self._stop(Why.EXPIRED)
            else:
                table.used_at = now()

    def changed(self) -> None:
        self.save()
        self.broadcast.table()
        self.scheduler.reschedule()

    def save(self) -> None:
        store = self.services.store
        self.unsaved = store is not None and not store.keep(self.table)

    def begin(self) -> None:
        self._new_game()
        self.scheduler.deal()

    def begin_alone(self, peer: Peer, person: Person, token: str) -> None:
        """The table is never stored or shown as a lobby, and its deal comes as news."""
        person.address = peer.address
        self._new_game()
        self._greet(peer, person, token)
        self.scheduler.deal()

    def rematch_if_agreed(self) -> None:
        """Someone whose line has only just dropped is waited for."""
        table = self.table
        agreed = all(person.ready or self._is_missing(person) for person in table.seats.people)
        if table.phase == "over" and table.present and agreed:
            self.begin()

    def close(self, why: Why) -> None:
        """A table that is only stopping stays in the store."""
        if why is Why.STOPPING and self.needs_saving:
            self.save()
        elif why is not Why.STOPPING and self.services.store:
            self.services.store.forget(self.table)
        self._stop(why)

    def _unseat(self, person: Person, why: Why) -> None:
        table = self.table
        if self.services.device and person is table.host:
            return self.close(Why.CLOSED)
        self.claims.drop(person, Why.STARTED, N_("That seat is no longer kept."))
        table.seats.give_up(person)
        if why is Why.REMOVED:
            # A deputy may free the seat of a host who is away, but not shut them out.
            if person is not table.host:
                table.barred.add(person, now() + self.services.pace.barred)
            table.talk_log.forget(person)
            person.name = ""
        if table.host is person:
            table.host = table.deputy or next(iter(table.present + table.seats.everyone), None)
        if table.deputy in (person, table.host):
            table.deputy = None
        if not table.known:
            return self.close(Why.CLOSED)
        if not table.seats.people:
            self._to_lobby()
        elif table.game is None:
            table.seats.free_the_gone()
        self.changed()
        return self.rematch_if_agreed()

    def _new_game(self) -> None:
        table = self.table
        table.seats.free_the_gone()
        for person in table.seats.people:
            person.missed = None
        table.games += 1
        table.bots_offered = table.took_back = False
        table.game = Game(Record(table.rules), secrets.token_hex(32), self.services.rigged)
        if self.services.store:
            self.unsaved = not self.services.store.begin(table)

    def _greet(self, peer: Peer, person: Person | None, token: str | None) -> None:
        self.table.peers[peer] = person
        peer.writing = partial(self.services.writing, self.table.code)
        code, you, server = self.table.code, person.id if person else None, self.services.server_id
        peer.send(Welcome(code=code, token=token, knows=LATER_RULES, you=you, server=server))

    def _is_missing(self, person: Person) -> bool:
        away = now() - person.away_since
        awaited = now() < person.awaited_until
        return not self.table.is_here(person) and away > self.services.pace.grace and not awaited

    def _await_guests(self) -> None:
        """Those who seem to be here too, as a line that died in the sleep has yet to say so."""
        for person in self.table.known:
            if person is not self.table.host and not person.stand_in:
                person.awaited_until = now() + self.services.pace.regroup

    def _stop(self, why: Why) -> None:
        self.scheduler.cancel()
        self.scheduler.adviser.cancel()
        for peer in self.table.peers:
            peer.end(why)
        self.claims.drop_all(why)
        self.table.peers.clear()
        self.table.callers.clear()
        self._closed(self.table.code)

    def _to_lobby(self) -> None:
        self.table.game = None
        self.table.seats.free_the_gone()
        for person in self.table.seats.people:
            person.ready = False

    def _lend_role(self, deputy: Person | None) -> None:
        self.table.deputy = deputy
        self.broadcast.table()
        self.broadcast.deputy()

    def _part_with(self, person: Person) -> list[Peer]:
        peers = [peer for peer, who in self.table.peers.items() if who is person]
        for peer in peers:
            self.table.part_with(peer)
        return peers


def _is_same(kept: str, key: str) -> bool:
    """As bytes, since a damaged file's key may not be ASCII, and such text cannot be compared."""
    return secrets.compare_digest(kept.encode(errors="replace"), key.encode())
