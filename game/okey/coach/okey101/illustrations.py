"""Why a move of 101 is good, drawn in tiles."""

from collections.abc import Sequence
from dataclasses import replace

from okey.bots.okey101.evaluation import chosen_plan, opening_of
from okey.bots.okey101.styles import HARD
from okey.coach.claims import Claim
from okey.coach.hopes import as_a_set, hopes
from okey.coach.okey101.counting import played_by, sets_of
from okey.coach.okey101.reasons import Why
from okey.coach.pictures import Cluster, Illustration, alone, cluster, illustration, underlined
from okey.engine import (
    Add,
    Draw,
    Finish,
    GiveBack,
    Lay,
    Move,
    Swap,
    Take,
    Throw,
    Tile,
    Tiles,
    View,
    is_set,
    queries,
)
from okey.engine.table_sets import okey_standing_for
from okey.engine.tiles import plays_as, without
from okey.solver import best_opening
from okey.solver.arrangements import pairs_of

_MOST_OF_A_SET = 5
_MOST_LOWER = 4


def illustrate(view: View, move: Move, claim: Claim | None, kept: Tile | None) -> Illustration:
    """Without a claim, it shows what the move leaves, and above all what `kept` is good for."""
    match move:
        case Take():
            return _of_a_take(queries.after(view, move))
        case Draw():
            no_use = [cluster([view.offered], crossed=[view.offered])] if view.offered else []
            return illustration([alone(None), *no_use], _hopes(view, view.rack))
        case GiveBack():
            return illustration([cluster([view.taken], crossed=[view.taken])])
        case Lay():
            return illustration([], underlined(sets_of(move)))
        case Add() | Swap():
            return illustration([_joined(view, move)])
        case Finish(tile):
            return illustration([alone(tile)])
        case Throw(tile):
            return _of_a_throw(view, tile, claim, claim.kept if claim else kept)
    return Illustration()


def on_a_set(view: View, tile: Tile) -> Cluster | None:
    """The tile in its place on a set of the table that it fits. The okey fits too many to show."""
    home = None if tile is view.okey else _home_of(view, view.rack, tile, None)
    return home and cluster([shown.tile for shown in home[0].tiles], meant=[tile], good=True)


def _of_a_take(holding: View) -> Illustration:
    tile, plan = holding.taken, chosen_plan(holding, HARD)
    for move in plan.moves if plan else ():
        if tile in played_by(move):
            if isinstance(move, Lay):
                return illustration([], underlined(sets_of(move), tile))
            return illustration([_joined(holding, move)])
        holding = queries.after(holding, move)
    return illustration([alone(tile)])


def _joined(view: View, move: Add | Swap) -> Cluster:
    """The table's set with the tile in it."""
    tile = played_by(move)[0]
    if isinstance(move, Add):
        tiles = [placed.tile for placed in queries.after(view, move).sets[move.set].tiles]
    else:
        laid = view.sets[move.set]
        swapped = okey_standing_for(laid, tile, view.okey)
        tiles = [tile if at == swapped else each.tile for at, each in enumerate(laid.tiles)]
    return cluster(_around(tiles, tile), meant=[tile], good=True)


def _around(tiles: Sequence[Tile], tile: Tile) -> Sequence[Tile]:
    start = max(0, min(len(tiles) - _MOST_OF_A_SET, tiles.index(tile) - _MOST_OF_A_SET // 2))
    return tiles[start : start + _MOST_OF_A_SET]


def _of_a_throw(view: View, tile: Tile, claim: Claim | None, kept: Tile | None) -> Illustration:
    okey, rest, why = view.okey, without(view.rack, tile), claim and claim.why
    awaited = claim.awaited if claim else None
    if kept is not None and (home := _home_of(view, rest, kept, awaited)):
        shown = illustration([alone(tile), home[0]])
        return replace(shown, together=(home[1],))
    if why is Why.GOING_FOR_PAIRS:
        return illustration([alone(tile)], underlined(pairs_of(rest, okey)))
    if why is Why.HIGHEST:
        lower = sorted(rest, key=lambda held: -plays_as(held, okey).number)
        return illustration([alone(tile), cluster(lower[:_MOST_LOWER])])
    sets = best_opening(rest, okey, run_12_13_1=view.rules.run_12_13_1).sets
    if homes := [made for made in sets if kept in made]:
        return illustration([alone(tile)], underlined(homes[:1]))
    if why in (Why.KEEPS_SETS, Why.ADDS_LITTLE, Why.PAIRS_WAIT):
        return illustration([alone(tile)], underlined(sets))
    return illustration([alone(tile)], _hopes(view, rest, kept))


def _home_of(
    view: View, rest: Tiles, kept: Tile, awaited: Tile | None
) -> tuple[Cluster, Tiles] | None:
    """Where the kept tile could go, and which of that cluster's tiles are the rack's own."""
    okey = view.okey
    if kept is okey:
        return cluster([okey]), (okey,)
    if awaited is kept:
        return cluster([kept, kept], wanted=[kept]), (kept,)
    extra = (kept,) if awaited is None else (awaited, kept)
    for laid in view.sets:
        tiles = tuple(placed.tile for placed in laid.tiles)
        for longer in ((*tiles, *extra), (*reversed(extra), *tiles)):
            if laid.kind != "pair" and is_set(longer, okey, run_12_13_1=view.rules.run_12_13_1):
                return cluster(_around(longer, kept), wanted=[awaited], good=not awaited), (kept,)
    for mate in sorted(set(without(rest, kept)) - {okey}) if awaited else ():
        if made := as_a_set(view, (*extra, mate)):
            return cluster(made, wanted=[awaited]), (kept, mate)
    return None


def _hopes(view: View, rack: Tiles, first: Tile | None = None) -> list[Cluster]:
    if (opening := opening_of(view)) and opening.pairs:
        return []
    loose = best_opening(rack, view.okey, run_12_13_1=view.rules.run_12_13_1).loose
    return hopes(view, loose, list(Tile), first)
