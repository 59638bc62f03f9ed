"""Views and events, to and from the JSON of the protocol. Only a View is ever written out."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from okey.engine import (
    Added,
    Charge,
    Event,
    HandResult,
    Opening,
    Placed,
    TableSet,
    Tile,
    Tiles,
    View,
)
from okey.engine.scoring import side_scores
from okey.formats.notation import fields_of, parse_placed, parse_rules, placed_name

Fields = dict[str, Any]

_NAMES = tuple(tile.name for tile in Tile)
_RENAMED = {"GaveBack": "gave_back", "HandEnded": "hand_ended", "GameEnded": "game_ended"}
_EVENT_NAMES = {
    kind: _RENAMED.get(kind.__name__, kind.__name__.lower()) for kind in get_args(Event)
}
_EVENTS = {name: kind for kind, name in _EVENT_NAMES.items()}


def names(tiles: Iterable[Tile]) -> list[str]:
    return [_NAMES[tile] for tile in tiles]


def plain(value: Any, okey: Tile) -> Any:
    """An event, or any part of a view, with its tiles by name."""
    match value:
        case Tile():
            return _NAMES[value]
        case None | int() | str():
            return value
        case tuple():
            return [plain(item, okey) for item in value]
        case Placed():
            return placed_name(value, okey)
    if type(value) not in (*_EVENT_NAMES, TableSet, Opening, HandResult, Charge):
        raise TypeError(f"a {type(value).__name__} is never sent")
    fields = {
        part.name: plain(getattr(value, part.name), okey) for part in dataclasses.fields(value)
    }
    return {"event": _EVENT_NAMES[type(value)], **fields} if type(value) in _EVENT_NAMES else fields


def public_fields(view: View) -> Fields:
    """The part of a view that is the same for everyone at the table."""
    okey = view.okey
    return {
        "rules": fields_of(view.rules),
        "hand": view.hand_number,
        "indicator": view.indicator.name,
        "okey": okey.name,
        "rack_sizes": view.rack_sizes,
        "piles": [names(pile) for pile in view.piles],
        "stock": view.stock,
        "scores": view.scores,
        "totals": side_scores(view.rules, view.scores),
        "starter": view.starter,
        "turn": view.turn,
        "must_draw": view.must_draw,
        "turns_played": view.turns_played,
        "sets": plain(view.sets, okey),
        "openings": plain(view.openings, okey),
        "taken": plain(view.taken, okey),
        "points_to_open": view.points_to_open,
        "pairs_to_open": view.pairs_to_open,
        "result": plain(view.result, okey),
        "winners": view.winners,
        "sheet": [result.scores for result in view.results],
    }


def own_fields(view: View) -> Fields:
    return {"seat": view.seat, "rack": names(view.rack), "can": view.can}


def past_fields(view: View) -> Fields:
    return {"history": plain(view.history, view.okey), "results": plain(view.results, view.okey)}


def read_event(fields: Fields, okey: Tile) -> Event:
    kind = _EVENTS[fields["event"]]
    readers: dict[str, Callable[[Any], object]] = {
        "tile": (lambda text: parse_placed(text, okey)) if kind is Added else _tile,
        "indicator": _tile,
        "sets": lambda sets: _sets(sets, okey),
        "result": read_result,
    }
    event: Event = _built(kind, fields, readers)
    return event


def read_result(fields: Fields) -> HandResult:
    readers: dict[str, Callable[[Any], object]] = {
        "racks": _rows,
        "sets": _rows,
        "tile": _tile,
        "charges": lambda charges: tuple(_built(Charge, charge, {}) for charge in charges),
    }
    result: HandResult = _built(HandResult, fields, readers)
    return result


def read_view(fields: Fields, history: tuple[Event, ...], results: tuple[HandResult, ...]) -> View:
    okey = Tile[fields["okey"]]
    readers: dict[str, Callable[[Any], object]] = {
        **dict.fromkeys(("history", "results"), tuple),
        "rules": parse_rules,
        "indicator": _tile,
        "taken": _tile,
        "rack": _tiles,
        "piles": _rows,
        "sets": lambda sets: _sets(sets, okey),
        "openings": lambda openings: tuple(map(_opening, openings)),
        "result": lambda result: None if result is None else read_result(result),
    }
    view: View = _built(View, {**fields, "history": history, "results": results}, readers)
    return view


def _built(kind: type, fields: Fields, readers: dict[str, Callable[[Any], object]]) -> Any:
    """Fields that a later server has added are passed over."""
    parts = {}
    for name, shape in _shapes(kind).items():
        value = fields[name]
        parts[name] = readers[name](value) if name in readers else msgspec.convert(value, shape)
        if parts[name] is None and type(None) not in get_args(shape):
            raise ValueError(f"{name} is null")
    return kind(**parts)


_shapes = cache(get_type_hints)


def _opening(fields: Fields | None) -> Opening | None:
    return None if fields is None else msgspec.convert(fields, Opening)


def _tile(name: str | None) -> Tile | None:
    return None if name is None else Tile[name]


def _tiles(row: list[str]) -> Tiles:
    return tuple(Tile[name] for name in row)


def _rows(rows: list[list[str]]) -> tuple[Tiles, ...]:
    return tuple(map(_tiles, rows))


def _sets(sets: list[Fields], okey: Tile) -> tuple[TableSet, ...]:
    readers: dict[str, Callable[[Any], object]] = {
        "tiles": lambda tiles: tuple(parse_placed(tile, okey) for tile in tiles)
    }
    return tuple(_built(TableSet, one, readers) for one in sets)
