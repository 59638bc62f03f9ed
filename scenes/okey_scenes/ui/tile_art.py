"""The look of a tile."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from okey.engine import Colour, Placed, Tile, Tiles
from okey_scenes.ui import lettering, look_art, shapes, theme
from okey_scenes.ui.canvas import Canvas, Point
from okey_scenes.ui.sprite import Sprite

WIDTH, HEIGHT = 52, 72
INKS = {
    Colour.RED: theme.RED,
    Colour.YELLOW: theme.YELLOW,
    Colour.BLUE: theme.BLUE,
    Colour.BLACK: theme.BLACK,
}
_SMALL = 0.7
_GAP = 0.4


def tile_box(centre: Point, zoom: float = 1) -> FRect:
    return shapes.box_at(centre, WIDTH * zoom, HEIGHT * zoom)


def tile_sprite(canvas: Canvas, tile: Tile | None, okey: Tile | None, zoom: float = 1) -> Sprite:
    """A tile's face, or its back for None. `okey` decides what glows and what F plays as."""
    if tile is None:
        return canvas.svg(look_art.tile_back(canvas.outfit.back), zoom)
    known = okey if tile in (okey, Tile.F) else None
    body = "okey" if tile is okey else "face"
    return canvas.cached(
        ("tile", tile, known, zoom), lambda: _face(canvas, tile, known, zoom, body)
    )


def draw_tile(
    canvas: Canvas, tile: Tile | None, okey: Tile | None, at: Point, zoom: float = 1
) -> None:
    canvas.draw(tile_sprite(canvas, tile, okey, zoom), at)


def draw_lifted(
    canvas: Canvas,
    tile: Tile | None,
    okey: Tile | None,
    at: Point,
    *,
    zoom: float = 1,
    size: float = 1,
    height: float = 0,
    turn: float = 1,
    angle: float = 0,
) -> None:
    """A tile off the table, above its shadow.

    `turn` goes from 0, face down, to 1, face up. `size` stretches the tile drawn at `zoom`.
    """
    size = round(size * 12) / 12
    across = max(0.1, round(abs(2 * turn - 1) * 6) / 6)
    if height > 1:
        spread = round(size * (1 + height / 260) * 8) / 8
        canvas.draw(
            canvas.svg("tiles/shadow.svg", zoom),
            (at[0] + height * 0.22, at[1] + 4),
            zoom=(spread * across, spread),
        )
    sprite = tile_sprite(canvas, tile if turn > 0.5 else None, okey, zoom)
    lifted = at[0], at[1] - height
    canvas.draw(sprite, lifted, zoom=(size * across, size), angle=3 * round(angle / 3))


def strip(
    canvas: Canvas, tiles: tuple[Tile | Placed, ...], okey: Tile | None, zoom: float
) -> Sprite:
    """Tiles side by side as one centred sprite."""

    def make() -> Sprite:
        surface = canvas.blank((WIDTH * zoom * len(tiles) + 12, HEIGHT * zoom + 12))
        whole = Sprite.centred(surface)
        for at, tile in enumerate(tiles):
            x = (at - (len(tiles) - 1) / 2) * WIDTH * zoom * canvas.scale
            if isinstance(tile, Placed):
                assert okey is not None
                whole.stamp(placed_sprite(canvas, tile, okey, zoom), x, 0)
            else:
                whole.stamp(tile_sprite(canvas, tile, okey, zoom), x, 0)
        return whole

    return canvas.cached(("strip", tiles, okey, zoom), make)


def placed_sprite(canvas: Canvas, placed: Placed, okey: Tile, zoom: float) -> Sprite:
    """On the 101 table an okey is all gold, and wears the face that it stands for."""
    if placed.tile is okey:
        laid = partial(_face, canvas, placed.face, None, zoom, "okey-laid")
        return canvas.cached(("laid okey", placed.face, zoom), laid)
    return tile_sprite(canvas, placed.tile, okey, zoom)


def spread(blocks: Sequence[Tiles], box: FRect) -> tuple[list[list[Vector2]], float]:
    """Centres for blocks in one row with gaps between, and the zoom at which they fit."""
    cells = sum(map(len, blocks)) + _GAP * (len(blocks) - 1)
    zoom = int(20 * min(1, box.width / (WIDTH * max(1, cells)), box.height / HEIGHT)) / 20
    pitch = WIDTH * zoom
    x = box.centerx - pitch * (cells - 1) / 2
    centres = []
    for block in blocks:
        centres.append([Vector2(x + pitch * at, box.centery) for at in range(len(block))])
        x += pitch * (len(block) + _GAP)
    return centres, zoom


def draw_blocks(canvas: Canvas, blocks: Sequence[Tiles], okey: Tile | None, box: FRect) -> None:
    centres, zoom = spread(blocks, box)
    with canvas.unmirrored(box):
        for block, places in zip(blocks, centres, strict=True):
            for tile, at in zip(block, places, strict=True):
                draw_tile(canvas, tile, okey, at, zoom)


def _face(canvas: Canvas, tile: Tile, okey: Tile | None, zoom: float, body: str) -> Sprite:
    blank = canvas.svg(f"tiles/{body}.svg", zoom)
    face = Sprite(blank.surface.copy(), blank.anchor)
    unit = zoom * canvas.scale
    if tile is not Tile.F:
        # A small tile gives more of its face to the numeral, so that it can still be read.
        size = (38 if tile.number > 9 else 44) * (1.08 if zoom < _SMALL else 1)
        _engrave(face, tile, size * unit, 0, -13 * unit)
        face.stamp(_mark(canvas, tile.colour, zoom), 0, 16.5 * unit)
    elif okey is None:
        face.stamp(canvas.svg("tiles/joker.svg", zoom), 0, -3 * unit)
    else:
        face.stamp(canvas.svg("tiles/joker.svg", zoom), 0, -13 * unit)
        _engrave(face, okey, 21 * unit, -8 * unit, 17 * unit)
        face.stamp(_mark(canvas, okey.colour, zoom * 0.72), 11 * unit, 17 * unit)
    return face


def _mark(canvas: Canvas, colour: Colour, zoom: float) -> Sprite:
    return canvas.svg(f"tiles/{colour.name.lower()}.svg", zoom)


def _engrave(face: Sprite, tile: Tile, pixels: float, x: float, y: float) -> None:
    """A numeral cut into the ivory: dark on the wall that faces away from the light."""
    ink, depth = INKS[tile.colour], pixels / 44

    def numeral(colour: theme.Rgb | pygame.Color) -> Sprite:
        image = lettering.font(round(pixels), True).render(str(tile.number), True, colour)
        return Sprite.centred(image.subsurface(image.get_bounding_rect()).copy().premul_alpha_ip())

    if tile.colour is Colour.YELLOW:
        rim, width = numeral(theme.AMBER), max(1, 1.9 * depth)
        for turn in range(0, 360, 30):
            face.stamp(rim, *(Vector2(width, 0).rotate(turn) + Vector2(x, y)))
    else:
        for colour, shift in ((theme.WHITE, 1.2), (pygame.Color(ink).lerp("black", 0.45), -0.7)):
            face.stamp(numeral(colour), x + shift * depth, y + shift * depth)
    face.stamp(numeral(ink), x, y)
