"""What is kept of a game at an online table until it ends: its tally, and the hands so far."""

from contextlib import suppress

import msgspec

from okey.engine import Deal, Refused
from okey.errors import BadInput
from okey.i18n import N_
from okey.play.record import Record, read_record, replay, write_record
from okey.play.seating import Seating
from okey.progress.online import HandTally, Tally
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, Newer, remove, replace, stamp
from okey.storage.documents import Document, document_bytes, read_document
from okey.storage.game_files import lock_for
from okey.storage.order import newest_first
from okey.storage.past_games import archive
from okey.storage.table_file import table_bytes, table_path
from okey.storage.values import plain, unusable

FORMAT = "okey-online-tally"
VERSION = 1
MOST_GAMES = 100
_COUNTS = range(10_000)

_LOST = N_("The note of your turns in an online game could not be read, so it may earn less.")


class OnlineGameFiles:
    """A seat is open in one copy of the game at a time, so these files need no lock."""

    def __init__(self, disk: Disk, key: str) -> None:
        self._disk, self._key = disk, key
        self._tally_path = disk.folder / "online" / f"{key}.json"
        self._record_path = self._tally_path.with_suffix(".jsonl")

    def read_tally(self) -> Tally:
        try:
            return Tally(self._key, _hands_in(read_document(self._tally_path, FORMAT, VERSION)))
        except FileNotFoundError:
            self._forget_the_oldest()
        except (OSError, BadInput, Newer, msgspec.ValidationError) as error:
            self._disk.report(error, _LOST, _LOST, self._tally_path)
        return Tally(self._key)

    def keep_tally(self, tally: Tally) -> None:
        content = document_bytes(FORMAT, VERSION, {"hands": plain(tally.hands)})
        try:
            replace(self._tally_path, content)
        except OSError as error:
            self._disk.cannot_write(error)

    def forget_tally(self) -> None:
        remove(self._tally_path)

    def add_hand(self, number: int, hand: Record) -> None:
        """A record has no gaps, so it stops growing at the first hand that was missed."""
        so_far = self._record() or Record(hand.rules)
        if sum(isinstance(entry, Deal) for entry in so_far.entries) != number - 1:
            return
        record = Record(hand.rules, so_far.entries + hand.entries)
        try:
            replay(record)
            self._record_path.parent.mkdir(parents=True, exist_ok=True)
            write_record(self._record_path, record)
        except (BadInput, Refused):
            remove(self._record_path)
        except OSError as error:
            self._disk.cannot_write(error)

    def put_among_past_games(self, seating: Seating, stakes: Stakes) -> None:
        """Once, and only if every hand is there."""
        path, record = self._record_path, self._record()
        if not (record and replay(record).over) or stamp(self._disk.folder / "past" / path.name):
            remove(path)
            return
        try:
            replace(table_path(path), table_bytes(seating, {}, stakes))
        except OSError as error:
            self._disk.cannot_write(error)
        archive(self._disk, path, lock_for(path))

    def _record(self) -> Record | None:
        with suppress(BadInput):
            return read_record(self._record_path)
        return None

    def _forget_the_oldest(self) -> None:
        """Games that were never seen to end leave their files behind."""
        for suffix in (".json", ".jsonl"):
            remove(*newest_first(self._tally_path.parent, suffix)[MOST_GAMES:])


def _hands_in(fields: Document) -> dict[int, HandTally]:
    hands = msgspec.convert(fields.get("hands"), dict[int, HandTally], strict=False, str_keys=True)
    if not all(hand.turns in _COUNTS and hand.opening in _COUNTS for hand in hands.values()):
        raise unusable(["hands"])
    return hands
