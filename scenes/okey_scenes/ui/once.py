"""Nothing changes while a frame is drawn, so what several parts of it ask is worked out once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

S = TypeVar("S")
T = TypeVar("T")

_frames: list[dict[tuple[object, int], Any]] = []


@contextmanager
def unchanging() -> Iterator[None]:
    _frames.append({})
    try:
        yield
    finally:
        _frames.pop()


def once_a_frame(method: Callable[[S], T]) -> Callable[[S], T]:
    @wraps(method)
    def remembered(self: S, /) -> T:
        if not _frames:
            return method(self)
        answers, key = _frames[-1], (method, id(self))
        if key not in answers:
            answers[key] = method(self)
        answer = answers[key]
        # A subclass may add to the list that it is given.
        return cast(T, answer.copy() if isinstance(answer, list | dict) else answer)

    return remembered
