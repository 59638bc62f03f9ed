"""One game at an online table, as the table scene sees it."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from okey.engine import (
    Added,
    Dealt,
    Draw,
    Event,
    Finish,
    HandEnded,
    HandResult,
    Laid,
    Move,
    Penalty,
    Reason,
    Refused,
    Swapped,
    TableMove,
    Tile,
    View,
    masked,
    queries,
)
from okey.formats.notation import move_fields
from okey.net.client.validation import check_update
from okey.play.rack import Rack
from okey.play.rack_past import NO_PASTS, Past
from okey.play.rack_text import kept_racks, kept_text
from okey.play.record import Record
from okey.play.seating import Seating
from okey.play.session import TableSession, Update
from okey.rooms import server_messages, wire
from okey.rooms.limits import MOST_KEPT
from okey.rooms.seals import Opened, verified
from okey.rooms.wire import Fields


@dataclass(slots=True)
class _Sent:
    message: Fields
    predicted: Update | None
    """None if only the server knows what comes of it."""
    id: int | None = None


class RemoteSession(TableSession):
    """A move that turns up no hidden tile shows at once, and the server's answer is checked later.

    Moves go out one at a time, each with the step of the answer to the last, so that nothing is
    played on top of a move that was refused. Updates arrive when the `Client` is polled.
    """

    def __init__(
        self, seating: Seating, first: server_messages.Update, send: Callable[[Fields], int]
    ) -> None:
        self.seating, self._send = seating, send
        self.opened: dict[int, Opened] = {}
        """Each hand whose deal has been checked against its seal, by number."""
        self.unkept: Fields | None = None
        self._step = first.step
        events, self._confirmed = _read(first, None)
        self.seat = self._confirmed.seat
        if self.seat is not None and (kept := kept_racks(first.kept or "")):
            self.racks, self.pasts = {self.seat: kept[0]}, {self.seat: tuple(kept[1:])}
        self._updates = deque([Update(events, self._confirmed)] if events else [])
        self._shown = self._confirmed
        self._seen = [self._confirmed]
        self._sent: deque[_Sent] = deque()
        self._before: list[View] = []
        self._wants_deal = self._rejoining = False

    @property
    def view(self) -> View:
        predicted = [sent.predicted.view for sent in self._sent if sent.predicted]
        return predicted[-1] if predicted else self._confirmed

    @property
    def behind(self) -> int:
        """How many updates have yet to be shown."""
        return len(self._updates)

    @property
    def waiting_for_deal(self) -> bool:
        """Whether this seat has asked for the next hand, and others are still looking."""
        return self._wants_deal

    def poll(self) -> Update | None:
        if update := super().poll():
            self._shown = update.view
        return update

    def submit(self, move: Move) -> None:
        view = self.view
        if reason := queries.why_not(view, move) or self._why_wait():
            raise Refused(reason)
        after = None if isinstance(move, Draw | Finish) else queries.after(view, move)
        predicted = None
        if after and not after.result:
            predicted = Update(after.history[len(view.history) :], after)
        self._before = [*self._before, view] if isinstance(move, TableMove) else []
        self._queue({"type": "move", "move": move_fields(move, view.okey)}, predicted)

    @property
    def can_undo(self) -> bool:
        view = self.view
        laid = bool(view.can) and isinstance(view.history[-1], Laid | Added | Swapped | Penalty)
        return laid and not self._awaiting_server

    def undo(self) -> None:
        if not self.can_undo:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._queue({"type": "undo"}, Update((), self._before.pop()) if self._before else None)

    def next_hand(self) -> None:
        """The deal comes as an update, once the others are ready too."""
        if self._confirmed.winners:
            raise Refused(Reason.GAME_OVER)
        if self._confirmed.result and not self._wants_deal:
            self._wants_deal = True
            self._ask_for_deal()

    def hand_record(self) -> Record | None:
        opened = self.opened.get(self._shown.hand_number)
        return opened.record if opened else None

    def keep_racks(self, racks: Mapping[int, Rack], pasts: Mapping[int, Past] = NO_PASTS) -> None:
        if self.seat is not None and self.seat in racks:
            text = kept_text(racks[self.seat], pasts.get(self.seat, ()), MOST_KEPT)
            self.unkept = {"type": "keep", "hand": self._shown.hand_number, "text": text}

    def rejoin(self) -> None:
        """The connection is up again, and what was sent may never have arrived."""
        self._rejoining = True

    def on_update(self, update: server_messages.Update) -> None:
        before, shown = self._confirmed, self.view
        events, view = _read(update, before)
        self._step, self._confirmed = update.step, view
        if view.hand_number != before.hand_number:
            self._seen, self._wants_deal = [], False
        if not events or len(view.history) == 1 or view.rack != before.rack:
            self._seen.append(view)
        rejoined, self._rejoining = self._rejoining, False
        head = self._sent[0] if self._sent else None
        answered = head is not None and update.reply_to == head.id
        if head and head.predicted and head.predicted.view == view:
            self._sent.popleft()
            self._send_next()
        elif not answered and not events and view == before:
            if rejoined:
                self._send_next()
        else:
            self._correct(shown, events, view)
        if rejoined and self._wants_deal:
            self._ask_for_deal()

    def on_refusal(self, reply_to: object) -> None:
        if self._sent and self._sent[0].id == reply_to:
            self._correct(self.view, (), self._confirmed)

    def on_opened(self, seal: str, salt: str, record: str) -> Opened | None:
        """None if this hand has been checked already."""
        if (hand := self._confirmed.hand_number) in self.opened:
            return None
        self.opened[hand] = verified(seal, salt, record, self._confirmed, self._seen)
        return self.opened[hand]

    def miss_opening(self) -> Opened | None:
        """The table is moving on. A deal that has ended and was not opened has failed its check."""
        if self._confirmed.result is None or self._rejoining:
            return None
        return self.on_opened("", "", "")

    def _correct(self, shown: View, events: tuple[Event, ...], view: View) -> None:
        """Lead from what has been shown to the truth: by events if they do, or else by a jump."""
        predicted = any(sent.predicted for sent in self._sent)
        self._sent.clear()
        self._before = []
        if predicted:
            follows = view.history[: len(shown.history)] == shown.history
            rest = view.history[len(shown.history) :]
            events = rest if follows and rest and isinstance(rest[0], HandEnded) else ()
        self._updates.append(Update(events, view))

    @property
    def _awaiting_server(self) -> bool:
        return bool(self._sent) and self._sent[-1].predicted is None

    def _why_wait(self) -> Reason | None:
        if not self._awaiting_server:
            return None
        return Reason.ALREADY_DREW if self.view.must_draw else Reason.NOT_YOUR_TURN

    def _queue(self, message: Fields, predicted: Update | None) -> None:
        self._sent.append(_Sent(message, predicted))
        if predicted:
            self._updates.append(predicted)
        if len(self._sent) == 1:
            self._send_next()

    def _send_next(self) -> None:
        if self._sent:
            self._sent[0].id = self._send({**self._sent[0].message, "step": self._step})

    def _ask_for_deal(self) -> None:
        if self.seat is not None:
            self._send({"type": "next"})


def _read(update: server_messages.Update, before: View | None) -> tuple[tuple[Event, ...], View]:
    """The server sends a hand's history once, and after that it is added up from the events."""
    okey = Tile[update.view.okey]
    events = wire.read_events(update.events, okey)
    if not events:
        if not update.past:
            raise ValueError("there are neither events nor a past")
        history = wire.read_events(update.past.history, okey)
        results = wire.read(update.past.results, tuple[HandResult, ...], okey)
    else:
        history = before.history if before and not isinstance(events[0], Dealt) else ()
        history += tuple(masked(event, None) for event in events)
        results = before.results if before else ()
        results += tuple(event.result for event in events if isinstance(event, HandEnded))
    view = wire.read_view(update.view, history, results)
    known = before or view
    check_update(events, view, known.rules, known.seat)
    return events, view
