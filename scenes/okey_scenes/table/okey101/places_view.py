"""The marked places at the ends of the sets, where an okey can go."""

from collections.abc import Collection

from pygame import FRect

from okey.play.okey_places import Place
from okey_scenes.table.okey101.sets_view import SetsView
from okey_scenes.ui import shapes, theme, tile_art
from okey_scenes.ui.canvas import Canvas

_NARROWEST = 0.55
"""In tiles. A place with less room than this lies on its set's corner, below the numeral."""
_LEAST_HEIGHT = 44
_PLACE = shapes.Plate(theme.TOUCH, radius=6, weight=2)
_MEANT = shapes.Plate(theme.MEANT, radius=6, edge=theme.WHITE, weight=2)


def mark_box(sets: SetsView, place: Place, marked: Collection[Place] = ()) -> FRect | None:
    """A tile wide if there is room, which two places that face each other share."""
    if (own := sets.box(place.set)) is None:
        return None
    room = tile = tile_art.WIDTH * sets.zoom
    for at, other in sets.taken_up():
        gap = own.left - other.right if place.low else other.left - own.right
        if gap > -1 and abs(other.centery - own.centery) < own.height / 2:
            shared = at is not None and Place(at, not place.low) in marked
            room = min(room, max(0, gap / (1 + shared) - 1))
    width = max(room, _NARROWEST * tile)
    left = own.left - room if place.low else own.right + room - width
    height = width if room < width else own.height
    return FRect(left, own.bottom - height, width, height)


def reach_of(sets: SetsView, place: Place, marked: Collection[Place]) -> FRect | None:
    """A set answers for its marked end, or each half of it for one."""
    own, mark = sets.box(place.set), mark_box(sets, place, marked)
    if own is None or mark is None:
        return None
    if Place(place.set, not place.low) in marked:
        own = FRect(own.x if place.low else own.centerx, own.y, own.width / 2, own.height)
    return own.union(mark).inflate(0, max(0, _LEAST_HEIGHT - own.height))


def draw_places(
    canvas: Canvas, sets: SetsView, marked: Collection[Place], advised: Collection[Place]
) -> None:
    for place in (*marked, *advised):
        if box := mark_box(sets, place, marked):
            meant = place in advised
            shapes.plate(canvas, box.inflate(-1, -2), _MEANT if meant else _PLACE)
            sign = "table/crown.svg" if meant else "icons/plus.svg"
            canvas.draw(canvas.svg(sign, round(box.width / 44, 1)), box.center)
