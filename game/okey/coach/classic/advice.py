"""Finding the simple reason for a classic move, in what the seat can see."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from okey.bots.classic.evaluation import Prospect, rank_throws
from okey.coach.classic import reasons as why
from okey.engine import Tile, Tiles, View, is_run
from okey.engine.tiles import without
from okey.solver import arrange, distance, helpers, pairs_distance, sets_distance


def why_take(view: View, tile: Tile) -> why.Why:
    """The reason to take a tile that lowers the distance."""
    okey, rack = view.okey, (*view.rack, tile)
    away = distance(rack, okey)
    if away == 0:
        return why.TakeToFinish(tile)
    if tile is okey:
        return why.TakeOkey(tile)
    if sets_distance(rack, okey) > away:
        return why.MakesPair(tile, 7 - away)
    before, after = arrange(view.rack, okey).sets, arrange(rack, okey).sets
    if all(len(made) > 2 for made in before) and _size(after) > _size(before):
        for made in after:
            if tile in made and not any(Counter(made) <= Counter(old) for old in before):
                return why.MakesSet(tile, without(made, tile), is_run(made, okey))
    return why.BringsCloser(tile, away)


def why_draw(view: View, tile: Tile) -> why.Why:
    """The reason to leave a tile that is not worth taking."""
    if distance((*view.rack, tile), view.okey) < distance(view.rack, view.okey):
        return why.DeadEnd(tile)
    return why.NoHelp(tile, tile in view.rack)


def why_widen(view: View, tile: Tile, throw: Prospect) -> why.WidensWait | None:
    """The reason to take a tile that leaves the distance as it is, and then make this throw."""
    unseen = view.unseen()
    few = sum(unseen[face] for face in helpers(view.rack, view.okey))
    if throw.distance == distance(view.rack, view.okey) and throw.live > few:
        return why.WidensWait(tile, throw.live, few)
    return None


def why_throw(view: View, throw: Prospect, throws: list[Prospect]) -> why.Why | None:
    """What sets one of these ranked throws apart from the rest, if that is simply said."""
    okey, tile = view.okey, throw.tile
    rest = without(view.rack, tile)
    if throw.distance > throws[0].distance:
        return None if throw.ties or tile in rest else why.Lonely(tile)
    if tile not in rest and pairs_distance(rest, okey) < sets_distance(rest, okey):
        return why.GoingForPairs(tile, _paired(rest, okey))
    if dead := _dead_wait(view, tile):
        return dead
    nearest = min(other.distance for other in throws)
    if throw.distance == nearest:
        if tile in rest:
            return why.SpareCopy(tile)
        if not throw.ties:
            return why.Lonely(tile)
        if sum(other.distance == nearest for other in throws) == 1:
            return why.OnlySpare(tile)
    as_near = (o.live for o in throws if o.distance <= throw.distance and o.tile is not okey)
    return why.KeepsLive(tile, throw.live) if throw.live == max(as_near) > 0 else None


def _size(sets: tuple[Tiles, ...]) -> int:
    return sum(map(len, sets))


def _paired(rack: Tiles, okey: Tile) -> Tiles:
    """The twins, and each okey with a tile that has none."""
    plain = sorted(tile for tile in rack if tile is not okey)
    singles = [tile for tile in plain if plain.count(tile) == 1][: rack.count(okey)]
    twins = [tile for tile in plain if plain.count(tile) == 2]
    return (*twins, *chain(*((tile, okey) for tile in singles)))


def _dead_wait(view: View, tile: Tile) -> why.DeadWait | None:
    """A gap beside the tile that cannot be filled, if the tile would be kept but for that."""
    if tile is Tile.F:
        return None
    table = Counter(chain(*view.piles, [view.indicator]))
    places = (1, 14) if tile.number == 1 else (tile.number,)
    for at, step in ((at, step) for at in places for step in (-1, 1) if 1 <= at + 2 * step <= 14):
        gone, mate = Tile.of(tile.colour, at + step), Tile.of(tile.colour, at + 2 * step)
        if table[gone] == 2 and mate in view.rack and view.okey not in (gone, mate):
            piles = tuple(tuple(t for t in pile if t is not gone) for pile in view.piles)
            if rank_throws(replace(view, piles=piles))[0].tile is not tile:
                return why.DeadWait(tile, mate, gone)
    return None
