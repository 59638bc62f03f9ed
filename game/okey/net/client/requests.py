"""What became of each thing that a client asked of its table."""

from dataclasses import dataclass
from typing import Literal

from okey.i18n import _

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
