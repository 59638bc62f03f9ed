"""Checking every move of a save is the slow part of reading it, so it is done once."""

from collections.abc import Generator, Iterator
from pathlib import Path

from okey.engine import Rules, State
from okey.play.record import Record, parse_record, verifying
from okey.steps import finished
from okey.storage.documents import read_bytes

MOST_RECORD_BYTES = 8 * 1024 * 1024
_REMEMBERED = 8


class Verified:
    """Each method raises OSError or BadInput for a file that cannot be read."""

    def __init__(self) -> None:
        self._known: dict[bytes, tuple[Record, State]] = {}

    def read(self, path: Path) -> tuple[Record, State]:
        content = read_bytes(path, MOST_RECORD_BYTES)
        finished(self._check(content))
        return self._known[content]

    def check(self, path: Path) -> Iterator[None]:
        """Do what is slow in `read`, with a step for each move."""
        return self._check(read_bytes(path, MOST_RECORD_BYTES))

    def bytes_to_check(self, path: Path) -> int:
        content = read_bytes(path, MOST_RECORD_BYTES)
        return 0 if content in self._known else len(content)

    def _check(self, content: bytes) -> Generator[None, None, None]:
        if (known := self._known.pop(content, None)) is None:
            known = yield from verifying(content, forgive_torn_end=True)
        self._known = dict([*self._known.items(), (content, known)][-_REMEMBERED:])


def rules_of(path: Path) -> Rules:
    """From the first line alone."""
    header = read_bytes(path, MOST_RECORD_BYTES).partition(b"\n")[0]
    return parse_record(header.decode(errors="replace")).rules
