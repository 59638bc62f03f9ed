"""What the worker has to tell the page, in the order in which the page must act on it."""

import asyncio
import json
from collections.abc import Callable


class Outbox:
    """Holds one turn of the loop's news, so that a table is stored whole before any is shown."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._writes: dict[str, object] = {}
        self._news: list[dict[str, object]] = []
        self._due = False

    def write(self, code: str, files: object) -> None:
        self._writes[code] = files
        self._flush_soon()

    def tell(self, **news: object) -> None:
        self._news.append(news)
        self._flush_soon()

    def flush(self) -> None:
        writes = [{"write": {"code": code, "files": files}} for code, files in self._writes.items()]
        everything = [*writes, *self._news]
        self._writes, self._news, self._due = {}, [], False
        if everything:
            self._post(json.dumps(everything))

    def _flush_soon(self) -> None:
        if not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self.flush)
