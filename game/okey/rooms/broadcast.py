"""Tells each peer what they may know, in their own language."""

from msgspec.structs import replace

from okey.engine import Dealt, Event, HandEnded, masked
from okey.formats.notation import fields_of
from okey.i18n import _, speaking
from okey.rooms import guide, scoring, talk, wire
from okey.rooms.codes import link_to
from okey.rooms.limits import Pace
from okey.rooms.ports import now
from okey.rooms.seats import Seat
from okey.rooms.server_messages import Clock, Countdown, Lobby, Notice, Past, Place, Said, Update
from okey.rooms.table import Peer, Table

Sender = tuple[Peer, int | None]
"""Who sent a message, and its id."""


class Broadcaster:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._table, self._pace = table, pace

    def table(self) -> None:
        for peer in self._table.peers:
            self.table_to(peer)

    def table_to(self, peer: Peer) -> None:
        table = self._table
        with speaking(peer.language):
            seats = tuple(map(self._seat, table.seats))
        can_start = table.game is None and table.may_start(peer) and bool(table.seats.people)
        lobby = Lobby(
            code=table.code,
            link=link_to(peer.site, table.code),
            phase=table.phase,
            game=table.games,
            private=table.private,
            rule_fields=fields_of(table.rules),
            clock=table.clock,
            chat=table.chat,
            seat=table.seat_of(peer),
            hosting=table.is_host(peer),
            host_away=table.host is not None and not table.is_here(table.host),
            can_start=can_start,
            bots_offered=table.bots_offered,
            watchers=table.watchers,
            seats=seats,
        )
        peer.send(lobby)

    def game(self, events: tuple[Event, ...], sender: Sender | None = None) -> None:
        game = self._table.game
        assert game is not None
        seal = game.seal() if events and isinstance(events[0], Dealt) else None
        opened = game.opened() if any(isinstance(event, HandEnded) for event in events) else None
        public = wire.write_public(game.view(None))
        for peer in self._table.peers:
            update = self._update(peer, events, public)
            if sender and sender[0] is peer:
                update = replace(update, reply_to=sender[1])
            for message in filter(None, (seal, update, opened)):
                peer.send(message)

    def game_to(self, peer: Peer) -> None:
        """Everything that a peer who has just arrived needs."""
        if game := self._table.game:
            peer.send(game.seal())
            peer.send(self._update(peer, (), wire.write_public(game.view(None))))
            if not game.state.in_play:
                peer.send(game.opened())

    def clock(self) -> None:
        for peer in self._table.peers:
            peer.send(Clock(self._clock()))

    def said(self, seat: int, kind: talk.Kind, what: str, to: int | None) -> None:
        seats = self._table.seats
        for peer in self._table.peers:
            with speaking(peer.language):
                receiver = "" if to is None else seats[to].name
                words = talk.words_for(kind, what, seats[seat].name, receiver)
            peer.send(Said(seat, kind, what, to, words))

    def too_old(self, seat: Seat) -> None:
        for peer in self._table.peers:
            with speaking(peer.language):
                words = _("{name} had to leave: their version of the game lacks these rules.")
                peer.send(Notice(words.format(name=seat.name)))

    def _update(self, peer: Peer, events: tuple[Event, ...], public: wire.View) -> Update:
        table, game, seat = self._table, self._table.game, self._table.seat_of(peer)
        assert game is not None
        view = game.view(seat)
        rack = wire.write(view.rack, list[wire.TileName], view.okey)
        seen = wire.write_events((masked(event, seat) for event in events), view.okey)
        own = replace(
            public,
            seat=seat,
            rack=rack,
            can=view.can,
            points_to_open=view.points_to_open,
            pairs_to_open=view.pairs_to_open,
        )
        update = Update(game.step, seen, own, self._clock())
        if not events:
            results = wire.write(view.results, list[wire.HandResult], view.okey)
            past = Past(wire.write_events(view.history, view.okey), results)
            person = table.peers[peer]
            update = replace(update, past=past, kept=person.kept if person else "")
        if not peer.guide:
            return update
        with speaking(peer.language):
            if seat is not None:
                update = replace(update, guide=guide.guide(view, game.can_undo(seat)))
            return scoring.explained(update, view, events, [other.name for other in table.seats])

    def _clock(self) -> Countdown | None:
        if self._table.deadline is None:
            return None
        seat, ends = self._table.deadline
        return Countdown(seat, round(max(0, ends - now()), 2), self._pace.turn)

    def _seat(self, seat: Seat) -> Place:
        table, person = self._table, seat.person
        return Place(
            person=person is not None,
            name=seat.name,
            avatar=person.avatar if person else None,
            mascot=seat.mascot,
            level=seat.level,
            host=person is not None and person is table.host,
            away=person is not None and not table.is_here(person),
            stand_in=person is not None and (person.stand_in or person.gone),
            ready=person is not None and person.ready,
        )
