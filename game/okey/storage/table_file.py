"""The file beside a record, with what the engine never sees: the seating and the racks."""

from collections.abc import Callable, Mapping
from pathlib import Path

from okey.engine import Rules
from okey.errors import BadInput
from okey.i18n import N_
from okey.play.rack import Rack
from okey.play.rack_past import NO_PASTS, Past
from okey.play.seating import Seating
from okey.progress.stakes import Stakes
from okey.storage.disk import Disk, Newer, replace
from okey.storage.documents import document_bytes, read_document
from okey.storage.values import Reader, plain, unusable

FORMAT = "okey-table"
VERSION = 1

_DAMAGED = N_("Your saved game is safe, but the file with its seats and racks is damaged.")
_NEWER = N_("Your saved game is safe, but the file with its seats and racks is too new to read.")

TableFields = tuple[Seating, dict[int, Rack], Stakes | None, dict[int, Past]]


def table_path(record_path: Path) -> Path:
    return record_path.with_suffix(".table.json")


def table_bytes(
    seating: Seating,
    racks: Mapping[int, Rack],
    stakes: Stakes | None,
    pasts: Mapping[int, Past] = NO_PASTS,
) -> bytes:
    rows = {str(seat): rack.rows() for seat, rack in sorted(racks.items())}
    fields = {"seating": plain(seating), "racks": rows, "stakes": plain(stakes)}
    if pasts:
        fields["earlier"] = {
            str(seat): [rack.rows() for rack in past] for seat, past in sorted(pasts.items())
        }
    return document_bytes(FORMAT, VERSION, fields)


def peek_table(record_path: Path, rules: Rules) -> tuple[Seating | None, Stakes | None]:
    """What the file tells. It may be anyone's, or in use, so nothing is mended or reported."""
    try:
        fields = read_document(table_path(record_path), FORMAT, VERSION)
    except (OSError, BadInput, Newer):
        return None, None
    reader = Reader()
    seating = reader.seating(fields.get("seating"), "seating", rules)
    return seating, reader.stakes(fields.get("stakes"))


def read_table(
    disk: Disk, record_path: Path, rules: Rules, usual: Callable[[], Seating]
) -> TableFields:
    """Whatever the file still tells. Where it does not say who plays, `usual` sits down."""
    path = table_path(record_path)
    try:
        fields = read_document(path, FORMAT, VERSION)
    except FileNotFoundError:
        return usual(), {}, None, {}
    except (OSError, BadInput, Newer) as error:
        disk.report(error, _DAMAGED, _NEWER, path)
        return usual(), {}, None, {}
    reader = Reader()
    seating = reader.seating(fields.get("seating"), "seating", rules) or usual()
    racks = reader.racks(fields.get("racks", {}), rules)
    stakes = reader.stakes(fields.get("stakes"))
    pasts = reader.pasts(fields.get("earlier", {}), rules)
    if reader.faults and disk.keep_aside(_DAMAGED, unusable(reader.faults), path, copy=True):
        try:
            replace(path, table_bytes(seating, racks, stakes, pasts))
        except OSError as error:
            disk.cannot_write(error)
    return seating, racks, stakes, pasts
