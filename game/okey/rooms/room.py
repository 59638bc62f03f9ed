"""A table with all that runs it: people coming and going, and games beginning and ending."""

import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from okey.engine import Deal
from okey.net.server.guest import Guest
from okey.net.server.leaderboard import Leaderboard
from okey.net.server.table_store import Shelf
from okey.play.record import Record
from okey.play.workers import Workers
from okey.rooms.broadcast import News
from okey.rooms.failures import Why
from okey.rooms.game import Game
from okey.rooms.limits import PROTOCOL, Allowances, Limits, Pace
from okey.rooms.scheduler import Dealer
from okey.rooms.seats import Person
from okey.rooms.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    """What all of a server's tables share."""

    limits: Limits
    pace: Pace
    shelf: Shelf | None
    leaders: Leaderboard
    bots: Workers
    hints: Workers
    """Apart from the bots, so that a sort never queues behind them."""
    rigged: Iterator[Deal]


class Room:
    def __init__(self, table: Table, house: House, closed: Callable[[str], object]) -> None:
        self.table, self.house = table, house
        self.news = News(table, house.pace)
        self.dealer = Dealer(table, self.news, house.pace, house.bots, self._count)
        self.talk = Allowances(house.limits.talk)
        self.unsaved = False
        self._closed = closed
        if table.phase == "over":
            self._count()

    def person_with(self, key: str) -> Person | None:
        known = filter(None, (*self.table.seats.people, self.table.host))
        return next((one for one in known if secrets.compare_digest(one.key, key)), None)

    def enter(self, guest: Guest, person: Person | None, token: str | None) -> None:
        table = self.table
        if person:
            self._show_out(person, Why.REPLACED)
            person.stand_in = False
        table.guests[guest] = person
        guest.send({"type": "welcome", "protocol": PROTOCOL, "code": table.code, "token": token})
        self.news.of_table()
        self.dealer.attend()
        self.news.game_to(guest)

    def lose(self, guest: Guest) -> None:
        """The connection has gone, but the seat is kept."""
        if guest in self.table.guests:
            if person := self.table.guests.pop(guest):
                person.away_since = time.monotonic()
            self.news.of_table()
            self.dealer.attend()
            self.rematch_if_agreed()

    def dismiss(self, person: Person, why: Why) -> None:
        table = self.table
        self._show_out(person, why)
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

    def changed(self) -> None:
        self.save()
        self.news.of_table()
        self.dealer.attend()

    def save(self) -> None:
        shelf = self.house.shelf
        self.unsaved = shelf is not None and not shelf.keep(self.table)

    def begin(self) -> None:
        table = self.table
        table.seats.free_the_gone()
        table.games += 1
        table.bots_offered = False
        table.game = Game(Record(table.rules), secrets.token_hex(32), self.house.rigged)
        if self.house.shelf:
            self.unsaved = not self.house.shelf.begin(table)
        self.dealer.deal()

    def rematch_if_agreed(self) -> None:
        present = self.table.present
        if self.table.phase == "over" and present and all(person.ready for person in present):
            self.begin()

    def close(self, why: Why) -> None:
        """A table that is only stopping stays on the disk."""
        self.dealer.rest()
        for guest in self.table.guests:
            guest.end(why)
        self.table.guests.clear()
        if why is Why.STOPPING and self.unsaved:
            self.save()
        elif why is not Why.STOPPING and self.house.shelf:
            self.house.shelf.forget(self.table)
        self._closed(self.table.code)

    def _show_out(self, person: Person, why: Why) -> None:
        for guest in [guest for guest, who in self.table.guests.items() if who is person]:
            del self.table.guests[guest]
            guest.end(why)

    def _count(self) -> None:
        self.house.leaders.count(self.table)
