"""What the table has worked out for the player in the worker, so that it costs no frame."""

from collections.abc import Callable
from typing import Any, TypeVar

from okey.coach.advice import Advice, advise
from okey.engine import View
from okey.play.thinker import Thinker, Thought

S = TypeVar("S")
T = TypeVar("T")

_LATE_SECONDS = 0.25


class Counsel:
    """Teach me's advice for the latest position, which is thought out once whoever asks."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._latest: tuple[View, Thought[Advice]] | None = None

    def about(self, view: View) -> Advice | None:
        """None until it is ready."""
        if self._latest and self._latest[0] is not view and self._latest[0] != view:
            self.drop()
        thought = self._latest[1] if self._latest else self._thinker.ask(advise, view)
        self._latest = view, thought
        return thought.answer()

    def drop(self) -> None:
        if self._latest:
            self._latest[1].drop()
            self._latest = None


class Reckoning:
    """An answer that should seem to come at once, such as the best opening.

    If the worker is late, or the player is quicker, it is worked out here after all. So presses
    take effect in the order in which they were made.
    """

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._pending: tuple[Thought[Any], Callable[[Any], object]] | None = None
        self._waited = 0.0

    def __bool__(self) -> bool:
        return self._pending is not None

    def ask(self, work: Callable[[S], T], subject: S, then: Callable[[T], object]) -> None:
        """It takes the place of any that is pending. The table may have changed by `then`."""
        self.drop()
        self._pending, self._waited = (self._thinker.ask(work, subject), then), 0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._pending and (self._pending[0].ready or self._waited > _LATE_SECONDS):
            self.settle()

    def settle(self) -> None:
        if self._pending:
            (thought, then), self._pending = self._pending, None
            then(thought.now())

    def drop(self) -> None:
        if self._pending:
            self._pending[0].drop()
            self._pending = None
