"""Why a classic move is good, drawn in tiles."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from okey.coach.claims import Claim
from okey.coach.classic.reasons import Why
from okey.coach.comparisons import kept_among, of_a_comparison
from okey.coach.friends import friends
from okey.coach.hopes import as_a_set, completing, hopes
from okey.coach.pictures import Cluster, Illustration, alone, cluster, illustration, underlined
from okey.coach.reasons import Common
from okey.engine import Draw, Finish, Move, Show, Take, Throw, Tile, Tiles, View, is_set
from okey.engine.tiles import without
from okey.solver import arrange, distance, helpers
from okey.solver.arrangements import pairs_of

_MOST_LONE_HOPES = 3
_TAKES_FOR_A_SET = (
    Why.TAKE_FOR_RUN,
    Why.TAKE_FOR_LONG_RUN,
    Why.TAKE_FOR_GROUP,
    Why.TAKE_FOR_FULL_GROUP,
)


def illustrate(view: View, move: Move, claim: Claim | None) -> Illustration:
    """Without a claim, it shows what the move leaves."""
    match move:
        case Show():
            return illustration([cluster([view.indicator] * 2, meant=[view.indicator])])
        case Finish(tile):
            sets = arrange(without(view.rack, tile), view.okey).sets
            return illustration([*underlined(sets), alone(tile)])
        case Take() if view.offered is not None:
            return _of_a_take(view, view.offered, claim)
        case Draw() if view.offered is not None:
            return _of_a_draw(view, view.offered, claim)
        case Throw(tile):
            return _of_a_throw(view, tile, claim)
    return Illustration()


def _of_a_take(view: View, tile: Tile, claim: Claim | None) -> Illustration:
    okey, rack = view.okey, (*view.rack, tile)
    sets, loose = arrange(rack, okey)
    if claim and claim.why in _TAKES_FOR_A_SET:
        sets = tuple(made for made in sets if sorted(made) == sorted((tile, *claim.about)))[:1]
        return illustration([], underlined(sets, tile))
    is_new = sum(made.count(tile) for made in sets) > view.rack.count(tile)
    if distance(rack, okey) == 0 or (is_new and len(sets[0]) == 2):
        spare = [] if tile in chain(*sets) else [alone(tile)]
        return illustration(spare, underlined(sets, tile))
    if is_new:
        return illustration([], underlined(sets, tile)[:1])
    for mates in (loose, rack):
        for hope in hopes(view, mates, list(Tile), tile)[:1]:
            if tile in _held(hope):
                return illustration([], [_meaning(hope, tile)])
    if tile in view.rack:
        return illustration([], underlined([(tile, tile)], tile))
    return illustration([alone(tile)])


def _of_a_draw(view: View, tile: Tile, claim: Claim | None) -> Illustration:
    stock, no_use = alone(None), cluster([tile], crossed=[tile])
    if claim and claim.why is Why.DRAW_HAS_TWIN:
        return illustration([stock], [cluster([tile, tile], crossed=[tile])])
    if claim and claim.why is Why.DRAW_DEAD_END:
        unseen = view.unseen()
        for mate in arrange(view.rack, view.okey).loose:
            gone = completing(view, (tile, mate), Tile)
            if gone and not any(unseen[face] for face in gone):
                dead = cluster(as_a_set(view, (tile, mate, *gone)) or (), crossed=gone)
                return replace(illustration([stock, dead]), together=((mate,),))
    return illustration([stock, no_use], _hopes(view, view.rack))


def _of_a_throw(view: View, tile: Tile, claim: Claim | None) -> Illustration:
    okey, rest, why = view.okey, without(view.rack, tile), claim and claim.why
    if claim and (shown := of_a_comparison(view, claim)):
        return shown
    if claim and why in (Why.RUN_GONE, Why.BOTH_RUN_GONE):
        assert claim.kept is not None and claim.awaited is not None
        run = as_a_set(view, (tile, claim.awaited, claim.kept)) or ()
        return illustration([], [cluster(run, meant=[tile], crossed=[claim.awaited])])
    if why is Why.GOING_FOR_PAIRS:
        return illustration([alone(tile)], underlined(pairs_of(rest, okey)))
    sets = arrange(rest, okey).sets
    kept = tile if why is Common.SPARE_COPY else claim.kept if claim else None
    if why is Common.LESS_CHANCE and kept is not None and sets and len(sets[0]) == 2:
        # This rack hopes for twins, but the words are about a set.
        mates = (each for each in friends(view, kept) if each is not kept)
        return kept_among(view, tile, kept, mates)
    waiting = _hopes(view, rest, kept)
    if why is Why.ONLY_SPARE or distance(rest, okey) == 0:
        return illustration([alone(tile)], [*underlined(sets), *waiting])
    if kept is not None:
        homes = [home for home in (*underlined(sets), *waiting) if kept in _held(home)]
        return illustration([alone(tile)], homes[:1] or [cluster([kept])])
    return illustration([alone(tile)], waiting)


def _hopes(view: View, rack: Tiles, first: Tile | None = None) -> list[Cluster]:
    """What would bring fourteen tiles nearer a finish, beside the tiles that it would join."""
    okey, unseen = view.okey, view.unseen()
    faces = [face for face in helpers(rack, okey) if unseen[face] and face is not okey]
    sets, loose = arrange(rack, okey)
    if sets and len(sets[0]) == 2:
        return _twins([tile for tile in loose if tile in faces], first)
    found = hopes(view, loose, faces, first) or _longer(view, sets, faces)
    lone = faces[:_MOST_LONE_HOPES]
    return found or hopes(view, rack, faces, first) or [cluster([f], wanted=[f]) for f in lone]


def _twins(singles: list[Tile], first: Tile | None) -> list[Cluster]:
    singles.sort(key=lambda tile: (tile is not first, tile))
    return [cluster([tile, tile], wanted=[tile]) for tile in singles[:_MOST_LONE_HOPES]]


def _longer(view: View, sets: Sequence[Tiles], faces: Sequence[Tile]) -> list[Cluster]:
    longer = (
        cluster(tiles, wanted=[face])
        for made in sets
        for face in faces
        for tiles in ((*made, face), (face, *made))
        if face not in made and is_set(tiles, view.okey)
    )
    return list(islice(longer, 1))


def _held(hope: Cluster) -> list[Tile | None]:
    return [shown.tile for shown in hope.tiles if shown.role == "held"]


def _meaning(hope: Cluster, tile: Tile) -> Cluster:
    return Cluster(tuple(replace(s, role="meant") if s.tile is tile else s for s in hope.tiles))
