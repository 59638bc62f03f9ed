"""What a client asks of its table, and what became of each request."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from okey.i18n import _
from okey.play.seating import Level
from okey.rooms.limits import MOST_CHAT
from okey.rooms.talk import Kind, one_line
from okey.rooms.wire import Fields

State = Literal["waiting", "done", "refused", "unsent", "lost"]


@dataclass(slots=True)
class Request:
    """Once it is done, the client's `lobby` shows its effect."""

    state: State = "waiting"
    """One that is `lost` went out before the line fell, so it may or may not have been done."""
    words: str = ""
    """Why it was not done."""

    @property
    def waiting(self) -> bool:
        return self.state == "waiting"

    @property
    def done(self) -> bool:
        return self.state == "done"


def unsent() -> Request:
    words = _("That was not done, because there is no connection. Try again in a moment.")
    return Request("unsent", words)


class PlainRequests(ABC):
    """Those that the client itself keeps nothing of."""

    @abstractmethod
    def _ask(self, message: Fields) -> Request: ...

    def choose_mascot(
        self, seat: int, mascot: str | None = None, level: Level | None = None
    ) -> Request:
        return self._ask({"type": "mascot", "seat": seat, "mascot": mascot, "level": level})

    def swap_seats(self, seat: int, other: int) -> Request:
        return self._ask({"type": "swap_seats", "seat": seat, "other": other})

    def remove(self, seat: int, person: str | None = None) -> Request:
        """With a place's `id`, it is that person who goes, wherever they now sit."""
        return self._ask({"type": "remove", "seat": seat} | ({"person": person} if person else {}))

    def readmit(self) -> Request:
        """Let back in all who have been removed."""
        return self._ask({"type": "readmit"})

    def start(self) -> Request:
        return self._ask({"type": "start"})

    def rematch(self) -> Request:
        return self._ask({"type": "rematch"})

    def say(self, kind: Kind, what: str, to: int | None = None) -> Request:
        """`what` is a key of PHRASES, EMOTES or GIFTS, or the text of a chat. A gift needs `to`."""
        line = one_line(what)[:MOST_CHAT]
        return self._ask({"type": "say", "kind": kind, "what": line, "to": to})


class Awaited:
    """Each request is followed by a ping. Answers come in order, so its pong settles it."""

    def __init__(self) -> None:
        self._by_id: dict[int, Request] = {}

    def add(self, number: int) -> Request:
        self._by_id[number] = Request()
        return self._by_id[number]

    def refuse(self, number: object, words: str) -> None:
        if isinstance(number, int) and (request := self._by_id.pop(number, None)):
            request.state, request.words = "refused", words

    def pong(self, number: object) -> None:
        if isinstance(number, int):
            for earlier in [each for each in self._by_id if each < number]:
                self._by_id.pop(earlier).state = "done"

    def lose(self) -> str:
        """The line has fallen. Returns what to tell the player, if anything was on its way."""
        lost, self._by_id = self._by_id, {}
        words = _("The connection was lost, so that may not have been done.")
        for request in lost.values():
            request.state, request.words = "lost", words
        return words if lost else ""
