"""Draws the player's own rack, with each tile gliding to where it belongs."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from okey.engine import Tile
from okey.play.arranging import marks
from okey.play.rack import Block, Piece, Rack, Slot
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate
from okey_scenes.ui.tween import approach, clamp

_HELD_LIFT = 14
_CARRIED_LIFT = 10
_TURN_SECONDS = 0.22
_SET_MARK = Plate(theme.FITS, radius=5, weight=2)
_PAIR_MARK = Plate((0xDF, 0xF8, 0xD0), radius=5, weight=2)


@dataclass(slots=True)
class Pose:
    at: Vector2
    lift: float = 0
    turn: float = 1
    wait: float = 0


@dataclass(frozen=True, slots=True)
class Carry:
    """Tiles under the pointer, and the rack as it would be if they were let go now."""

    pieces: Block
    first: Vector2
    preview: Rack


class RackView:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._poses: dict[Piece, Pose] = {}
        self._rack = table.rack
        self._marked: tuple[Rack, Tile] | None = None
        self._marks: list[Block] = []
        self._held: Block = ()
        self._carried: Block = ()

    @property
    def in_hand(self) -> Block:
        return self._carried or self._held

    def where(self, piece: Piece, rack: Rack | None = None) -> Vector2:
        """Where the tile is seen now. One that has just left needs the rack that it stood on."""
        pose = self._poses.get(piece)
        return pose.at - Vector2(0, pose.lift) if pose else self.home(piece, rack)

    def home(self, piece: Piece, rack: Rack | None = None) -> Vector2:
        slot = (rack or self._table.rack).slot_of(piece)
        return self._table.layout.slot(slot) if slot else Vector2(self._table.layout.rack.center)

    def turn_up_in_a_wave(self) -> None:
        self._held = self._carried = ()
        self._poses = {
            piece: Pose(self._table.layout.slot(slot), turn=0, wait=0.025 * slot.column)
            for slot, piece in self._table.rack
        }

    def bring_in(self, pieces: Sequence[Piece], start: Vector2) -> None:
        self._poses |= {piece: Pose(start, turn=not piece.face_down) for piece in pieces}

    def update(self, seconds: float, held: Block, carry: Carry | None) -> None:
        layout = self._table.layout
        if half := self._table.half:
            held = (half.piece, *half.picked)
        self._rack = carry.preview if carry else self._table.rack
        self._held, self._carried = held, carry.pieces if carry else ()
        targets = {piece: layout.slot(slot) for slot, piece in self._rack}
        for at, piece in enumerate(self._carried):
            assert carry is not None
            targets[piece] = carry.first + Vector2(at * layout.pitch, 0)
        self._poses = {
            piece: self._poses.get(piece) or Pose(target, turn=not piece.face_down)
            for piece, target in targets.items()
        }
        glide = approach(seconds, 16)
        for piece, pose in self._poses.items():
            pose.wait -= seconds
            if pose.wait > 0:
                continue
            carried = piece in self._carried
            pose.at = targets[piece] if carried else pose.at.lerp(targets[piece], glide)
            lift = _CARRIED_LIFT if carried else _HELD_LIFT if piece in held else 0
            pose.lift += (lift - pose.lift) * approach(seconds, 22)
            pose.turn = clamp(pose.turn + (-1 if piece.face_down else 1) * seconds / _TURN_SECONDS)

    def draw_tiles(self, canvas: Canvas) -> None:
        table = self._table
        if table.view.seat is None:
            self._draw_backs(canvas)
        # The poses may be a frame behind, and must never outlast the right to see these tiles.
        own = {piece for _, piece in table.rack}
        if own.isdisjoint(self._poses):
            return
        if self._marked != (marked := (self._rack, table.okey)):
            self._marked, self._marks = marked, marks(self._rack, table.view)
        for block in self._marks:
            if not any(table.flights.bound_for(piece) for piece in block):
                self._draw_mark(canvas, block)
        standing = [p for p in self._poses if p in own and p not in self._carried]
        for piece in sorted(standing, key=lambda piece: self._poses[piece].lift > 1):
            if not table.flights.bound_for(piece):
                self._draw_piece(canvas, piece)

    def draw_carried(self, canvas: Canvas) -> None:
        for piece in self._carried if self._table.view.seat is not None else ():
            self._draw_piece(canvas, piece)

    def ledge(self, first: Slot, length: int) -> FRect:
        """The strip of wood under a block."""
        layout = self._table.layout
        box = layout.slot_box(first)
        return FRect(box.x + 3, box.bottom + 2, layout.pitch * length - 6, 9 * layout.zoom)

    def _draw_backs(self, canvas: Canvas) -> None:
        table = self._table
        hidden = (Tile.F,) * table.view.rack_sizes[table.layout.bottom]
        for slot, _ in table.rack.holding(hidden):
            tile_art.draw_tile(canvas, None, None, table.layout.slot(slot), table.layout.zoom)

    def _draw_mark(self, canvas: Canvas, block: Block) -> None:
        if first := self._rack.slot_of(block[0]):
            look = _PAIR_MARK if len(block) == 2 else _SET_MARK
            shapes.plate(canvas, self.ledge(first, len(block)), look)

    def _draw_piece(self, canvas: Canvas, piece: Piece) -> None:
        table, pose = self._table, self._poses[piece]
        zoom, tile = table.layout.zoom, table.face_of(piece)
        if pose.turn == 1 and pose.lift < 0.5 and piece is not table.racks.newest:
            tile_art.draw_tile(canvas, tile, table.okey, pose.at, zoom)
            return
        box = tile_art.tile_box(self.where(piece), zoom)
        if piece in self._held:
            shapes.glow(canvas, box.inflate(-3, -3), theme.WHITE, radius=7)
        tile_art.draw_lifted(
            canvas, tile, table.okey, pose.at, zoom=zoom, height=pose.lift, turn=pose.turn
        )
        if piece is table.racks.newest and table.my_turn:
            canvas.draw(canvas.svg("table/sparkle.svg", 0.7), box.topright + Vector2(-5, 3))
