"""The help that the desktop and the phone both give, worked out from a seat's View alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from okey.coach.claims import better_finish_text
from okey.engine import Add, Lay, Placed, Reason, Swap, Tile, Tiles, View, queries
from okey.engine.classic.finishing import finishing_tiles, winning_rack
from okey.engine.scoring import finish_points
from okey.engine.tiles import without
from okey.i18n import _
from okey.words import tile_name


@dataclass(frozen=True, slots=True)
class Finishing:
    """What a finish costs each opponent, and the sets or pairs that it shows."""

    points: int
    sets: tuple[Tiles, ...]


@dataclass(frozen=True, slots=True)
class ThrowWarning:
    why: Literal["okey", "fits"]
    points: int


@dataclass(frozen=True, slots=True)
class Choice:
    """How to offer one of several ways to put a tile on a set."""

    label: str
    shows: tuple[Placed, ...]


def finishes(view: View) -> dict[Tile, Finishing]:
    """Each tile that the seat can finish with now. In Okey 101 it is simply the last one."""
    if "finish" not in view.can:
        return {}
    if view.rules.variant.lays_sets:
        return {view.rack[0]: Finishing(0, ())}
    found = {}
    for tile in finishing_tiles(view.rack, view.okey):
        shown = winning_rack(without(view.rack, tile), view.okey)
        assert shown is not None
        points = finish_points(view.rules, with_okey=tile is view.okey, with_pairs=shown.pairs)
        found[tile] = Finishing(points, shown.sets)
    return found


def finish_text(view: View, tiles: Sequence[Tile]) -> str:
    """What to say of a classic finish with the first tile, and of a worse one with the second."""
    if len(tiles) == 1:
        line = _("Your rack is ready, and the {tile} is your last tile.")
        return line.format(tile=tile_name(tiles[0]))
    found = finishes(view)
    return better_finish_text(tiles[0], found[tiles[0]].points, found[tiles[1]].points)


def throw_warning(view: View, tile: Tile) -> ThrowWarning | None:
    """Why to ask before this throw. In classic, throwing the okey costs nothing but is a slip."""
    points = queries.throw_penalty(view, tile)
    if tile is view.okey and (points or not view.rules.variant.lays_sets):
        return ThrowWarning("okey", points)
    return ThrowWarning("fits", points) if points else None


def fitting(view: View) -> dict[Tile, list[int]]:
    """The tiles to mark on the rack, each with the sets that it fits. The okey is left out."""
    held = (tile for tile in dict.fromkeys(view.rack) if tile is not view.okey)
    return {tile: sets for tile in held if (sets := queries.fits(view, tile))}


def moves_with(view: View, tile: Tile) -> list[Add | Swap]:
    return [*queries.additions(view, tile), *queries.swaps(view, tile)]


def choice(view: View, move: Add | Swap) -> Choice:
    match move:
        case Add():
            label, shown = _("Add it"), move.set
        case Swap(then=Add(set=at)):
            label, shown = _("Swap, and add the okey here"), at
        case Swap(then=Lay()):
            label, shown = _("Swap, and lay this"), -1
        case _:
            label, shown = _("Swap, and keep the okey"), move.set
    return Choice(label, queries.after(view, move).sets[shown].tiles)


def nothing_to_add(view: View) -> str:
    """What to say when Add all is allowed, and has no tile to add."""
    if view.okey in view.rack and queries.fits(view, view.okey):
        return _("Only your okey fits. To use it, put it on a set yourself.")
    return _("None of your tiles fits a set on the table.")


def why_no_adding(view: View) -> Reason | None:
    """Why a tile that fits the table cannot be added. None if no tile fits."""
    adds = (Add(sets[0], Placed(tile, tile)) for tile, sets in fitting(view).items())
    return next((queries.why_not(view, add) for add in adds), None)
