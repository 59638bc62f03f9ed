"""The places at the table that the focus can go to, or that Hops can point at."""

from collections.abc import Hashable, Sequence
from itertools import chain

from pygame import FRect

from okey.play.okey_places import Place
from okey.play.rack import TIERS, Piece, Slot
from okey_scenes.table.okey101.places_view import mark_box
from okey_scenes.table.rack_view import RackView
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone
from okey_scenes.ui import tile_art

Spots = dict[Hashable, FRect]


def in_play(table: Table, zones: Sequence[Zone], holding: bool) -> Spots:
    """An empty slot is a spot only while a tile is held."""
    spots = {zone.name: zone.box for zone in zones if zone.focusable}
    for tier in range(TIERS):
        for column in range(table.layout.columns):
            slot = Slot(tier, column)
            if holding or table.rack[slot]:
                spots[slot] = table.layout.slot_box(slot)
    return spots


def likeliest(table: Table, spots: Spots) -> Hashable:
    if half := table.half:
        partners = (slot for slot, piece in table.rack if half.invites(piece))
        return next(chain(half.places, partners), "lay")
    if "finish" in table.view.can and "finish" in spots:
        return "finish"
    if "draw" in table.view.can:
        return "stock"
    newest = table.racks.newest and table.rack.slot_of(table.racks.newest)
    return newest or next((slot for slot, _piece in table.rack), "menu")


def place_of(table: Table, rack_view: RackView, spot: Hashable) -> FRect | None:
    """Where a tile on the rack, a pile, a set or a place in the map is now."""
    if isinstance(spot, Piece) and table.rack.slot_of(spot) is not None:
        return tile_art.tile_box(rack_view.where(spot), table.layout.zoom)
    if isinstance(spot, Place):
        return mark_box(table.sets, spot, table.half.places if table.half else ())
    if isinstance(spot, tuple) and spot[0] == "pile":
        return table.layout.pile(spot[1])
    if isinstance(spot, tuple) and spot[0] == "set":
        return table.sets.box(spot[1])
    if spot in ("side", "indicator", "okey", "stock", "rack", "me"):
        return table.layout[str(spot)]
    return None
