"""Keeps out the guests whom the host has removed, until the host lets them back."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from okey.formats.json_input import fold
from okey.i18n import _
from okey.rooms.failures import Denied, Why
from okey.rooms.seats import Person, tidy_name

MOST_BARRED = 100


@dataclass(frozen=True, slots=True)
class _Bar:
    key: str
    name: str = ""
    address: str | None = None
    until: float = 0.0
    """When the address is no longer held against a newcomer."""


class Barred:
    def __init__(self, keys: Iterable[str] = ()) -> None:
        self._bars = deque(map(_Bar, keys), MOST_BARRED)

    @property
    def keys(self) -> list[str]:
        return [bar.key for bar in self._bars]

    def add(self, person: Person, until: float) -> None:
        self._bars.append(_Bar(person.key, fold(person.name), person.address, until))

    def clear(self) -> None:
        self._bars.clear()

    def check_address(self, address: str, name: str, others: Iterable[Person], at: float) -> None:
        """A private tab makes anyone a stranger. But a household may share one address."""
        shared = any(other.address == address for other in others)
        for bar in self._bars:
            same_name = bar.name != "" and bar.name == fold(tidy_name(name))
            if at < bar.until and bar.address == address and (same_name or not shared):
                words = _("The host has just removed someone on your network. Ask to be let in.")
                raise Denied(Why.REMOVED, words)
