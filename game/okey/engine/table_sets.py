"""The sets on the table in Okey 101, and what each okey in them stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from okey.engine.sets import group_readings, is_pair, run_readings
from okey.engine.tiles import FACES, Tile, Tiles, plays_as

SetKind = Literal["run", "group", "pair"]


@dataclass(frozen=True, slots=True)
class Placed:
    """A physical tile and the face that it stands for.

    A move may leave an okey or a false joker as its own face: the engine then works out
    what it stands for, and refuses an okey that could mean two things.
    """

    tile: Tile
    face: Tile


Placeds = tuple[Placed, ...]


@dataclass(frozen=True, slots=True)
class TableSet:
    owner: int
    kind: SetKind
    tiles: Placeds
    """A run is in rising order."""


@dataclass(frozen=True, slots=True)
class Opening:
    pairs: bool
    value: int
    """Its points, or its number of pairs."""
    turn: int
    """How many turns of the hand had been played before it."""


def worth(table_set: TableSet) -> int:
    return sum(placed.face.number for placed in table_set.tiles)


def tiles_of(sets: Iterable[TableSet]) -> Tiles:
    """The physical tiles in these sets."""
    return tuple(placed.tile for table_set in sets for placed in table_set.tiles)


def meanings(tiles: Sequence[Tile], okey: Tile, owner: int, run_12_13_1: bool) -> list[TableSet]:
    """Each set or pair that the tiles can be in this order, with every colouring of a group."""
    return list(_meanings(tuple(tiles), okey, owner, run_12_13_1))


# A rack's blocks are read again whenever any one tile moves.
@lru_cache(maxsize=1024)
def _meanings(tiles: Tiles, okey: Tile, owner: int, run_12_13_1: bool) -> tuple[TableSet, ...]:
    found: list[tuple[SetKind, Tiles]] = []
    if is_pair(tiles, okey):
        face = plays_as(tiles[1] if tiles[0] is okey else tiles[0], okey)
        found.append(("pair", (face, face)))
    found += [("run", faces) for faces in run_readings(tiles, okey, run_12_13_1=run_12_13_1)]
    found += [("group", faces) for faces in group_readings(tiles, okey)]
    return tuple(TableSet(owner, kind, tuple(map(Placed, tiles, faces))) for kind, faces in found)


# Each tile of each rack is tried against the same sets, move after move.
@lru_cache(maxsize=4096)
def wanted(table_set: TableSet, okey: Tile, run_12_13_1: bool) -> Tiles:
    """The faces that can be added: a run's low end first, and a group's free colour first."""
    faces = [placed.face for placed in table_set.tiles]
    if table_set.kind == "run":
        low = faces[0].number
        ends = (low - 1, low + len(faces))
        top = 14 if run_12_13_1 else 13
        return tuple(dict.fromkeys(Tile.of(faces[0].colour, n) for n in ends if 1 <= n <= top))
    if table_set.kind == "group" and len(faces) == 3:
        return tuple(sorted(_missing_colours(table_set, okey), key=faces.__contains__))
    return ()


def extended(table_set: TableSet, placed: Placed, okey: Tile) -> tuple[TableSet, int]:
    """The set with a `wanted` face added, and the position that it takes."""
    tiles = table_set.tiles
    if table_set.kind == "group":
        free = wanted(table_set, okey, run_12_13_1=False)[0]
        tiles = tuple(Placed(okey, free) if old.face is placed.face else old for old in tiles)
    elif placed.face.number == tiles[0].face.number - 1:
        return replace(table_set, tiles=(placed, *tiles)), 0
    return replace(table_set, tiles=(*tiles, placed)), len(tiles)


def okey_standing_for(table_set: TableSet, tile: Tile, okey: Tile) -> int | None:
    """The position of the okey that this tile could be swapped for."""
    okeys = [at for at, placed in enumerate(table_set.tiles) if placed.tile is okey]
    if tile is okey or not okeys:
        return None
    face = plays_as(tile, okey)
    for at in okeys:
        if table_set.tiles[at].face is face:
            return at
    in_any_colour = table_set.kind == "group" and face in _missing_colours(table_set, okey)
    return okeys[0] if in_any_colour else None


def _missing_colours(group: TableSet, okey: Tile) -> list[Tile]:
    real = [placed.face for placed in group.tiles if placed.tile is not okey]
    column = FACES[group.tiles[0].face % 13 : Tile.F : 13]
    return [face for face in column if face not in real]
