"""A session is all that the table scene knows of a game: it submits moves and polls for news."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from okey.bots import Bot
from okey.bots.levels import bot_for
from okey.engine import Event, Move, Reason, Refused, Tiles, View, masked, view_for
from okey.play.host import Host
from okey.play.rack import Rack
from okey.play.rack_past import NO_PASTS, Past
from okey.play.record import Record
from okey.play.seating import Seating
from okey.play.thinker import Thinker, Thought


@dataclass(frozen=True, slots=True)
class Update:
    """What one deal or move did, and the view after it. With no events, just adopt the view."""

    events: tuple[Event, ...]
    view: View


class TableSession(ABC):
    """What every kind of game offers the table. The defaults suit one that can only be watched."""

    seating: Seating
    seat: int | None
    """Whose eyes the screen looks through; None shows only what is public."""

    racks: Mapping[int, Rack] = MappingProxyType({})
    """How the racks were last arranged, if the session keeps that."""
    pasts: Mapping[int, Past] = NO_PASTS

    @property
    @abstractmethod
    def view(self) -> View: ...

    @cached_property
    def _updates(self) -> deque[Update]:
        return deque()

    @property
    def has_news(self) -> bool:
        return bool(self._updates)

    def poll(self) -> Update | None:
        """The next thing to show, if there is one yet."""
        return self._updates.popleft() if self._updates else None

    @abstractmethod
    def submit(self, move: Move) -> None:
        """Play a move for the seat that is looking, or raise Refused."""

    def look_from(self, seat: int | None) -> None:
        if seat != self.seat:
            raise ValueError("no other seat can be looked from")

    def open_racks(self) -> dict[int, Tiles]:
        """The racks that lie face up."""
        return {}

    def open_blocks(self) -> dict[int, tuple[Tiles, ...]]:
        """How the open racks stand, where nobody has arranged them."""
        return {}

    def keep_racks(  # noqa: B027
        self, racks: Mapping[int, Rack], pasts: Mapping[int, Past] = NO_PASTS
    ) -> None:
        """Hear how the racks are arranged now, and how they were before this turn's moves."""

    def hand_record(self) -> Record | None:
        """A record that ends with the hand on the table, once that hand is over."""
        return None

    def next_hand(self) -> None:
        raise Refused(Reason.GAME_OVER)

    def think(self) -> None:  # noqa: B027
        """Let a bot that is to move start thinking, so that it is ready when polled."""

    @property
    def can_take_back(self) -> bool:
        return False

    def take_back(self) -> None:
        raise Refused(Reason.NOT_YOUR_TURN)

    @property
    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        raise Refused(Reason.NOT_YOUR_TURN)


class Session(TableSession):
    """A game on this computer. Bots move only when polled, so the scene sets their pace."""

    def __init__(
        self, host: Host, seating: Seating, thinker: Thinker | None = None, bot: Bot | None = None
    ) -> None:
        """`bot`, if given, plays for every mascot in place of its own level."""
        self.seating = seating
        self.seat = None if seating.needs_curtain else seating.people[0]
        self._host = host
        self._thinker = thinker or Thinker(apart=False)
        self._bot = bot
        self._thought: Thought[Move] | None = None
        if host.state.hand is None:
            self.next_hand()

    @property
    def view(self) -> View:
        return view_for(self._host.state, self.seat)

    def look_from(self, seat: int | None) -> None:
        if seat is not None and seat not in self.seating.people:
            raise ValueError("only a person's seat can be looked from")
        self.seat = seat

    def open_racks(self) -> dict[int, Tiles]:
        """The racks that the table has agreed to play face up."""
        shown = self.seating.people if self.seating.open_racks else ()
        return {seat: view_for(self._host.state, seat).rack for seat in shown}

    def hand_record(self) -> Record | None:
        return None if self._host.state.in_play else self._host.record

    def next_hand(self) -> None:
        if self.seating.needs_curtain and len(self.seating.people) > 1:
            self.seat = None
        self._publish(self._host.deal())

    def submit(self, move: Move) -> None:
        if self.seat is None:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._publish(self._host.play(self.seat, move))

    @property
    def can_take_back(self) -> bool:
        return self._host.can_take_back(self.seat)

    def take_back(self) -> None:
        if not self.can_take_back:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._host.take_back()
        self._updates.clear()
        self._thought = None

    @property
    def can_undo(self) -> bool:
        return self._host.can_undo(self.seat)

    def undo(self) -> None:
        if not self.can_undo:
            raise Refused(Reason.NOT_YOUR_TURN)
        self._host.take_back()
        self._publish(())

    def think(self) -> None:
        state = self._host.state
        if self._thought is None and state.hand and state.in_play:
            player = self.seating.players[state.hand.turn]
            if player.mascot:
                bot = self._bot or bot_for(player.level, player.mascot)
                self._thought = self._thinker.ask(bot, view_for(state, state.hand.turn))

    def poll(self) -> Update | None:
        """The next thing to show. When there is none and a bot has chosen, it moves."""
        if not self._updates:
            self.think()
            if self._thought and (move := self._thought.answer()):
                self._thought = None
                self._publish(self._host.play(self.view.turn, move))
        return super().poll()

    def _publish(self, events: tuple[Event, ...]) -> None:
        self._updates.append(Update(tuple(masked(e, self.seat) for e in events), self.view))
