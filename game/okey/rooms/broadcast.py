"""Tells each guest what they may know, in their own language."""

import time

from okey.engine import Dealt, Event, HandEnded, masked
from okey.formats.notation import fields_of
from okey.i18n import speaking
from okey.net import links
from okey.net.server.guest import Guest
from okey.rooms import guide, talk, wire
from okey.rooms.limits import Pace
from okey.rooms.seats import Seat
from okey.rooms.table import Table
from okey.rooms.wire import Fields

Asker = tuple[Guest, int | None]
"""Who sent a message, and its id."""


class News:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._table = table
        self._pace = pace

    def of_table(self) -> None:
        for guest in self._table.guests:
            self.table_to(guest)

    def table_to(self, guest: Guest) -> None:
        table = self._table
        with speaking(guest.language):
            seats = [self._seat(seat) for seat in table.seats]
        can_start = table.game is None and table.may_start(guest) and bool(table.seats.people)
        message = {
            "type": "table",
            "code": table.code,
            "link": links.link_to(guest.site, table.code),
            "phase": table.phase,
            "game": table.games,
            "private": table.private,
            "rules": fields_of(table.rules),
            "clock": table.clock,
            "chat": table.chat,
            "seat": table.seat_of(guest),
            "hosting": table.is_host(guest),
            "host_away": table.host is not None and not table.is_here(table.host),
            "can_start": can_start,
            "bots_offered": table.bots_offered,
            "watchers": table.watchers,
            "seats": seats,
        }
        guest.send(message)

    def of_game(self, events: tuple[Event, ...], asker: Asker | None = None) -> None:
        game = self._table.game
        assert game is not None
        seal = game.seal() if events and isinstance(events[0], Dealt) else None
        opened = game.opened() if any(isinstance(event, HandEnded) for event in events) else None
        public = wire.public_fields(game.view(None))
        for guest in self._table.guests:
            update = self._update(guest, events, public)
            if asker and asker[0] is guest:
                update["reply_to"] = asker[1]
            for message in filter(None, (seal, update, opened)):
                guest.send(message)

    def game_to(self, guest: Guest) -> None:
        """Everything that a guest who has just arrived needs."""
        if game := self._table.game:
            guest.send(game.seal())
            guest.send(self._update(guest, (), wire.public_fields(game.view(None))))
            if not game.state.in_play:
                guest.send(game.opened())

    def of_clock(self) -> None:
        for guest in self._table.guests:
            guest.send({"type": "clock", "clock": self._clock()})

    def of_talk(self, seat: int, kind: talk.Kind, what: str, to: int | None) -> None:
        seats = self._table.seats
        said = {"type": "said", "seat": seat, "kind": kind, "what": what, "to": to}
        for guest in self._table.guests:
            with speaking(guest.language):
                receiver = "" if to is None else seats[to].name
                words = talk.words_for(kind, what, seats[seat].name, receiver)
            guest.send({**said, "words": words})

    def _update(self, guest: Guest, events: tuple[Event, ...], public: Fields) -> Fields:
        table, game, seat = self._table, self._table.game, self._table.seat_of(guest)
        assert game is not None
        view = game.view(seat)
        update = {
            "type": "update",
            "step": game.step,
            "events": [wire.plain(masked(event, seat), view.okey) for event in events],
            "view": public | wire.own_fields(view),
            "clock": self._clock(),
        }
        if not events:
            person = table.guests[guest]
            update |= {"past": wire.past_fields(view), "kept": person.kept if person else ""}
        if guest.guide:
            with speaking(guest.language):
                if seat is not None:
                    update["guide"] = guide.guide(view, game.can_undo(seat))
                if view.result:
                    update["verdict"] = guide.verdict_fields(view, [s.name for s in table.seats])
        return update

    def _clock(self) -> Fields | None:
        if self._table.deadline is None:
            return None
        seat, ends = self._table.deadline
        left = round(max(0, ends - time.monotonic()), 2)
        return {"seat": seat, "seconds": left, "of": self._pace.turn}

    def _seat(self, seat: Seat) -> Fields:
        table, person = self._table, seat.person
        return {
            "person": person is not None,
            "name": seat.name,
            "avatar": person and person.avatar,
            "mascot": seat.mascot,
            "level": seat.level,
            "host": person is not None and person is table.host,
            "away": person is not None and not table.is_here(person),
            "stand_in": person is not None and (person.stand_in or person.gone),
            "ready": person is not None and person.ready,
        }
