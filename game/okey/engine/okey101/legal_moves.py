"""The table moves that are open to a seat, each one tried against the referee's own checks."""

from collections.abc import Iterator, Sequence

from okey.engine.events import CostlyThrow
from okey.engine.moves import Add, Lay, Refused, Swap
from okey.engine.okey101 import table_moves
from okey.engine.okey101.table_moves import Turn, okey_won_by
from okey.engine.rules import Rules
from okey.engine.search.highest import all_in_sets, highest_sets
from okey.engine.search.shapes import pair_count, pair_shapes, set_shapes
from okey.engine.table_sets import Placed, TableSet, wanted
from okey.engine.tiles import Tile, plays_as

THROW_PENALTY = 101


def fitting(rules: Rules, sets: Sequence[TableSet], tile: Tile, okey: Tile) -> Iterator[Add]:
    """Each place on the table that the tile fits, whoever holds it."""
    for index, table_set in enumerate(sets):
        faces = wanted(table_set, okey, rules.run_12_13_1)
        if tile is okey:
            for face in faces if table_set.kind == "run" else faces[:1]:
                yield Add(index, Placed(okey, face))
        elif (face := plays_as(tile, okey)) in faces:
            yield Add(index, Placed(tile, face))


def winning(rules: Rules, sets: Sequence[TableSet], tile: Tile, okey: Tile) -> Iterator[int]:
    """The index of each set from which the tile would win an okey, whoever holds it."""
    return (at for at, laid in enumerate(sets) if okey_won_by(rules, laid, tile, okey) is not None)


def why_costly(
    rules: Rules, sets: Sequence[TableSet], tile: Tile, okey: Tile
) -> CostlyThrow | None:
    """Why a throw of this tile costs points, unless it is the finish."""
    if tile is okey:
        return "okey"
    if any(fitting(rules, sets, tile, okey)):
        return "fits"
    return "swaps" if rules.swap_throw_penalty and [*winning(rules, sets, tile, okey)] else None


def penalty(rules: Rules, sets: Sequence[TableSet], tile: Tile, okey: Tile) -> int:
    """What a throw of this tile costs, unless it is the finish."""
    return THROW_PENALTY if why_costly(rules, sets, tile, okey) else 0


def additions(turn: Turn, tile: Tile) -> Iterator[Add]:
    places = fitting(turn.rules, turn.sets, tile, turn.okey)
    return (add for add in places if table_moves.allows(turn, add))


def swaps(turn: Turn, tile: Tile) -> Iterator[Swap]:
    for index in winning(turn.rules, turn.sets, tile, turn.okey):
        try:
            holding, _events = table_moves.exchange(turn, index, tile)
        except Refused:
            continue
        if turn.rules.okey_swap == "keep":
            yield Swap(index, tile)
            continue
        yield from (Swap(index, tile, add) for add in additions(holding, turn.okey))
        for lay in single_lays(holding):
            if any(placed.tile is turn.okey for placed in lay.sets[0]):
                yield Swap(index, tile, lay)


def legal_kinds(turn: Turn) -> list[str]:
    if turn.opening is None:
        return [Lay.kind] if opens_with_pairs(turn) or opens_with_sets(turn) else []
    kinds = [Lay.kind] if any(single_lays(turn)) else []
    if table_moves.why_no_adding(turn) is None:
        rules, okey = turn.rules, turn.okey
        faces = {face for laid in turn.sets for face in wanted(laid, okey, rules.run_12_13_1)}
        likely = (tile for tile in turn.rack if tile is okey or plays_as(tile, okey) in faces)
        if any(any(additions(turn, tile)) for tile in likely):
            kinds.append(Add.kind)
        if any(any(swaps(turn, tile)) for tile in turn.rack):
            kinds.append(Swap.kind)
    return kinds


def single_lays(turn: Turn) -> Iterator[Lay]:
    """Each set or pair that a seat which has opened can lay by itself."""
    rack, okey = turn.rack, turn.okey
    shapes = []
    if table_moves.why_no_laying(turn, pairs=False) is None:
        shapes += list(set_shapes(rack, okey, turn.rules.run_12_13_1))
    if table_moves.why_no_laying(turn, pairs=True) is None:
        shapes += list(pair_shapes(rack, okey))
    lays = (Lay((shape.placed(okey),)) for shape in shapes)
    return (lay for lay in lays if table_moves.allows(turn, lay))


def opens_with_pairs(turn: Turn) -> bool:
    pairs = table_moves.needed_to_open(turn.rules, turn.openings, pairs=True, seat=turn.seat)
    return pair_count(turn.rack, turn.okey) >= pairs and 2 * pairs < len(turn.rack)


def opens_with_sets(turn: Turn) -> bool:
    rules, rack = turn.rules, tuple(sorted(turn.rack))
    points = sum(s.points for s in highest_sets(rack, turn.okey, rules.run_12_13_1, turn.taken))
    needed = table_moves.needed_to_open(rules, turn.openings, pairs=False, seat=turn.seat)
    return points >= needed or lays_whole_rack(turn)


def lays_whole_rack(turn: Turn) -> bool:
    """Whether all 21 tiles go down in one move, which needs no minimum."""
    return all_in_sets(tuple(sorted(turn.rack)), turn.okey, turn.rules.run_12_13_1, turn.taken)
