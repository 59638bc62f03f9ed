"""Draws a reason in tiles, and the marks that it shares with the table."""

from pygame import FRect

from okey.coach.pictures import Picture, Shown
from okey.engine import Tile
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.shapes import Plate

_FEW_TILES = 11
_LEDGE = 10
_GOOD = Plate(theme.FITS, radius=4, weight=1.5)


def size_of(picture: Picture, zoom: float) -> tuple[float, float]:
    cells = sum(len(cluster.tiles) for cluster in picture) + _gap(picture) * (len(picture) - 1)
    ledge = _LEDGE * any(cluster.good for cluster in picture)
    return cells * tile_art.WIDTH * zoom, (tile_art.HEIGHT + ledge) * zoom


def zoom_to_fit(picture: Picture, width: float, height: float, most: float = 1) -> float:
    across, down = size_of(picture, 1)
    return int(50 * min(most, width / across, height / down)) / 50


def draw_picture(canvas: Canvas, picture: Picture, okey: Tile | None, box: FRect) -> None:
    """As large as the box allows, up to the size of a rack's tiles."""
    zoom = zoom_to_fit(picture, box.width + 0.5, box.height + 0.5)
    whole = shapes.box_at(box.center, *size_of(picture, zoom))
    width, height = tile_art.WIDTH * zoom, tile_art.HEIGHT * zoom

    def paint() -> None:
        x, placed = whole.x, []
        for cluster in picture:
            length = len(cluster.tiles) * width
            if cluster.good:
                ledge = FRect(x + 2, whole.y + height + 1, length - 4, _LEDGE * zoom - 1)
                shapes.plate(canvas, ledge, _GOOD)
            placed += [
                (shown, FRect(x + at * width, whole.y, width, height))
                for at, shown in enumerate(cluster.tiles)
            ]
            x += length + _gap(picture) * width
        for shown, place in sorted(placed, key=lambda each: each[0].role == "meant"):
            _draw_shown(canvas, shown, okey, place, zoom)

    with canvas.unmirrored(box):
        key = "picture", picture, okey, zoom, canvas.outfit.back
        canvas.draw_as_one(key, whole.inflate(32, 32), paint)


def draw_dashes(canvas: Canvas, box: FRect, colour: theme.Rgb, weight: float = 4) -> None:
    """A dashed outline: a place that waits for a tile."""
    width, height = round(box.width), round(box.height)

    def source() -> str:
        shape = f'<rect width="{width}" height="{height}" rx="{2 * weight}" fill="none"'
        ink = "#{:02X}{:02X}{:02X}".format(*colour)
        return (
            '<svg xmlns="http://www.w3.org/2000/svg"'
            f' viewBox="-6 -6 {width + 12} {height + 12}">'
            f'{shape} stroke="#FFFFFF" stroke-width="{weight * 1.7}"/>'
            f'{shape} stroke="{ink}" stroke-width="{weight}"'
            f' stroke-dasharray="{weight * 2.4} {weight * 1.5}"/></svg>'
        )

    key = "dashes", width, height, colour, weight
    canvas.draw(canvas.cached(key, lambda: canvas.rasterise(source())), box.center)


def _gap(picture: Picture) -> float:
    """Between clusters, in tile widths."""
    return 0.9 if sum(len(cluster.tiles) for cluster in picture) <= _FEW_TILES else 0.45


def _draw_shown(canvas: Canvas, shown: Shown, okey: Tile | None, box: FRect, zoom: float) -> None:
    sprite = tile_art.tile_sprite(canvas, shown.tile, okey, zoom)
    if shown.role == "meant":
        shapes.glow(canvas, box.inflate(-3, -3), theme.MEANT, radius=6)
    canvas.draw(sprite, box.center, alpha=0.62 if shown.role == "wanted" else 1)
    if shown.role == "wanted":
        draw_dashes(canvas, box.inflate(-3, -3), theme.DEEP_LEAF, 2)
    elif shown.role == "crossed":
        canvas.draw(canvas.svg("table/crossed.svg", zoom), box.center)
    elif shown.role == "risky":
        canvas.draw(canvas.svg("table/risky.svg", zoom), box.center)
