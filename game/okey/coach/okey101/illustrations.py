"""Why a move of 101 is good, drawn in tiles."""

from collections.abc import Sequence
from dataclasses import replace

from okey.bots.okey101.evaluation import chosen_plan, opening_of
from okey.bots.okey101.styles import TEACHER
from okey.coach.claims import Claim
from okey.coach.comparisons import kept_from_them, of_a_comparison
from okey.coach.hopes import as_a_set, hopes
from okey.coach.okey101.counting import best_sets, played_by, sets_of
from okey.coach.okey101.reasons import Why
from okey.coach.pictures import (
    Cluster,
    Illustration,
    Shown,
    alone,
    cluster,
    counting,
    illustration,
    underlined,
)
from okey.coach.reasons import Common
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
from okey.solver.arrangements import pairs_of

_MOST_OF_A_SET = 5
_MOST_LOWER = 4


def illustrate(view: View, move: Move, claim: Claim | None) -> Illustration:
    """Without a claim, it shows what the move leaves."""
    match move:
        case Take():
            return _of_a_take(queries.after(view, move))
        case Draw() if claim and claim.why in (Why.DRAW_UNDER_PARTNER, Why.DRAW_UNDER_RIVAL):
            return counting([alone(None)], best_sets(view, view.rack).sets)
        case Draw():
            no_use = [cluster([view.offered], crossed=[view.offered])] if view.offered else []
            return illustration([alone(None), *no_use], _hopes(view, view.rack))
        case GiveBack():
            return illustration([cluster([view.taken], crossed=[view.taken])])
        case Lay():
            return counting([], sets_of(move))
        case Swap(then=Add() | Lay() as then):
            return _of_a_replayed_okey(view, move, then)
        case Add() | Swap():
            later = [cluster([claim.kept])] if claim and claim.kept else []
            return illustration([_joined(view, move)], later)
        case Finish(tile):
            return illustration([alone(tile)])
        case Throw(tile):
            return _of_a_throw(view, tile, claim)
    return Illustration()


def on_a_set(view: View, tile: Tile) -> Cluster | None:
    """The tile in its place on a set of the table that it fits. The okey fits too many to show."""
    home = None if tile is view.okey else _home_of(view, view.rack, tile, None)
    return home and cluster([shown.tile for shown in home[0].tiles], meant=[tile], good=True)


def _of_a_take(holding: View) -> Illustration:
    tile, plan = holding.taken, chosen_plan(holding, TEACHER)
    moves = plan.moves if plan else ()
    if moves and not opening_of(holding) and isinstance(moves[0], Lay):
        opening = sets_of(moves[0])
        if tile in played_by(moves[0]):
            return counting([], opening, tile)
        return counting([alone(tile)], opening)
    for move in moves:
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


def _of_a_replayed_okey(view: View, swap: Swap, then: Add | Lay) -> Illustration:
    """The set that the okey is won from, and then the one that it goes to."""
    okey, won_from = view.okey, _joined(view, swap)
    if isinstance(then, Lay):
        return illustration([won_from], underlined(sets_of(then), okey))
    tiles = [placed.tile for placed in queries.after(view, swap).sets[then.set].tiles]
    return illustration([won_from, cluster(_around(tiles, okey), meant=[okey], good=True)])


def _around(tiles: Sequence[Tile], tile: Tile) -> Sequence[Tile]:
    start = max(0, min(len(tiles) - _MOST_OF_A_SET, tiles.index(tile) - _MOST_OF_A_SET // 2))
    return tiles[start : start + _MOST_OF_A_SET]


def _of_a_throw(view: View, tile: Tile, claim: Claim | None) -> Illustration:
    okey, rest, why = view.okey, without(view.rack, tile), claim and claim.why
    if claim and (shown := of_a_comparison(view, claim)):
        return shown
    sets, kept = best_sets(view, rest).sets, claim.kept if claim else None
    match why, kept:
        case Why.FEEDS | Why.FEEDS_DEARLY | Why.FEEDS_NO_PAIR, Tile() as held:
            return kept_from_them(tile, held)
        case Why.GIVES_OKEY | Why.GIVES_PARTNERS_OKEY | Why.KEEP_SWAPPING, Tile() as held:
            return _of_an_okey_at_stake(view, tile, held)
        case Why.WINS_LATER, Tile() as held:
            return _of_an_okey_at_stake(view, tile, held, risky=False)
        case Why.GOING_FOR_PAIRS | Why.KEEPS_PAIRS, _:
            return counting([alone(tile)], pairs_of(rest, okey))
        case Why.KEEPS_SETS, _:
            return counting([alone(tile)], sorted(sets, key=lambda made: kept not in made))
        case Why.HIGHEST, _:
            lower = sorted(rest, key=lambda held: -plays_as(held, okey).number)
            return illustration([alone(tile), cluster(lower[:_MOST_LOWER])])
        case Why.TOO_LATE, _:
            return illustration([alone(tile)])
        case Why.DEARER, _:
            return illustration([alone(tile)], [cluster([kept])])
        case Common.SPARE_COPY, _:
            kept = tile
    if kept is not None and (home := _home_of(view, rest, kept, claim.awaited if claim else None)):
        return replace(illustration([alone(tile), home[0]]), together=(home[1],))
    if homes := [made for made in sets if kept in made]:
        return illustration([alone(tile)], underlined(homes[:1]))
    waiting = _hopes(view, rest, kept)
    if kept is None:
        return illustration([alone(tile)], waiting)
    its = [hope for hope in waiting if Shown(kept) in hope.tiles]
    return illustration([alone(tile)], its or [cluster([kept])])


def _of_an_okey_at_stake(view: View, tile: Tile, kept: Tile, risky: bool = True) -> Illustration:
    tiles = [placed.tile for placed in view.sets[queries.wins_okey(view, kept)[0]].tiles]
    stake = cluster(_around(tiles, view.okey), good=True)
    shown = illustration([alone(tile), cluster([kept], risky=[kept] * risky), stake])
    return replace(shown, together=((kept,),))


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
    loose = best_sets(view, rack).loose
    return hopes(view, loose, list(Tile), first)
