"""What Hops says and shows as a teacher."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Teaching:
    words: str
    spots: tuple[Hashable, ...] = ()
    """The names of the spots that he points at."""
