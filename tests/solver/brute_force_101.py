"""Slow, plain answers for Okey 101. They try everything, and ask the referee what is legal."""

from contextlib import suppress
from functools import cache
from itertools import combinations, permutations

from okey.engine import Add, Lay, Placed, Refused, Swap, is_pair
from okey.engine.okey101 import table_moves
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import penalty
from okey.engine.okey101.penalties import is_big
from okey.engine.okey101.table_moves import room_at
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
    """The best that any sequence of table moves can do, as `ending` ranks it.

    None if the seat is stuck with a taken tile, or has not opened and cannot.
    """
    seen, waiting, endings = set(), [turn], []
    while waiting:
        turn = waiting.pop()
        if (key := _position(turn)) in seen:
            continue
        seen.add(key)
        if turn.taken is None and turn.opening:
            endings += [ending(turn, tile) for tile in set(turn.rack)]
        for move in _tries(turn) if turn.opening else _openings(turn):
            with suppress(Refused):
                waiting.append(table_moves.play(turn, move)[0])
    return min(endings, default=None)


def ending(turn, tile):
    """The seat's score if the hand ended with this throw, and then the higher multiplier."""
    rules, made = turn.rules, turn.opening
    now = made.turn == turn.turns_played
    bonus = -101 * (now and is_big(rules, made))
    if len(turn.rack) == 1:
        first = rules.one_turn_double == "always" or sum(map(bool, turn.openings)) == 1
        multiplier = 2 ** ((tile is turn.okey) + made.pairs + (now and first))
        return bonus - 101 * multiplier, -multiplier
    left = rack_points(without(turn.rack, tile), turn.okey) * (2 if made.pairs else 1)
    return bonus + left + penalty(rules, turn.sets, tile, turn.okey), 0


def _position(turn):
    table = sorted(
        (
            sorted((p.tile, p.face) for p in laid.tiles),
            [room_at(turn, (index, end)) or 0 for end in ("low", "high")],
        )
        for index, laid in enumerate(turn.sets)
    )
    made = turn.opening and (turn.opening.pairs, is_big(turn.rules, turn.opening))
    return repr((sorted(turn.rack), turn.taken, table, made))


def _openings(turn):
    def more(rack, blocks):
        yield ()
        for at, block in enumerate(blocks):
            with suppress(ValueError):
                rest = without(rack, *(placed.tile for placed in block))
                yield from ((block, *others) for others in more(rest, blocks[at:]))

    for blocks in _sets(turn), _pairs(turn):
        yield from map(Lay, more(turn.rack, blocks))


def _tries(turn):
    yield from _lays_and_adds(turn)
    for index in range(len(turn.sets)):
        for tile in set(turn.rack):
            with suppress(Refused):
                holding, _events = table_moves.exchange(turn, index, tile)
                yield from (Swap(index, tile, then) for then in (None, *_lays_and_adds(holding)))


def _sets(turn):
    found = sets_in(turn.rack, turn.okey, turn.rules.run_12_13_1, range(3, len(turn.rack)))
    return [laid.tiles for laid in found]


def _pairs(turn):
    twos = (two for two in set(permutations(turn.rack, 2)) if two[0] <= two[1])
    return [tuple(map(Placed, two, two)) for two in twos if is_pair(two, turn.okey)]


def _lays_and_adds(turn):
    okey = turn.okey
    yield from (Lay((tiles,)) for tiles in (*_sets(turn), *_pairs(turn)))
    for index, laid in enumerate(turn.sets):
        for face in wanted(laid, okey, turn.rules.run_12_13_1):
            for tile in set(turn.rack):
                if tile is okey or plays_as(tile, okey) is face:
                    yield Add(index, Placed(tile, face))
