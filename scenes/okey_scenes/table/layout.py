"""Where things are at the table. Every place is a named rectangle in the Tiled map."""

import pytmx
from pygame import FRect, Vector2

from okey.engine import Rules
from okey.play.rack import TIERS, Slot
from okey_scenes.ui import shapes, tile_art
from okey_scenes.ui.canvas import Point

# The measures of art/table/rack.svg, which is stretched to the map's rectangle.
RACK_ART = Vector2(896, 180)
_RACK_END = 16
_FIRST_TIER = 43
_TIER_PITCH = 85
_SLOT_PITCH = 54
FEWEST_SET_ROWS = 5

_SIDES = {
    2: ("bottom", "top"),
    3: ("bottom", "right", "left"),
    4: ("bottom", "right", "top", "left"),
}


class Layout:
    def __init__(
        self,
        pond: pytmx.TiledMap,
        rules: Rules,
        bottom: int,
        larger: bool,
        open_racks: bool = False,
    ) -> None:
        self.bottom = bottom
        """The seat that the table is turned to."""
        self.larger = larger
        self._players, self._lays_sets = rules.players, rules.variant.lays_sets
        self.set_rows = max(FEWEST_SET_ROWS, rules.players + 2 - larger)
        """The rows that the felt of 101 begins with."""
        # A layer applies when every word of its name does, and overrides the layers before it.
        optional = {"larger": larger, "open": open_racks, "teams": rules.teams}
        words = {"places", rules.game, *(word for word, holds in optional.items() if holds)}
        self._places = {
            place.name: FRect(place.x, place.y, place.width, place.height)
            for layer in pond.objectgroups
            if set(layer.name.split()) <= words
            for place in layer
        }
        self.rack = self["rack"]
        self.zoom = round(self.rack.height / RACK_ART.y, 2)
        room = self.rack.width - 2 * _RACK_END
        self.columns = round(room / (_SLOT_PITCH * self.zoom))
        self.pitch = room / self.columns

    def __getitem__(self, name: str) -> FRect:
        return self._places[name].copy()

    def action_boxes(self) -> list[FRect]:
        """The three buttons' places to the right of the rack, from the top."""
        return shapes.column(self["actions"], 3, 7)

    def zoom_of(self, box: FRect) -> float:
        """The zoom of a tile that fills this place."""
        return round(box.height / tile_art.HEIGHT, 2)

    def side(self, seat: int) -> str:
        return _SIDES[self._players][(seat - self.bottom) % self._players]

    def of(self, thing: str, seat: int) -> FRect:
        """A player's seat, rack, bubble, standing or open rack. The bottom has only some."""
        return self[f"{thing}.{self.side(seat)}"]

    def nameplate(self, seat: int) -> FRect:
        return self["me"] if seat == self.bottom else self.of("rack", seat)

    def pile(self, seat: int) -> FRect:
        """The pile to take from is always at the lower left, however many play."""
        if (seat + 1) % self._players == self.bottom:
            return self["pile.left"]
        return self.of("pile", seat)

    def finishing_place(self, seat: int) -> FRect:
        """Where a finisher's last tile lands. In 101 the middle is full of sets."""
        return self.pile(seat) if self._lays_sets else self["middle"]

    def slot(self, slot: Slot) -> Vector2:
        x = self.rack.x + _RACK_END + (slot.column + 0.5) * self.pitch
        return Vector2(x, self.rack.y + (_FIRST_TIER + _TIER_PITCH * slot.tier) * self.zoom)

    def slot_box(self, slot: Slot) -> FRect:
        return shapes.box_at(self.slot(slot), self.pitch, tile_art.HEIGHT * self.zoom)

    def on_rack(self, centre: Point) -> tuple[int, float]:
        """The tier nearest to a tile with this centre, and its left edge in columns."""
        tier = min(TIERS - 1, max(0, int((centre[1] - self.rack.y) / self.rack.height * TIERS)))
        return tier, (centre[0] - self.rack.x - _RACK_END) / self.pitch - 0.5

    def slot_at(self, point: Point) -> Slot | None:
        tier, left = self.on_rack(point)
        inside = self.rack.collidepoint(point) and 0 <= round(left) < self.columns
        return Slot(tier, round(left)) if inside else None
