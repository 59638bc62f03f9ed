"""Views and events as the protocol writes them: the engine's own, but with tiles by name."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from okey import engine
from okey.engine import Charge, Opening, Placed, Tile, Tiles
from okey.engine.events import Cause, CostlyThrow
from okey.engine.scoring import side_scores
from okey.engine.table_sets import SetKind
from okey.formats.notation import fields_of, parse_placed, parse_rules, placed_name

Fields = dict[str, Any]
T = TypeVar("T")


def tag_of(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class TileName(str):
    """Such as K9. msgspec would write a `Tile` as its number, and calls hooks for this type."""


class PlacedName(str):
    """Such as K9, or R6=K12 for an okey."""


class TableSet(msgspec.Struct):
    owner: int
    kind: SetKind
    tiles: list[PlacedName]


class _Event(msgspec.Struct, tag_field="event", tag=tag_of): ...


class Penalty(_Event):
    seat: int
    points: int
    why: Cause
    by: int
    tile: TileName | None


class HandResult(msgspec.Struct, omit_defaults=True):
    racks: list[list[TileName]]
    changes: list[int]
    finisher: int | None
    tile: TileName | None
    sets: list[list[TileName]]
    with_okey: bool
    with_pairs: bool
    shown_by: int | None
    in_one_turn: bool
    multiplier: int
    charges: list[Charge]
    scores: list[int]
    penalties: list[Penalty] = []


class Dealt(_Event):
    starter: int
    indicator: TileName


class Drew(_Event):
    seat: int
    tile: TileName | None


class Took(_Event):
    seat: int
    tile: TileName


class GaveBack(Took): ...


class Threw(Took, omit_defaults=True):
    penalty: int
    why: CostlyThrow | None = None


class Showed(Took):
    changes: list[int]


class Laid(_Event):
    seat: int
    first: int
    sets: list[TableSet]
    opening: bool


class Added(_Event):
    seat: int
    set: int
    at: int
    tile: PlacedName


class Swapped(_Event):
    seat: int
    set: int
    at: int
    tile: TileName


class HandEnded(_Event):
    result: HandResult


class GameEnded(_Event):
    winners: list[int]


Event = (
    Dealt
    | Drew
    | Took
    | GaveBack
    | Laid
    | Added
    | Swapped
    | Threw
    | Showed
    | HandEnded
    | GameEnded
    | Penalty
)
_IN_ENGINE = {kind: getattr(engine, kind.__name__) for kind in get_args(Event)}
_ON_WIRE = {theirs: ours for ours, theirs in _IN_ENGINE.items()}


class View(msgspec.Struct, kw_only=True):
    rules: Any
    hand_number: int = msgspec.field(name="hand")
    indicator: TileName
    okey: TileName
    rack_sizes: tuple[int, ...]
    piles: list[list[TileName]]
    stock: int
    scores: tuple[int, ...]
    totals: tuple[int, ...] = ()
    starter: int
    turn: int
    must_draw: bool
    turns_played: int
    sets: list[TableSet]
    openings: tuple[Opening | None, ...]
    taken: TileName | None
    points_to_open: int
    pairs_to_open: int
    result: HandResult | None
    winners: tuple[int, ...]
    sheet: list[tuple[int, ...]] = []
    seat: int | None
    rack: list[TileName]
    can: tuple[str, ...]


def names(tiles: Iterable[Tile]) -> list[str]:
    return [tile.name for tile in tiles]


def write(value: object, kind: type[T], okey: Tile) -> T:
    """Only the fields that `kind` lists are copied."""

    def name(leaf: type[str], tile: Tile | Placed) -> str:
        return leaf(placed_name(tile, okey) if isinstance(tile, Placed) else tile.name)

    return msgspec.convert(value, kind, from_attributes=True, dec_hook=name)


def read(value: object, kind: type[T], okey: Tile) -> T:
    def tile(name: str) -> Tile | Placed:
        return parse_placed(name, okey) if isinstance(name, PlacedName) else Tile[name]

    return msgspec.convert(msgspec.to_builtins(value, enc_hook=tile), kind)


def write_events(events: Iterable[engine.Event], okey: Tile) -> list[Event]:
    return [write(event, _ON_WIRE[type(event)], okey) for event in events]


def read_events(events: Iterable[Event], okey: Tile) -> tuple[engine.Event, ...]:
    return tuple(read(_with_cause(event, okey), _IN_ENGINE[type(event)], okey) for event in events)


def _with_cause(event: Event, okey: Tile) -> Event:
    """A host of release 1.0.0 does not say why a throw cost points, and has only these causes."""
    if isinstance(event, Threw) and event.penalty and event.why is None:
        return replace(event, why="okey" if event.tile == okey.name else "fits")
    return event


def write_public(view: engine.View) -> View:
    """An onlooker's view, which is most of everyone's."""
    rules, totals = fields_of(view.rules), side_scores(view.rules, view.scores)
    sheet = [result.scores for result in view.results]
    return replace(write(view, View, view.okey), rules=rules, totals=totals, sheet=sheet)


def read_view(
    view: View, history: tuple[engine.Event, ...], results: tuple[engine.HandResult, ...]
) -> engine.View:
    okey = Tile[view.okey]
    return engine.View(
        rules=parse_rules(view.rules),
        seat=view.seat,
        indicator=Tile[view.indicator],
        rack=read(view.rack, Tiles, okey),
        rack_sizes=view.rack_sizes,
        piles=read(view.piles, tuple[Tiles, ...], okey),
        stock=view.stock,
        scores=view.scores,
        starter=view.starter,
        turn=view.turn,
        must_draw=view.must_draw,
        turns_played=view.turns_played,
        sets=read(view.sets, tuple[engine.TableSet, ...], okey),
        openings=view.openings,
        taken=None if view.taken is None else Tile[view.taken],
        history=history,
        can=view.can,
        result=read(view.result, engine.HandResult, okey) if view.result else None,
        results=results,
        winners=view.winners,
    )
