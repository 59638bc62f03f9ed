"""Turns presses, drags and clicks on the rack and the felt into arrangements and moves."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Take, Tile
from okey.i18n import _
from okey.play.arranging import marks
from okey.play.likeness import alike
from okey.play.pieces import tiles_of
from okey.play.rack import Block, Piece, Rack, Slot
from okey.play.spacing import parts_a_set
from okey_scenes.table.actions import Actions
from okey_scenes.table.rack_view import Carry
from okey_scenes.table.racks import Gesture
from okey_scenes.table.state import Table
from okey_scenes.table.zones import Zone, open_piles
from okey_scenes.ui.input import Cancel, Input, Motion, Press, Release, RightClick
from okey_scenes.ui.tile_art import tile_box

_DRAG_DISTANCE = 7
_HOLD_SECONDS = 0.45
_SEAM = 0.16
"""The share of a tile's width, at each side, that means "between the tiles"."""
_RACK_REACH = (30, 36)


@dataclass(slots=True)
class _Grip:
    """A press that has not been released."""

    press: Press
    at: Vector2
    pieces: Block = ()
    zone: Zone | None = None
    offset: Vector2 | None = None
    """From the pointer to the middle of the first tile."""
    dragging: bool = False
    held_long: bool = False
    age: float = 0


def _remoteness(zone: Zone, point: Vector2) -> tuple[float, bool, float]:
    """A zone under the tile's middle beats one that it only touches, and a lit one an unlit."""
    nearest = FRect(point, (0, 0)).clamp(zone.box)
    return point.distance_to(nearest.topleft), not zone.lit, point.distance_to(zone.box.center)


class Gestures:
    def __init__(self, table: Table, actions: Actions, zones: Callable[[], list[Zone]]) -> None:
        self._table = table
        self._actions = actions
        self._zones = zones
        self._held: Block = ()
        self._grip: _Grip | None = None
        self._pointer = Vector2()
        self._clicked: Piece | None = None

    @property
    def held(self) -> Block:
        """The tiles that a click has lifted, waiting for the click that puts them down."""
        if not all(map(self._table.rack.slot_of, self._held)):
            self._held = ()
        return self._held

    @property
    def in_hand(self) -> Block:
        """The rack's own tiles that are lifted or being dragged."""
        grip = self._grip
        return grip.pieces if grip and grip.dragging and not grip.zone else self.held

    @property
    def lifted_from(self) -> Zone | None:
        grip = self._grip
        return grip.zone if grip and grip.dragging else None

    @property
    def carry(self) -> Carry | None:
        grip = self._grip
        if not grip or not grip.dragging or grip.offset is None:
            return None
        first = grip.at + grip.offset
        place = self._place(first, grip.at)
        preview = self._placed(grip.pieces, *place) if place else self._table.rack
        return Carry(grip.pieces, first, preview)

    @property
    def seam(self) -> Slot | None:
        """The slot before which a click would wedge the held tiles."""
        return None if self._grip else self._seam_at(self._pointer)

    def put_down(self) -> bool:
        """Let go of everything. Whether anything was held."""
        holding = bool(self.held or self.carry)
        self._held, self._grip = (), None
        return holding

    def handle(self, event: Input) -> bool:
        """Whether the input was meant for the rack or the felt."""
        match event:
            case Press():
                return self._press(event)
            case Motion(at):
                self._move(at)
            case Release(at) if self._grip:
                self._move(at)
                carry, grip, self._grip = self.carry, self._grip, None
                if carry:
                    self._drop(grip, carry)
                elif not grip.held_long:
                    self._click(grip)
            case Cancel():
                self._grip = None
            case RightClick(at):
                self._right_click(at)
        return True

    def update(self, seconds: float) -> None:
        grip = self._grip
        if not grip or grip.zone or not grip.pieces:
            return
        if not all(map(self._table.rack.slot_of, grip.pieces)):
            self._grip = None
            return
        grip.age += seconds
        alone = len(grip.pieces) == 1 and not self._table.half
        if grip.age > _HOLD_SECONDS and not grip.dragging and alone:
            whole = self._set_around(grip.pieces[0])
            # A pause over one of many loose tiles is no wish to carry them all.
            marked = whole in marks(self._table.rack, self._table.view)
            if marked or (len(whole) > 1 and alike(tiles_of(whole), self._table.okey)):
                self._take_hold(grip, whole)
                self._held, grip.held_long = whole, True
                self._table.app.audio.play("pick")

    def _press(self, press: Press) -> bool:
        table = self._table
        grip = self._grip = _Grip(press, press.at)
        if slot := table.layout.slot_at(press.at):
            if piece := table.rack[slot]:
                table.flights.land(piece)
                on_ledge = press.at.y > table.layout.slot_box(slot).bottom
                whole = self._set_around(piece) if on_ledge or press.shifted else (piece,)
                self._take_hold(grip, self.held if piece in self.held else whole)
            return True
        grip.zone = self._zone_at(press.at)
        if grip.zone is None:
            self.put_down()
            return False
        if grip.zone.fetch:
            # The stock's top tile is unknown until it is drawn, so a face-down stand-in is carried.
            offered = table.view.offered if isinstance(grip.zone.fetch, Take) else None
            grip.pieces = (Piece(offered or Tile.F, face_down=offered is None),)
            grip.offset = (grip.zone.box.center - press.at) / 3
        return True

    def _take_hold(self, grip: _Grip, pieces: Block) -> None:
        first = self._table.rack.slot_of(pieces[0])
        assert first is not None
        grip.pieces, grip.offset = pieces, self._table.layout.slot(first) - grip.press.at

    def _move(self, at: Vector2) -> None:
        self._pointer = at
        if grip := self._grip:
            grip.at = at
            if grip.pieces and not grip.dragging and at.distance_to(grip.press.at) > _DRAG_DISTANCE:
                grip.dragging, self._held = True, ()
                self._table.app.audio.play("pick")

    def _drop(self, grip: _Grip, carry: Carry) -> None:
        place = self._place(carry.first, grip.at)
        if grip.zone and grip.zone.fetch:
            if place:
                self._actions.play(grip.zone.fetch, Gesture(start=carry.first, place=place))
            elif grip.at.distance_to(grip.press.at) < 4 * _DRAG_DISTANCE:
                grip.zone.click()  # An unsteady click, and not a change of mind.
            elif any(zone.lay and zone.box.collidepoint(grip.at) for zone in self._zones()):
                self._table.explain(_("First bring the tile to your rack."))
        elif place:
            self._put(carry.preview)
        elif len(grip.pieces) > 1:
            self._lay(grip.pieces, grip.at)
        else:
            tile = tile_box(carry.first, self._table.layout.zoom)
            zones = [zone for zone in self._zones() if zone.drop and zone.box.colliderect(tile)]
            zone = min(zones, key=lambda zone: _remoteness(zone, carry.first), default=None)
            if zone and zone.drop:
                zone.drop(grip.pieces[0], carry.first)
            else:
                self._lay(grip.pieces, grip.at)

    def _click(self, grip: _Grip) -> None:
        table, press, held = self._table, grip.press, self.held
        slot = table.layout.slot_at(press.at)
        piece = table.rack[slot] if slot else None
        again, self._clicked = piece is self._clicked and press.clicks > 1, piece
        if grip.zone:
            self._held = ()
            if len(held) == 1 and grip.zone.drop:
                grip.zone.drop(held[0], None)
            elif press.clicks == 1 and not (len(held) > 1 and self._lay(held, press.at)):
                grip.zone.click()
        elif slot is None:
            return
        elif table.half:
            if piece and press.clicks == 1:
                self._actions.pick(piece)
        elif piece and again:
            if press.clicks == 2:
                self._held = ()
                self._actions.throw(piece)
        elif held and (seam := self._seam_at(press.at)):
            self._put(self._placed(held, seam.tier, seam.column - len(held) / 2))
        elif held and piece not in held and (piece is None or press.keyed):
            # By keys the focus carries the tile, so OK on a neighbour means "put it here".
            self._put(self._placed(held, slot.tier, table.rack.left_for(held, slot)))
        elif piece:
            self._lift(piece, grip.pieces)

    def _lift(self, piece: Piece, gripped: Block) -> None:
        """Each click on a tile goes on from the tile, to its whole set, to nothing."""
        whole = self._set_around(piece)
        if piece not in self._held:
            self._held = gripped
        else:
            self._held = whole if len(self._held) < len(whole) else ()
        self._table.app.audio.play("pick" if self._held else "slot")

    def _lay(self, block: Block, at: Vector2) -> bool:
        for zone in self._zones():
            if zone.lay and zone.box.collidepoint(at):
                zone.lay(block)
                return True
        return False

    def _placed(self, pieces: Block, tier: int, left: float) -> Rack:
        return self._table.rack.placed(pieces, tier, left, self._table.okey)

    def _put(self, rack: Rack) -> None:
        self._held, self._clicked = (), None
        self._table.racks.arrange(rack)
        if self._table.half:
            self._table.half.arranged(rack)
        self._table.app.audio.play("slot")

    def _right_click(self, at: Vector2) -> None:
        table = self._table
        slot = table.layout.slot_at(at)
        if piece := slot and table.rack[slot]:
            self._actions.turn_over(piece)
        for seat in range(table.view.rules.players):
            if table.layout.pile(seat).inflate(40, 30).collidepoint(at):
                open_piles(table, seat)

    def _set_around(self, piece: Piece) -> Block:
        """The marked set that the tile is in, or else all the tiles that touch it."""
        rack = self._table.rack
        return next(b for b in (*marks(rack, self._table.view), *rack.blocks()) if piece in b)

    def _place(self, first: Vector2, pointer: Vector2) -> tuple[int, float] | None:
        layout = self._table.layout
        over_rack = layout.rack.inflate(_RACK_REACH).collidepoint(pointer)
        return layout.on_rack(first) if over_rack else None

    def _zone_at(self, at: Vector2) -> Zone | None:
        """Small sets reach into the rows above and below, so of those the nearest is meant."""
        under = [zone for zone in self._zones() if zone.box.collidepoint(at)]
        rivals = (zone for zone in under if zone.kind == under[0].kind)
        return min(rivals, key=lambda zone: abs(zone.box.centery - at.y), default=None)

    def _seam_at(self, at: Vector2) -> Slot | None:
        table = self._table
        if not self.held or table.layout.slot_at(at) is None:
            return None
        tier, left = table.layout.on_rack(at)
        column = round(left + 0.5)
        if abs(left + 0.5 - column) > _SEAM or not 0 < column < table.layout.columns:
            return None
        cells = table.rack.tiers[tier]
        if len(self._held) > 1 and parts_a_set(cells, column, table.okey):
            return None
        beside = cells[column - 1 : column + 1]
        return Slot(tier, column) if all(p and p not in self._held for p in beside) else None
