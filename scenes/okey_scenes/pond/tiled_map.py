"""Reads the Tiled map into the props that one view shows. A map pixel is a stage unit.

A layer's properties, which any of its objects may override:

- `z`: the order of drawing. A layer without one is not scenery.
- `vistas` and `time`: where and when it shows, if not always. Tiled's own eye icon only
  chooses what the editor shows.
- `dusk`: the colour that it is multiplied by in the evening.

An object's class is its `Role`. It may be moved, resized and mirrored, but not rotated.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import pytmx
from pygame import Color, FRect

import okey_assets
from okey_scenes.ui.theme import Rgb

POND_MAP = okey_assets.ROOT / "maps" / "pond.tmx"
Cell = tuple[int, int, int, int]


class Vista(StrEnum):
    TITLE = auto()
    TABLE = auto()
    OPEN = auto()
    """The title's view without the mascots' lily pads."""


class Role(StrEnum):
    STILL = auto()
    SKY = auto()
    """Its colours, top to bottom, fill the window's width and carry on upwards."""
    WATER = auto()
    """As the sky, but downwards. Its top edge is the waterline."""
    STRIP = auto()
    """Repeats to the left and right."""
    MIRROR = auto()
    """A plain rectangle that reflects what has been drawn above it."""
    TILE = auto()
    """A cell of a tile layer, which repeats to the sides and below."""
    RIPPLE = auto()
    """Shown only where the water is touched."""
    SWAY = auto()
    DRIFT = auto()
    STEAM = auto()
    FISH = auto()
    DRAGONFLY = auto()
    FIREFLY = auto()


LIVELY = {Role.SWAY, Role.DRIFT, Role.STEAM, Role.FISH, Role.DRAGONFLY, Role.FIREFLY}


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    path: Path
    cell: Cell | None = None
    """Its part of the file, if that is a sheet of tiles."""
    mirrored: bool = False
    tint: Rgb | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Prop:
    role: Role
    box: FRect
    frames: tuple[Picture, ...]
    ends: tuple[float, ...]
    """The second of the loop at which each frame ends."""
    reach: tuple[float, float] = (0, 0)
    """How far it travels: the properties `reach_x` and `reach_y`."""
    period: float = 1

    def picture(self, time: float = 0) -> Picture:
        return self.frames[bisect_left(self.ends, time % self.ends[-1])]


@dataclass(frozen=True, slots=True, eq=False)
class Scenery:
    props: tuple[Prop, ...]
    """From back to front."""
    area: FRect


def load_map(path: Path = POND_MAP) -> pytmx.TiledMap:
    """The map, with a `Picture` in place of each image, so that nothing is rasterised."""
    # Cached here, a call with the default and one without would each read the file.
    return _read_map(path)


@cache
def _read_map(path: Path) -> pytmx.TiledMap:
    return pytmx.TiledMap(str(path), image_loader=_name_pictures)


@cache
def read_scenery(tiled: pytmx.TiledMap, vista: Vista, evening: bool) -> Scenery:
    layers = [layer for layer in tiled.layers if "z" in layer.properties]
    props: list[Prop] = []
    for layer in sorted(layers, key=lambda layer: layer.properties["z"]):
        for role, box, gid, notes in _placements(tiled, layer):
            if _shows(notes, vista, evening):
                tint = _colour(notes["dusk"]) if evening and "dusk" in notes else None
                reach = notes.get("reach_x", 0), notes.get("reach_y", 0)
                frames, ends = _animation(tiled, gid, tint) if gid else ((), ())
                props.append(Prop(role, box, frames, ends, reach, notes.get("period", 1)))
    area = FRect(0, 0, tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight)
    return Scenery(tuple(props), area)


def _name_pictures(path: str, _key: object, **_options: object) -> Callable[..., Picture]:
    return lambda cell=None, _flags=None: Picture(Path(path), cell)


def _placements(
    tiled: pytmx.TiledMap, layer: pytmx.TiledElement
) -> Iterator[tuple[Role, FRect, int, dict[str, Any]]]:
    if isinstance(layer, pytmx.TiledTileLayer):
        width, height = tiled.tilewidth, tiled.tileheight
        for column, row, gid in layer.iter_data():
            if gid:
                box = FRect(column * width, row * height, width, height)
                yield Role.TILE, box, gid, layer.properties
    else:
        for thing in layer:
            box = FRect(thing.x, thing.y, thing.width, thing.height)
            role = Role(thing.type or Role.STILL)
            yield role, box, thing.gid, layer.properties | thing.properties


def _shows(notes: dict[str, Any], vista: Vista, evening: bool) -> bool:
    now = "evening" if evening else "afternoon"
    return vista in notes.get("vistas", vista).split() and notes.get("time", now) == now


def _colour(argb: str) -> Rgb:
    colour = Color("#" + argb[-6:])
    return colour.r, colour.g, colour.b


@cache
def _animation(
    tiled: pytmx.TiledMap, gid: int, tint: Rgb | None
) -> tuple[tuple[Picture, ...], tuple[float, ...]]:
    flags = dict(tiled.gidmap[tiled.tiledgidmap[gid]])[gid]
    mirrored = bool(flags and flags.flipped_horizontally)
    frames = tiled.tile_properties.get(gid, {}).get("frames") or [(gid, 1000)]
    pictures = (replace(tiled.images[frame], mirrored=mirrored, tint=tint) for frame, _ in frames)
    return tuple(pictures), tuple(accumulate(milliseconds / 1000 for _, milliseconds in frames))
