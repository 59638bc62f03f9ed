"""Slow, plain answers for Okey 101. They try everything, and ask the referee what is legal."""

from contextlib import suppress
from functools import cache
from itertools import combinations, permutations

from okey.engine import Add, Lay, Placed, Refused, Swap, is_pair
from okey.engine.okey101 import table_moves
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import penalty
from okey.engine.table_sets import meanings, wanted, worth
from okey.engine.tiles import plays_as, without


def sets_in(tiles, okey, run_12_13_1, sizes):
    """Every reading of every choice of tiles that share a colour or a number."""
    plain = sorted({t for t in tiles if t is not okey}, key=lambda t: plays_as(t, okey))
    families = [[t for t in plain if plays_as(t, okey).colour == c] for c in range(4)]
    families += [[t for t in plain if plays_as(t, okey).number == n] for n in range(1, 14)]
    found = set()
    for family in families:
        for size in sizes:
            for okeys in range(min(tiles.count(okey), size - 1) + 1):
                for real in combinations(family, size - okeys):
                    for order in real, (*real[1:], real[0]):
                        for wild in combinations(range(size), okeys):
                            block = list(order)
                            for at in wild:
                                block.insert(at, okey)
                            found.update(meanings(block, okey, 0, run_12_13_1))
    return found


def opening(tiles, okey, run_12_13_1):
    values = {}
    for laid in sets_in(tiles, okey, run_12_13_1, (3, 4, 5)):
        used = tuple(sorted(placed.tile for placed in laid.tiles))
        values[used] = max(values.get(used, 0), worth(laid))

    @cache
    def best(rest, room):
        if not rest:
            return 0
        totals = [best(rest[1:], room)]
        for used, value in values.items():
            if used[0] is rest[0] and len(used) <= room:
                with suppress(ValueError):
                    left = without(rest, *used)
                    totals.append(value + best(left, min(room - len(used), len(left))))
        return max(totals)

    return best(tuple(sorted(tiles)), 21)


@cache
def pairs(tiles, okey):
    if len(tiles) < 2:
        return 0
    first, *rest = tiles
    mates = {tile for tile in rest if is_pair((first, tile), okey)}
    return max([pairs(tuple(rest), okey), *(1 + pairs(without(rest, m), okey) for m in mates)])


def cheapest_ending(turn):
    """The best that any sequence of table moves can do, as `ending` ranks it. None if stuck."""
    seen, waiting, endings = set(), [turn], []
    while waiting:
        turn = waiting.pop()
        table = frozenset(
            (s.kind, tuple(sorted((p.tile, p.face) for p in s.tiles)), turn.sets.count(s))
            for s in turn.sets
        )
        key = tuple(sorted(turn.rack)), turn.taken, table
        if key in seen:
            continue
        seen.add(key)
        if turn.taken is None:
            endings += [ending(turn, tile) for tile in turn.rack]
        for move in _tries(turn):
            with suppress(Refused):
                waiting.append(table_moves.play(turn, move)[0])
    return min(endings, default=None)


def ending(turn, tile):
    """-2 for a finish with an okey, -1 for another finish, and else what the turn would cost."""
    if len(turn.rack) == 1:
        return -2 if tile is turn.okey else -1
    left = rack_points(without(turn.rack, tile), turn.okey) * (2 if turn.opening.pairs else 1)
    return left + penalty(turn.rules, turn.sets, tile, turn.okey)


def _tries(turn):
    yield from _lays_and_adds(turn)
    for index in range(len(turn.sets)):
        for tile in set(turn.rack):
            with suppress(Refused):
                holding, _events = table_moves.exchange(turn, index, tile)
                yield from (Swap(index, tile, then) for then in (None, *_lays_and_adds(holding)))


def _lays_and_adds(turn):
    okey, wraps = turn.okey, turn.rules.run_12_13_1
    yield from (Lay((laid.tiles,)) for laid in sets_in(turn.rack, okey, wraps, (3, 4, 5)))
    for two in set(permutations(turn.rack, 2)):
        if is_pair(two, okey) and two[0] <= two[1]:
            yield Lay((tuple(Placed(tile, tile) for tile in two),))
    for index, laid in enumerate(turn.sets):
        for face in wanted(laid, okey, wraps):
            for tile in set(turn.rack):
                if tile is okey or plays_as(tile, okey) is face:
                    yield Add(index, Placed(tile, face))
