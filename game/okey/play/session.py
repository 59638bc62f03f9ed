"""A session is all that the table scene knows of a game: it submits moves and polls for news."""

from collections import deque
from dataclasses import dataclass

from okey.bots import Bot, steady
from okey.engine import Event, Move, Reason, Refused, Throw, Tiles, View, masked, view_for
from okey.play.host import Host
from okey.play.seating import Seating


@dataclass(frozen=True, slots=True)
class Update:
    """What one deal or move did, and the view after it."""

    events: tuple[Event, ...]
    view: View


class Session:
    """A game on this computer. Bots move only when polled, so the scene sets their pace."""

    def __init__(self, host: Host, seating: Seating, bot: Bot = steady) -> None:
        self.seating = seating
        self.seat: int | None = None if seating.needs_curtain else seating.people[0]
        """Whose eyes the screen looks through; None shows only what is public."""
        self._host = host
        self._bot = bot
        self._updates: deque[Update] = deque()
        if host.state.hand is None:
            self.next_hand()

    @property
    def view(self) -> View:
        return view_for(self._host.state, self.seat)

    @property
    def has_news(self) -> bool:
        return bool(self._updates)

    def look_from(self, seat: int | None) -> None:
        if seat is not None and seat not in self.seating.people:
            raise ValueError("only a person's seat can be looked from")
        self.seat = seat

    def open_racks(self) -> dict[int, Tiles]:
        """The racks that the table has agreed to play face up."""
        shown = self.seating.people if self.seating.open_racks else ()
        return {seat: view_for(self._host.state, seat).rack for seat in shown}

    def next_hand(self) -> None:
        if self.seating.needs_curtain:
            self.seat = None
        self._tell(self._host.deal())

    def submit(self, move: Move) -> None:
        """Play a move for the seat that is looking, or raise Refused."""
        if self.seat is None:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._tell(self._host.play(self.seat, move))

    @property
    def can_take_back(self) -> bool:
        """A throw can come back until the next player has moved."""
        last = self._host.last_played
        if last is None or last.seat != self.seat or not self._host.state.in_play:
            return False
        return isinstance(last.move, Throw)

    def take_back(self) -> None:
        if not self.can_take_back:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._host.take_back()
        self._updates.clear()

    def poll(self) -> Update | None:
        """The next thing to show. When there is none and a bot is to move, it moves now."""
        state = self._host.state
        if not self._updates and state.hand and state.in_play:
            turn = state.hand.turn
            if turn not in self.seating.people:
                self._tell(self._host.play(turn, self._bot(view_for(state, turn))))
        return self._updates.popleft() if self._updates else None

    def _tell(self, events: tuple[Event, ...]) -> None:
        self._updates.append(Update(tuple(masked(e, self.seat) for e in events), self.view))
