"""The help that the desktop and the phone both give, worked out from a seat's View alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from okey.coach.claims import better_finish_text
from okey.engine import Add, Lay, Placed, Reason, Swap, Tile, Tiles, View, queries
from okey.engine.classic.finishing import finishing_tiles, winning_rack
from okey.engine.events import CostlyThrow
from okey.engine.okey101 import legal_moves, table_moves
from okey.engine.scoring import finish_points
from okey.engine.table_sets import okey_standing_for, wanted
from okey.engine.tiles import plays_as, without
from okey.i18n import _
from okey.words import refusal, tile_name

Mark = Literal["fits", "swaps"]


@dataclass(frozen=True, slots=True)
class Finishing:
    """What a finish costs each opponent, and the sets or pairs that it shows."""

    points: int
    sets: tuple[Tiles, ...]


@dataclass(frozen=True, slots=True)
class ThrowWarning:
    why: CostlyThrow
    points: int
    kept_back: bool = False
    """Whether only the add limit keeps the tile off the table."""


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
    if not view.rules.variant.lays_sets:
        return ThrowWarning("okey", 0) if tile is view.okey else None
    if (why := queries.why_costly(view, tile)) is None:
        return None
    kept_back = why == "fits" and queries.waits_for_the_limit(view, tile)
    return ThrowWarning(why, queries.throw_penalty(view, tile), kept_back)


def warning_text(warning: ThrowWarning) -> str:
    if warning.why == "okey":
        return _("It is an okey.")
    if warning.why == "swaps":
        return _("It could win an okey from the table.")
    if warning.kept_back:
        return _("It fits a run, though you may add no more there this turn.")
    return _("It fits a set on the table.")


def fitting(view: View) -> dict[Tile, list[int]]:
    """The tiles to mark on the rack, each with the sets that it fits. The okey is left out."""
    okey, wraps = view.okey, view.rules.run_12_13_1
    faces = {face for laid in view.sets for face in wanted(laid, okey, wraps)}
    held = (tile for tile in dict.fromkeys(view.rack) if tile is not okey)
    return {tile: queries.fits(view, tile) for tile in held if plays_as(tile, okey) in faces}


def winning(view: View) -> dict[Tile, list[int]]:
    """The rack's tiles that an okey on the table can be swapped for, each with those sets."""
    held = stood_for(view)
    return {tile: sets for tile in held if (sets := queries.wins_okey(view, tile))}


def stood_for(view: View) -> list[Tile]:
    """The rack's tiles that an okey on the table stands for, whether or not they may win it."""
    okey = view.okey
    wild = [laid for laid in view.sets if any(placed.tile is okey for placed in laid.tiles)]
    held = dict.fromkeys(view.rack)
    return [t for t in held if any(okey_standing_for(laid, t, okey) is not None for laid in wild)]


def marks(view: View) -> dict[Tile, Mark]:
    """One mark for each tile with a use on the table. Winning an okey is the better use."""
    found: dict[Tile, Mark] = dict.fromkeys(fitting(view), "fits")
    for tile in winning(view):
        found[tile] = "swaps"
    return found


def moves_with(view: View, tile: Tile) -> list[Add | Swap]:
    return [*queries.additions(view, tile), *queries.swaps(view, tile)]


def meant_on(view: View, tile: Tile, at: int) -> Add | Swap:
    """What putting the tile on this set would be. If it is refused, that is the true reason."""
    if adds := [add for add in places(view, tile) if add.set == at]:
        return adds[0]
    if okey_standing_for(view.sets[at], tile, view.okey) is not None:
        return Swap(at, tile)
    return Add(at, Placed(tile, tile))


def okey_not_won(view: View, move: Add | Swap) -> str | None:
    """What to say of an addition that would have been a swap, were the group full."""
    if isinstance(move, Swap):
        return None
    short = queries.why_not(view, Swap(move.set, move.tile.tile)) is Reason.GROUP_NOT_FULL
    return refusal(Reason.GROUP_NOT_FULL) if short else None


def okey_text(view: View, at: int) -> str | None:
    """What the okeys in a set on the table stand for. None if it has none."""
    laid, okey = view.sets[at], view.okey
    faces = [placed.face for placed in laid.tiles if placed.tile is okey]
    if not faces:
        return None
    if len(faces) > 1:
        line = _("These okeys stand for the {tile} and the {other}.")
    elif laid.kind == "group" and len(laid.tiles) == 3:
        faces = list(wanted(laid, okey, view.rules.run_12_13_1))
        line = _("This okey stands for the {tile} or the {other}.")
    else:
        line = _("This okey stands for the {tile}.")
    return line.format(tile=tile_name(faces[0]), other=tile_name(faces[-1]))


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
    played, _events = table_moves.play(queries.turn_of(view), move)
    return Choice(label, played.sets[shown].tiles)


def nothing_to_add(view: View) -> str:
    """What to say when Add all is allowed, and has no tile to add."""
    if winners := [tile for tile in winning(view) if queries.swaps(view, tile)]:
        line = _("The {tile} can win an okey. Put it on that set yourself.")
        return line.format(tile=tile_name(winners[0]))
    if view.okey in view.rack and queries.fits(view, view.okey):
        return _("Only your okey fits. To use it, put it on a set yourself.")
    return _("None of your tiles fits a set on the table.")


def why_no_adding(view: View) -> Reason | None:
    """Why a tile that fits the table cannot be added. None if no tile fits."""
    adds = (Add(sets[0], Placed(tile, tile)) for tile, sets in fitting(view).items())
    return next((queries.why_not(view, add) for add in adds), None)


def places(view: View, tile: Tile) -> list[Add]:
    """Each place on the table that the tile fits, whether or not it may go there now."""
    return list(legal_moves.fitting(view.rules, view.sets, tile, view.okey))
