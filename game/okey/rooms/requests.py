"""Does what a peer at a table asks, or raises Denied, Refused or BadInput and changes nothing."""

from msgspec.structs import replace

from okey.engine import Reason, Refused, Tiles, View, parse_tile
from okey.errors import BadInput, quoted
from okey.formats.json_input import fold, folded
from okey.formats.notation import parse_move
from okey.i18n import _
from okey.languages import first_spoken
from okey.play.adding import add_all
from okey.play.hints import why_no_adding
from okey.rooms import client_messages as messages
from okey.rooms import rack_help, server_messages, talk
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.ports import now
from okey.rooms.room import Room
from okey.rooms.seats import Person
from okey.rooms.table import Peer, rules_asked_by


class Requests:
    def __init__(self, room: Room, peer: Peer) -> None:
        self.room = room
        self._table, self._peer = room.table, peer

    async def answer(self, message: messages.Message) -> server_messages.Message | None:
        """The reply, if the peer gets one that the others do not."""
        room, table, peer = self.room, self._table, self._peer
        if peer not in table.peers:
            return self._at_the_door(message)
        if sender := table.peers[peer]:
            if not isinstance(message, messages.Ping):
                table.used_at = now()
            # Only a word from them shows that the line was alive when they were told.
            if sender.missed and sender.missed.told:
                sender.missed = None
        match message:
            case messages.Ping():
                return server_messages.Pong()
            case messages.Leaders():
                top = await room.services.leaders.top(message.game, message.level)
                return server_messages.Leaders(message.game, message.level, top)
            case messages.Teach() | messages.Sort() | messages.Tally():
                return await self._help(message)
            case messages.Move() | messages.Undo() | messages.AddAll():
                await self._play(message)
            case messages.TakeBack() | messages.Pace() | messages.Hurry():
                self._alone(message)
            case messages.Poke():
                if not (table.alone and (poked := room.broadcast.chatter.poked(message.seat))):
                    raise Denied(Why.NOT_NOW)
                return poked
            case messages.Record():
                return server_messages.Record(self._game().ended_hands())
            case messages.Keep():
                if self._view().hand_number == message.hand:
                    self._person().kept, room.unsaved = message.text, True
                    if room.services.store and room.services.store.quick:
                        room.save()
            case messages.Say():
                self._say(message)
            case messages.Call():
                self._call(message)
            case messages.Language():
                peer.language = first_spoken([message.language]) or "en"
                room.broadcast.table_to(peer)
                room.broadcast.game_to(peer)
            case messages.Start() | messages.Next() | messages.Rematch():
                self._go_on(message)
            case messages.Profile():
                person = self._person()
                self._require(table.game is None)
                name = person.name if message.name is None else message.name
                table.seats.set_profile(person, name, message.avatar or "")
                room.changed()
            case messages.Leave():
                if sender:
                    room.dismiss(sender, Why.LEFT)
                else:
                    peer.end(Why.LEFT)
            case messages.Arrival() | messages.Withdraw():
                raise Denied(Why.NOT_NOW)
            case _:
                self._as_host(message)
        return None

    def _at_the_door(self, message: messages.Message) -> server_messages.Pong | None:
        """They have asked for a seat, and learn nothing of the table until the host agrees."""
        if isinstance(message, messages.Ping):
            return server_messages.Pong()
        self._require(isinstance(message, messages.Withdraw))
        self.room.claims.withdraw(self._peer)
        self.room.broadcast.table()
        return None

    async def _help(
        self, message: messages.Teach | messages.Sort | messages.Tally
    ) -> server_messages.Hint:
        view, step, hints = self._view(), self._game().step, self.room.services.hints
        reply: server_messages.Hint
        match message:
            case messages.Teach():
                if not view.can:
                    raise Refused(Reason.NOT_YOUR_TURN)
                reply = await self.room.scheduler.adviser.advice(self._peer, view, step)
            case messages.Sort(by="tidy"):
                reply = await hints.think(rack_help.tidied, view, _tiles_in(message.blocks))
            case messages.Sort():
                if message.by == "opening" and not view.rules.variant.lays_sets:
                    raise Refused(Reason.ONLY_IN_101)
                reply = await hints.think(rack_help.sorted_blocks, view, message.by)
            case messages.Tally():
                reply = rack_help.tallied(view, _tiles_in(message.blocks))
        return replace(reply, step=step)

    async def _play(self, message: messages.Move | messages.Undo | messages.AddAll) -> None:
        scheduler, sender = self.room.scheduler, (self._peer, message.id)
        seat, view = self._seat(), self._view()
        self._check_in_time(message.step)
        match message:
            case messages.Move():
                scheduler.play(seat, parse_move(folded(message.move), view.okey), sender)
            case messages.Undo():
                if not self._game().can_undo(seat):
                    raise Denied(Why.NOTHING_TO_UNDO)
                scheduler.undo(sender)
            case messages.AddAll():
                adds, remark = await self.room.services.hints.think(add_all, view)
                # The table may have closed, or removed this peer, during the search.
                self._require(not self._peer.ended)
                self._check_in_time(message.step)
                if not adds:
                    reason = why_no_adding(view)
                    if reason and reason is not Reason.ADD_LIMIT:
                        raise Refused(reason)
                    raise Denied(Why.NOTHING_FITS, remark)
                for add in adds:
                    scheduler.play(seat, add, sender)
                if remark:
                    self._peer.send(server_messages.Notice(remark))

    def _alone(self, message: messages.TakeBack | messages.Pace | messages.Hurry) -> None:
        """With other people there is one pace for all, and they have seen the throw."""
        room, table = self.room, self._table
        self._require(table.alone)
        match message:
            case messages.TakeBack():
                if message.step != self._game().step or not table.can_take_back(self._seat()):
                    raise Denied(Why.NOTHING_TO_UNDO, _("It is too late to take that throw back."))
                if not table.took_back:
                    table.took_back = True
                    room.save()
                room.scheduler.undo((self._peer, message.id))
            case messages.Pace():
                table.tempo.speed, table.tempo.take_back = message.speed, message.take_back
            case messages.Hurry():
                # A late one must not hurry the person past their next chance to take back.
                table.tempo.hurried |= 0 <= self._game().step - message.step <= 1
        room.scheduler.reschedule()

    def _check_in_time(self, step: int) -> None:
        if step != self._game().step:
            raise Denied(Why.STALE)
        if self.room.scheduler.out_of_time and self._view().can:
            raise Denied(Why.OUT_OF_TIME)

    def _go_on(self, message: messages.Start | messages.Next | messages.Rematch) -> None:
        room, table, peer = self.room, self._table, self._peer
        match message:
            case messages.Start():
                if not table.may_start(peer):
                    raise Denied(Why.HOST_ONLY if table.private else Why.NOT_NOW)
                self._require(table.game is None)
                if not table.seats.people:
                    raise Denied(Why.NOBODY_SEATED)
                room.begin()
            case messages.Next():
                person = self._person()
                self._require(table.phase == "playing" and self._view().result is not None)
                person.ready = True
                room.broadcast.table()
                room.scheduler.reschedule()
            case messages.Rematch():
                self._require(table.phase == "over")
                if table.alone and message.level:
                    for seat in table.seats:
                        seat.level = message.level
                if table.is_host(peer):
                    room.begin()
                else:
                    self._person().ready = True
                    room.broadcast.table()
                    room.rematch_if_agreed()

    def _as_host(self, message: messages.Message) -> None:
        room, table = self.room, self._table
        if not table.is_host(self._peer):
            raise Denied(Why.HOST_ONLY)
        match message:
            case messages.Close():
                return room.close(Why.CLOSED)
            case messages.Remove():
                return room.dismiss(self._to_remove(message), Why.REMOVED)
            case messages.HandOver(yes=True):
                person, claim = room.claims.grant(message.number)
                room.hand_over(person, claim.peer, claim.token, claim.who)
            case messages.HandOver():
                room.claims.refuse(message.number)
            case messages.Readmit():
                table.barred.clear()
            case messages.Setup():
                self._set_up(message)
            case messages.Mascot():
                self._require(table.game is None)
                table.seats.choose(message.seat, message.mascot, message.level)
            case messages.SwapSeats():
                self._require(table.game is None)
                table.seats.swap(message.seat, message.other)
            case _:
                raise Denied(Why.NOT_NOW)
        return room.changed()

    def _to_remove(self, message: messages.Remove) -> Person:
        """People change seats, so one who is named is looked for wherever they sit."""
        table, seats = self._table, self._table.seats
        if message.person is None:
            person = seats[message.seat].person
        else:
            person = next((one for one in seats.everyone if one.id == message.person), None)
        if person is None or person.gone:
            raise Denied(Why.NOT_NOW, _("They have already left."))
        self._require(person is not table.in_charge)
        self._require(person is not table.host or table.phase != "playing")
        return person

    def _set_up(self, message: messages.Setup) -> None:
        table = self._table
        self._require(not table.alone)
        if message.rules is not None:
            self._require(table.phase != "playing")
            self.room.change_rules(rules_asked_by(self._peer, message.rules))
        if message.clock not in (None, table.clock):
            table.clock = not table.clock
            self.room.scheduler.restart_turn()
        table.chat = table.chat if message.chat is None else message.chat
        table.voice = table.voice if message.voice is None else message.voice
        if not table.voice:
            table.callers.clear()

    def _call(self, message: messages.Call) -> None:
        """They learn their id before any `table` lists it, and so before anyone can signal."""
        callers, peer = self._table.callers, self._peer
        before = callers.get(peer)
        peer.send(replace(self.room.call.answer(peer, message), reply_to=message.id))
        if callers.get(peer) != before:
            self.room.broadcast.table()

    def _say(self, message: messages.Say) -> None:
        seat, kind, what = self._seat(), message.kind, talk.one_line(message.what)
        to = message.to if kind == "gift" else None
        if kind == "chat":
            if not self._table.chat:
                raise Denied(Why.NO_CHAT)
            if not what:
                raise BadInput(_("Type something to say first."))
        elif (what := fold(what)) not in talk.LISTS[kind]:
            raise BadInput(_("{text} is not something that can be sent").format(text=quoted(what)))
        if kind == "gift" and (to is None or to == seat or not self._table.seats[to].name):
            raise BadInput(_("Choose who the gift is for."))
        if not self.room.talk[self._person().key].spend():
            raise Denied(Why.TALK_SLOWER)
        self.room.broadcast.said(seat, kind, what, to)

    def _require(self, timely: bool) -> None:
        if not timely:
            raise Denied(Why.NOT_NOW)

    def _seat(self) -> int:
        seat = self._table.seat_of(self._peer)
        if seat is None:
            raise Denied(Why.NO_SEAT)
        return seat

    def _person(self) -> Person:
        person = self._table.seats[self._seat()].person
        assert person is not None
        return person

    def _game(self) -> Game:
        if self._table.game is None:
            raise Refused(Reason.NO_HAND)
        return self._table.game

    def _view(self) -> View:
        seat = self._seat()
        return self._game().view(seat)


def _tiles_in(blocks: list[list[str]]) -> list[Tiles]:
    return [tuple(map(parse_tile, block)) for block in blocks]
