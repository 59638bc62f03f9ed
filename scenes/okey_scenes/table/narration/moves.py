"""Each move as a sentence."""

from okey.engine import (
    Added,
    Drew,
    Event,
    GaveBack,
    Laid,
    Showed,
    Swapped,
    TableSet,
    Threw,
    Tile,
    Took,
    View,
)
from okey.i18n import N_, _
from okey.play.names import own_name
from okey.play.seating import Seating
from okey_scenes.speech.names import tile_name, tile_names
from okey_scenes.speech.phrasing import joined

_WITH_A_TILE = {
    Drew: (N_("{name} drew {tile}."), N_("You drew {tile}.")),
    Took: (N_("{name} took {tile}."), N_("You took {tile}.")),
    GaveBack: (N_("{name} gave back {tile}."), N_("You gave back {tile}.")),
    Threw: (N_("{name} threw {tile}."), N_("You threw {tile}.")),
    Showed: (N_("{name} showed {tile}."), N_("You showed {tile}.")),
    Added: (N_("{name} added {tile} to set {number}."), N_("You added {tile} to set {number}.")),
    Swapped: (
        N_("{name} swapped {tile} for the okey in set {number}."),
        N_("You swapped {tile} for the okey in set {number}."),
    ),
}
_OPENED = N_("{name} opened."), N_("You opened.")
_LAID = N_("{name} laid more tiles."), N_("You laid more tiles.")


def move_line(event: Event, view: View, seating: Seating, you: int | None) -> str:
    """Empty for what is no move. A draw names its tile only if the event does."""
    if not isinstance(event, Drew | Took | GaveBack | Threw | Showed | Added | Swapped | Laid):
        return ""
    name, own = own_name(seating.players[event.seat]), event.seat == you
    if isinstance(event, Laid):
        sets = (set_name(at, laid, view.okey) for at, laid in enumerate(event.sets, event.first))
        return joined(_((_OPENED if event.opening else _LAID)[own]).format(name=name), *sets)
    if event.tile is None:
        return _("{name} drew.").format(name=name)
    number = event.set + 1 if isinstance(event, Added | Swapped) else 0
    line = _(_WITH_A_TILE[type(event)][own])
    return line.format(name=name, tile=tile_name(event.tile, view.okey), number=number)


def set_name(at: int, table_set: TableSet, okey: Tile) -> str:
    """A plain run is told in brief, as 101 can have twenty of them."""
    placed = table_set.tiles
    first, last = placed[0].face, placed[-1].face
    if table_set.kind == "run" and all(each.tile is each.face for each in placed):
        tiles = _("{first} to {last}").format(first=tile_name(first, None), last=last.number)
    else:
        tiles = tile_names(placed, okey)
    return _("Set {number}: {tiles}").format(number=at + 1, tiles=tiles)
