"""The rooms' store on a disk. Each table's files are written in order, off the rooms' thread."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from okey.net.server.lanes import Lanes
from okey.net.server.table_folder import TableFolder
from okey.play.record import Entry, Record
from okey.rooms.game import Game
from okey.rooms.table import Table
from okey.rooms.table_file import encode_table
from okey.storage.journal import RecordFile

MOST_DORMANT = 2000
_DORMANT = "dormant"
"""The lane in which that folder is listed, which no table waits for."""


class FileStore:
    """A disk that fails never stops play: it is reported once, and tried again at each change.

    A job in a lane is given all that it needs, and never looks at a table that is in play.
    """

    quick = False

    def __init__(self, folder: Path) -> None:
        self._folder = TableFolder(folder)
        self.lanes = Lanes()
        self._stored = self._folder.codes()
        self._behind: set[str] = set()

    def close(self) -> None:
        """Waits until all is written."""
        self.lanes.close()
        self._folder.close()

    def holds(self, code: str) -> bool:
        return code in self._stored

    def writing(self, code: str) -> asyncio.Future[None] | None:
        return self.lanes.passed(code)

    def behind(self, code: str) -> bool:
        return code in self._behind

    def tables(self) -> Iterator[Table]:
        """It reads on the spot, as nobody is being answered yet."""
        fresh, old = self._folder.fresh_and_old()
        for code in fresh:
            if table := self._folder.read(code, self._follow):
                yield table
        if old := [code for code in old if self._folder.make_dormant(code)]:
            self._list_dormant(*old)

    def wake(self, code: str, key: str) -> Table | None:
        return None

    async def fetch(self, code: str, key: str) -> Table | None:
        found: Future[Table | None] = Future()

        def read() -> None:
            try:
                woken = self._folder.wake(code, key)
                found.set_result(self._folder.read(code, self._follow) if woken else None)
            except Exception as error:
                found.set_exception(error)

        found.set_running_or_notify_cancel()
        self.lanes.add(code, read)
        return await asyncio.wrap_future(found)

    def keep(self, table: Table) -> bool:
        self._write(table.code, self._keeping(table))
        return True

    def begin(self, table: Table) -> bool:
        """The new record is written before the table names it, and the old one is removed after."""
        assert table.game is not None
        self._stored.add(table.code)
        self._follow(table.code, table.games, table.game)
        self.keep(table)
        self.lanes.add(table.code, partial(self._folder.drop_record, table.code, table.games - 1))
        return True

    def put_to_sleep(self, table: Table) -> bool:
        """Both files are written afresh, in case a failing disk has left them behind."""
        assert table.game is not None
        if self.behind(code := table.code):
            return False
        self._follow(code, table.games, table.game)
        keep = self._keeping(table)

        def sleep() -> bool:
            if asleep := keep() and self._folder.make_dormant(code):
                self.lanes.add(_DORMANT, partial(self._list_dormant, code))
            return asleep

        self._write(code, sleep)
        return True

    def forget(self, table: Table) -> None:
        self._stored.discard(table.code)
        self._write(table.code, partial(self._folder.forget, table.code, table.games))

    def _write(self, code: str, write: Callable[[], bool], *, whole: bool = True) -> None:
        """Only a write of the `whole` table makes up for one that failed."""

        def job() -> None:
            written = False
            try:
                written = write()
            finally:
                if not written:
                    self._behind.add(code)
                elif whole:
                    self._behind.discard(code)

        self.lanes.add(code, job)

    def _keeping(self, table: Table) -> Callable[[], bool]:
        code, content = table.code, encode_table(table)
        journal = table.game.journal if table.game else None

        def keep() -> bool:
            recorded = journal.catch_up() if isinstance(journal, _Journal) else True
            return self._folder.write_table(code, content) and recorded

        return keep

    def _follow(self, code: str, number: int, game: Game) -> None:
        write = partial(self._folder.write_record, code, number)
        game.keep_in(_Journal(game.record, write, partial(self._write, code, whole=False)))

    def _list_dormant(self, *latest: str) -> None:
        for code, drop in self._folder.surplus(latest, MOST_DORMANT):
            # In its own lane, since one of its people may be waking it.
            self.lanes.add(code, partial(self._drop, code, drop))

    def _drop(self, code: str, drop: Callable[[], bool]) -> None:
        if drop():
            self._stored.discard(code)


class _Journal:
    """The game calls `append` and `drop_last`. All else happens in the table's lane."""

    def __init__(
        self,
        record: Record,
        write: Callable[[RecordFile], bool],
        later: Callable[[Callable[[], bool]], None],
    ) -> None:
        self._record, self._write, self._later = record, write, later
        self._file: RecordFile | None = None

    def append(self, entry: Entry) -> None:
        self._later(lambda: self._change(lambda file: file.append(entry)))

    def drop_last(self) -> None:
        self._later(lambda: self._change(RecordFile.drop_last))

    def catch_up(self) -> bool:
        return not self._opened().dirty or self._write(self._opened())

    def _change(self, change: Callable[[RecordFile], None]) -> bool:
        change(self._opened())
        return self.catch_up()

    def _opened(self) -> RecordFile:
        self._file = self._file or RecordFile(self._record, spell_okeys=True)
        return self._file
