"""Animates a lay, an addition or a swap: each tile flies from its rack to its place in a set."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Vector2

from okey.engine import Added, Laid, Swapped, Tile, View
from okey_scenes.mascots import THROW_RELEASE, Mood
from okey_scenes.table import flights, reactions
from okey_scenes.table.flights import Flight
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import Gesture, Table

TableEvent = Laid | Added | Swapped
_BETWEEN_TILES = 0.05
_IN_HAND = 0.5


def show_lays(
    table: Table, rack_view: RackView, events: Sequence[TableEvent], view: View, gesture: Gesture
) -> Iterator[float]:
    seat = events[0].seat
    mine = seat == view.seat
    if not mine:
        middle = Vector2(table.layout["sets"].center)
        table.cast.act(seat, Mood.THROW, middle)
        table.cast.watch(middle)
        yield THROW_RELEASE
    swap = events[0] if isinstance(events[0], Swapped) else None
    won_from = table.sets.centre(swap.set, swap.at) if swap else None
    trips = []
    for tile, at, position in (arrival for event in events for arrival in _arrivals(event)):
        if won_from is not None and tile is view.okey:
            start, size, won_from = won_from, table.sets.zoom, None
        elif mine:
            piece = table.piece_of(tile, gesture)
            dragged = gesture.start if piece in gesture.pieces else None
            start, size = dragged or rack_view.where(piece), table.layout.zoom
            table.arrange(table.rack.without(piece))
        else:
            start, size = table.cast.hand(seat), _IN_HAND
        trips.append((tile, at, position, start, size))
    kept = {piece for _, piece in table.rack}
    table.adopt(view)
    for count, (tile, at, position, start, size) in enumerate(trips):
        flight = Flight(
            tile=tile,
            start=start,
            end=partial(table.sets.centre, at, position),
            to=("laid", at, position),
            sizes=(size, table.sets.zoom),
            turns=(float(mine), 1),
            sound="clack",
            age=-count * _BETWEEN_TILES,
        )
        table.flights.launch(flight)
    if won_from is not None and mine:
        rack_view.bring_in([piece for _, piece in table.rack if piece not in kept], won_from)
    elif won_from is not None:
        hand, sizes = partial(table.cast.hand, seat), (table.sets.zoom, _IN_HAND)
        table.flights.launch(Flight(tile=view.okey, start=won_from, end=hand, sizes=sizes))
    yield flights.SECONDS + len(trips) * _BETWEEN_TILES
    reactions.react(table, events[0])


def _arrivals(event: TableEvent) -> list[tuple[Tile, int, int]]:
    """Each tile that the event puts on the table, with its set and its position there."""
    match event:
        case Laid(first=first, sets=sets):
            return [
                (placed.tile, at, position)
                for at, table_set in enumerate(sets, first)
                for position, placed in enumerate(table_set.tiles)
            ]
        case Added():
            return [(event.tile.tile, event.set, event.at)]
        case Swapped():
            return [(event.tile, event.set, event.at)]
