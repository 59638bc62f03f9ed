"""A seat's view as the JSON object that an outside bot reads."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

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
from okey.formats.notation import fields_of, placed_name

_WITH_A_TILE = {Took: "take", GaveBack: "give_back", Threw: "throw", Showed: "show"}


def view_fields(view: View) -> dict[str, Any]:
    okey = view.okey
    return {
        "rules": fields_of(view.rules),
        "seat": view.seat,
        "indicator": view.indicator.name,
        "okey": okey.name,
        "rack": [tile.name for tile in view.rack],
        "rack_sizes": view.rack_sizes,
        "piles": [[tile.name for tile in pile] for pile in view.piles],
        "stock": view.stock,
        "scores": view.scores,
        "hand": view.hand_number,
        "sets": _sets(view.sets, okey),
        "openings": [opening and asdict(opening) for opening in view.openings],
        "taken": view.taken and view.taken.name,
        "history": [move for event in view.history if (move := _move(event, okey))],
        "can": view.can,
    }


def _move(event: Event, okey: Tile) -> dict[str, Any] | None:
    match event:
        case Drew(seat):
            return {"seat": seat, "move": "draw"}
        case Took(seat, tile) | GaveBack(seat, tile) | Threw(seat, tile) | Showed(seat, tile):
            return {"seat": seat, "move": _WITH_A_TILE[type(event)], "tile": tile.name}
        case Laid(seat, sets=sets):
            return {"seat": seat, "move": "lay", "sets": _sets(sets, okey)}
        case Added(seat, index, tile=placed):
            return {"seat": seat, "move": "add", "set": index, "tile": placed_name(placed, okey)}
        case Swapped(seat, index, tile=tile):
            return {"seat": seat, "move": "swap", "set": index, "tile": tile.name}
    return None


def _sets(sets: Iterable[TableSet], okey: Tile) -> list[list[str]]:
    return [[placed_name(placed, okey) for placed in laid.tiles] for laid in sets]
