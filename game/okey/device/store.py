"""Tables that the page keeps: each change is handed over whole, and handed back to resume."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypedDict

from okey.i18n import _
from okey.play.record import Entry, NewerRecord, entry_line, parse_record, record_text
from okey.rooms.failures import Denied, Why
from okey.rooms.game import Game
from okey.rooms.table import Table
from okey.rooms.table_file import NewerTable, decode_table, encode_table


class Files(TypedDict):
    table: str
    record: str
    """Empty in the lobby."""


class DeviceStore:
    """`post` is given a table's code, with its files or with None once it is to be forgotten."""

    quick = True

    def __init__(self, post: Callable[[str, Files | None], object]) -> None:
        self._post = post
        self._added: dict[str, Files] = {}
        self._taken: set[str] = set()

    def add(self, code: str, files: Files) -> None:
        """For the next `resume`. A room that is still open at that code must be stopped first."""
        self._added[code] = files
        self._taken.add(code)

    def reserve(self, codes: Iterable[str]) -> None:
        """The page keeps tables at these, so no new one may have them."""
        self._taken.update(codes)

    def tables(self) -> Iterator[Table]:
        return iter(())

    def holds(self, code: str) -> bool:
        return code in self._taken

    def wake(self, code: str, key: str) -> Table | None:
        """Neither refusal says that the seat has gone, so the page keeps what it has."""
        if (files := self._added.pop(code, None)) is None:
            return None

        def game_of(_number: int, secret: str) -> Game:
            return Game(parse_record(files["record"]), secret)

        try:
            table = decode_table(code, files["table"], game_of)
        except (NewerTable, NewerRecord):
            words = _("This game was saved by a newer Pond Okey. Update to play it.")
            raise Denied(Why.VERSION, words) from None
        except ValueError as error:
            words = _("This saved game is damaged.") + f"\n{error}"
            raise Denied(Why.NO_SUCH_TABLE, words) from None
        if all(person.key != key for person in table.known):
            return None
        if table.game:
            self._follow(table)
        return table

    def keep(self, table: Table) -> bool:
        record = ""
        if table.game:
            journal = table.game.journal
            record = (journal if isinstance(journal, _Journal) else self._follow(table)).text
        self._post(table.code, {"table": encode_table(table).decode(), "record": record})
        return True

    begin = put_to_sleep = keep

    def forget(self, table: Table) -> None:
        self._post(table.code, None)

    def _follow(self, table: Table) -> "_Journal":
        assert table.game is not None
        table.game.keep_in(journal := _Journal(table.game, lambda: self.keep(table)))
        return journal


class _Journal:
    def __init__(self, game: Game, changed: Callable[[], object]) -> None:
        self.text = record_text(game.record)
        self._game, self._changed = game, changed

    def append(self, entry: Entry) -> None:
        hand = self._game.state.hand
        self.text += entry_line(entry, hand.okey if hand else None)
        self._changed()

    def drop_last(self) -> None:
        self.text = self.text[: self.text.rindex("\n", 0, -1) + 1]
        self._changed()
