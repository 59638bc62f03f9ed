"""The leaderboard of a server's own tables, in SQLite. A row is one name on one device."""

import asyncio
import hashlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from okey.bots.levels import LEVELS
from okey.i18n import N_
from okey.net.server.log import warn
from okey.play.names import own_name
from okey.play.seating import Player
from okey.rooms.server_messages import Leader
from okey.rooms.table import Table

VERSION = 1
MOST_ROWS = 20
# No name holds it. A row with no id is of a client that gave none, and goes by name alone.
_AFTER_ID = "\n"
_Row = tuple[str, str, str, int, int, int]
# SQLite's complaint may quote damaged bytes, which Python then fails to decode.
_TROUBLE = (sqlite3.Error, UnicodeDecodeError, msgspec.ValidationError)

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS results (
    played TEXT NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL,
    who TEXT NOT NULL, name TEXT NOT NULL, avatar TEXT NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (played, seat));
PRAGMA user_version = {VERSION};
"""
# SQLite takes the bare columns from the row that has the max().
_TOP = """
SELECT who, name, avatar, count(*) AS games, sum(won) AS wins, max(rowid) FROM results
WHERE game = :game AND (:level IS NULL OR level = :level)
GROUP BY who ORDER BY wins DESC, games, who LIMIT :most
"""


class Leaderboard:
    """The database has a thread to itself, since a commit waits for the disk."""

    def __init__(self, folder: Path | None) -> None:
        self._thread = ThreadPoolExecutor(1, "leaderboard")
        self._database = self._thread.submit(_connect, folder).result()
        self._cache: dict[tuple[str, str | None], list[_Row]] = {}

    def count(self, table: Table) -> None:
        """Count a game that is over. Counting it again changes nothing."""
        assert table.game is not None
        played = hashlib.sha256(table.game.secret.encode()).hexdigest()
        levels = [seat.level for seat in table.seats if not seat.person]
        level = min(levels, key=LEVELS.index, default="people")
        rows: list[tuple[object, ...]] = []
        for at, seat in enumerate(table.seats):
            if (person := seat.person) and not person.gone:
                who = person.name.casefold() or f" {person.avatar}"
                who = f"{person.who}{_AFTER_ID}{who}" if person.who else who
                won = at in table.game.state.winners
                rows.append(
                    (played, at, table.rules.game, level, who, person.name, person.avatar, won)
                )
        self._thread.submit(self._write, rows)

    async def top(self, game: str, level: str | None) -> list[Leader]:
        found = await asyncio.wrap_future(self._thread.submit(self._read, game, level))
        return [
            Leader(_shown(name, avatar), avatar, games, wins, _id_in(who))
            for who, name, avatar, games, wins, _latest in found
        ]

    def close(self) -> None:
        self._thread.submit(self._database.close)
        self._thread.shutdown()

    def _write(self, rows: list[tuple[object, ...]]) -> None:
        self._cache.clear()
        try:
            with self._database:
                insert = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                self._database.executemany(insert, rows)
        except _TROUBLE as error:
            warn(N_("A result could not be added to the leaderboard: {cause}"), cause=error)

    def _read(self, game: str, level: str | None) -> list[_Row]:
        if (game, level) not in self._cache:
            wanted = {"game": game, "level": level, "most": MOST_ROWS}
            try:
                rows = self._database.execute(_TOP, wanted).fetchall()
                # SQLite lets any column hold anything, and one odd row would end every client.
                self._cache[game, level] = msgspec.convert(rows, list[_Row])
            except _TROUBLE as error:
                warn(N_("The leaderboard cannot be read: {cause}"), cause=error)
                self._cache[game, level] = []
        return self._cache[game, level]


def _shown(name: str, avatar: str) -> str:
    return str(own_name(Player(name=name, avatar=avatar)))


def _id_in(who: str) -> str | None:
    return who.rpartition(_AFTER_ID)[0] or None


def _connect(folder: Path | None) -> sqlite3.Connection:
    if folder:
        path, database = folder / "leaders.sqlite3", None
        try:
            database = sqlite3.connect(path)
            if database.execute("PRAGMA user_version").fetchone()[0] <= VERSION:
                database.executescript(_SCHEMA)
                return database
            warn(N_("{file} is from a newer Pond Okey, and is left as it is."), file=path)
        except _TROUBLE as error:
            message = N_("{file} cannot be used, so new results will not be kept: {cause}")
            warn(message, file=path, cause=error)
        if database:
            database.close()
    database = sqlite3.connect(":memory:")
    database.executescript(_SCHEMA)
    return database
