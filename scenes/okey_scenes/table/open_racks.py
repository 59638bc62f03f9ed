"""The racks that lie face up beside their players, with their gaps."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from okey.engine import Tile, Tiles
from okey.play.packing import laid_out
from okey.play.rack import Piece, Rack
from okey_scenes.table.state import Table
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

Rows = tuple[tuple[Tiles, ...], ...]

_ZOOMS = (0.7, 0.66, 0.62, 0.58, 0.55, 0.52, 0.49, 0.46)
_SMALLEST_WHOLE = 0.52
"""Rather than go below this zoom, a long block goes on to the next row."""
_GAP = 0.42
_ROW_PITCH = 0.92
"""Each row hides the lower edge of the one above, and none of its face."""
_RIM = 4


def of_others(table: Table) -> dict[int, Rack]:
    """The open racks that are not at the bottom, each as its player stood it."""
    layout, given = table.layout, table.session.open_blocks()
    return {
        seat: _standing(given[seat], layout.columns, table.okey)
        if seat in given
        else table.racks.of(seat).holding(tiles)
        for seat, tiles in table.session.open_racks().items()
        if seat != layout.bottom
    }


@lru_cache(maxsize=16)
def _standing(blocks: tuple[Tiles, ...], columns: int, okey: Tile) -> Rack:
    return laid_out([tuple(map(Piece, block)) for block in blocks], columns, okey)


def room_for(table: Table, seat: int) -> FRect:
    return table.layout["open.tucked"] if _is_tucked(table, seat) else table.layout.of("open", seat)


def _is_tucked(table: Table, seat: int) -> bool:
    """While Hops' bubble has its room, only the start of a rack shows."""
    room = table.layout.of("open", seat)
    return table.teaching is not None and room.colliderect(table.layout["teacher"])


def draw_open_racks(canvas: Canvas, table: Table) -> None:
    for seat, rack in of_others(table).items():
        room = room_for(table, seat)
        if _is_tucked(table, seat):
            shapes.plate(canvas, room, Plate(theme.WOOD, radius=8))
            tiles = tile_art.strip(canvas, rack.tiles[:4], table.okey, 0.52)
            canvas.draw(tiles, (room.x + 62, room.centery))
            more = shapes.box_at((room.right - 31, room.centery), 46, 34)
            shapes.plate(canvas, more, Plate(theme.IVORY, radius=12, weight=2))
            canvas.draw(canvas.svg("icons/plus.svg", 0.8), more.center)
            continue
        blocks = tuple(tuple(piece.tile for piece in block) for block in rack.blocks())
        rows, zoom = fitted(blocks, room.width - 2 * _RIM, room.height - _RIM)
        if rows:
            _draw_rows(canvas, table, rows, zoom, room)


@lru_cache(maxsize=16)
def fitted(blocks: tuple[Tiles, ...], width: float, height: float) -> tuple[Rows, float]:
    """The blocks in rows, in their order, at the largest zoom that the room allows."""
    tries = [(zoom, True) for zoom in _ZOOMS if zoom >= _SMALLEST_WHOLE]
    for zoom, whole in tries + [(zoom, False) for zoom in _ZOOMS]:
        rows = _wrapped(blocks, width / (tile_art.WIDTH * zoom), whole)
        if _height(len(rows), zoom) <= height:
            break
    return rows, zoom


def _wrapped(blocks: Sequence[Tiles], across: float, whole: bool) -> Rows:
    rows: list[list[Tiles]] = []
    free = 0.0
    for block in blocks:
        while block:
            if free < (len(block) if whole or len(block) < 5 else 1):
                rows.append([])
                free = across
            part, block = block[: int(free)], block[int(free) :]
            rows[-1].append(part)
            free -= len(part) + _GAP
    return tuple(map(tuple, rows))


def _height(rows: int, zoom: float) -> float:
    return tile_art.HEIGHT * zoom * (1 + _ROW_PITCH * (rows - 1))


def _draw_rows(canvas: Canvas, table: Table, rows: Rows, zoom: float, room: FRect) -> None:
    board = FRect(room.x, 0, room.width, _height(len(rows), zoom) + 2 * _RIM)
    board.bottom = room.bottom
    shapes.plate(canvas, board, Plate(theme.WOOD, radius=8))
    pitch = tile_art.WIDTH * zoom
    for at, row in enumerate(rows):
        x = board.centerx - pitch * (sum(map(len, row)) + _GAP * (len(row) - 1)) / 2
        y = board.y + _RIM + tile_art.HEIGHT * zoom * (0.5 + _ROW_PITCH * at)
        for block in row:
            strip = tile_art.strip(canvas, block, table.okey, zoom)
            canvas.draw(strip, (x + pitch * len(block) / 2, y))
            x += pitch * (len(block) + _GAP)
