"""Where each set lies on the felt: by owner, in the largest tiles that leave room for all."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from okey.engine import TableSet
from okey_scenes.ui import tile_art

_ROOMY_ZOOMS = (0.8, 0.7, 0.64, 0.58)
_CROWDED_ZOOMS = (0.58, 0.54, 0.5, 0.45, 0.4)
_GAP = 0.36
_FACE = 1.3
"""The last two are in tile widths."""


@dataclass(frozen=True, slots=True)
class Spread:
    zoom: float
    sets: dict[int, FRect]
    faces: dict[int, FRect]
    """Where each owner's face heads their sets."""


def spread(sets: Sequence[TableSet], owners: Sequence[int], area: FRect) -> Spread:
    """Each owner starts a row of their own, until the table is too full for that."""
    tries = [(zoom, True) for zoom in _ROOMY_ZOOMS] + [(zoom, False) for zoom in _CROWDED_ZOOMS]
    for zoom, own_rows in tries:
        found = _flow(sets, owners, area, zoom, own_rows)
        if all(area.contains(box.inflate(-1, -1)) for box in found.sets.values()):
            break
    return found


def _flow(
    sets: Sequence[TableSet], owners: Sequence[int], area: FRect, zoom: float, own_rows: bool
) -> Spread:
    width, height = tile_art.WIDTH * zoom, tile_art.HEIGHT * zoom + 2.3
    found = Spread(zoom, {}, {})
    x, y = area.topleft
    indent = area.x + _FACE * width * own_rows
    for owner in owners:
        owned = [at for at, table_set in enumerate(sets) if table_set.owner == owner]
        if not owned:
            continue
        first = (_FACE + len(sets[owned[0]].tiles)) * width
        if x > area.x and (own_rows or x + first > area.right):
            x, y = area.x, y + height
        found.faces[owner] = FRect(x, y, _FACE * width, height)
        x += _FACE * width
        for at in owned:
            length = len(sets[at].tiles) * width
            if x + length > area.right:
                x, y = indent, y + height
            found.sets[at] = FRect(x, y, length, height)
            x += length + _GAP * width
    return found
