"""How a lesson's table differs from another: it has no end, no seals, and nothing to be won."""

from dataclasses import dataclass

from msgspec import UNSET
from msgspec.structs import replace

from okey.engine import Event, GameEnded
from okey.rooms import wire
from okey.rooms.broadcast import Broadcaster, Sender
from okey.rooms.server_messages import Lobby, Phase
from okey.rooms.table import Peer, Table


@dataclass(eq=False, kw_only=True)
class LessonTable(Table):
    lesson: str

    @property
    def phase(self) -> Phase:
        return "playing"

    def can_take_back(self, seat: int) -> bool:
        return False


class LessonBroadcaster(Broadcaster):
    _table: LessonTable

    def game(self, events: tuple[Event, ...], sender: Sender | None = None) -> None:
        for peer in self._table.peers:
            self._tell(peer, tuple(e for e in events if not isinstance(e, GameEnded)), sender)

    def game_to(self, peer: Peer) -> None:
        self._tell(peer, (), None)

    def _lobby(self, peer: Peer) -> Lobby:
        return replace(super()._lobby(peer), lesson=self._table.lesson, link="", kept_for=0)

    def _tell(self, peer: Peer, events: tuple[Event, ...], sender: Sender | None) -> None:
        assert self._table.game is not None
        public = replace(wire.write_public(self._table.game.view(None)), winners=[])
        update = replace(self._update(peer, events, public), earned=UNSET)
        peer.send(replace(update, reply_to=sender[1]) if sender else update)
