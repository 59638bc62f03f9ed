"""Okey 101: the best whole turn, with its lays, additions and swaps chosen together.

Each choice of swaps is made first, in thought. The rest is one packing of the rack into new sets
and the free ends of old ones, solved once for each tile that could be kept to throw.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from okey.engine import Add, Lay, Placed, Swap, TableMove, TableSet, Tile, Tiles, View
from okey.engine.okey101 import table_moves
from okey.engine.okey101.charges import rack_points
from okey.engine.okey101.legal_moves import (
    additions,
    lays_whole_rack,
    opens_with_pairs,
    opens_with_sets,
    penalty,
)
from okey.engine.okey101.table_moves import Turn
from okey.engine.queries import turn_of
from okey.engine.search.packing import Packer, supply_of, unit
from okey.engine.search.shapes import LONGEST_RUN, pair_shapes, set_shapes
from okey.engine.tiles import without
from okey.solver.pieces import Piece, core_of, one_okey_at_a_time, to_add, to_lay


class TurnPlan(NamedTuple):
    moves: tuple[TableMove, ...]
    throw: Tile
    left: Tiles
    """The rack after the throw. It is empty if the turn finishes."""
    penalty: int
    sets: tuple[TableSet, ...]
    """The table after the moves."""


def best_turn(view: View) -> TurnPlan | None:
    """The turn that finishes, with an okey if it can, or else leaves the lowest score.

    The seat must have drawn or taken. If it has not opened, the turn opens when it can. None if
    there is a taken tile that cannot be used.
    """
    turn = turn_of(view)
    if turn.opening is not None:
        return plan_for(turn)
    by_sets, by_pairs = plan_for(turn), plan_for(turn, pairs=True)
    if by_sets and by_pairs:
        return by_pairs if _rank(by_pairs, turn, True) < _rank(by_sets, turn, False) else by_sets
    if by_sets or by_pairs or turn.taken is not None:
        return by_sets or by_pairs
    return _cheapest(turn, [_Choice(turn, (), (), tile) for tile in sorted(set(turn.rack))], False)


@lru_cache(maxsize=64)
def plan_for(turn: Turn, *, pairs: bool = False, keeping: Tiles = ()) -> TurnPlan | None:
    """`best_turn`, but a seat that has not opened must open: with `pairs`, or else with sets.

    The tiles in `keeping` stay off the table, though one of them may be the throw.
    """
    if turn.opening is None and not (opens_with_pairs if pairs else opens_with_sets)(turn):
        return None
    choices = [
        choice
        for holding, swaps in _exchanges(turn)
        for choice in _choices(turn, holding, swaps, pairs, keeping)
    ]
    return _cheapest(turn, choices, turn.opening.pairs if turn.opening else pairs)


def add_all(view: View) -> list[Add]:
    """The additions, in order, that take the most points off the rack without spending an okey."""
    if Add.kind not in view.can:
        return []
    turn = turn_of(view)
    pieces, places = to_add(turn)
    supply = supply_of([tile for tile in turn.rack if tile is not turn.okey], turn.okey) + places
    packer = Packer(pieces, supply)
    using = 0 if turn.taken is None else unit(turn.taken, turn.okey)
    adds = []
    for piece in packer.best(supply, using=using) or packer.best(supply) or ():
        for placed in piece.tiles:
            # The last tile stays on the rack, to finish with.
            add = next((a for a in additions(turn, placed.tile) if a.set == piece.onto), None)
            if add is not None:
                adds.append(add)
                turn = table_moves.play(turn, add)[0]
    return adds


class _Choice(NamedTuple):
    holding: Turn
    """The turn with the swapped okeys on the rack."""
    swaps: tuple[Swap, ...]
    pieces: tuple[Piece, ...]
    throw: Tile

    def rack(self) -> Tiles:
        return without(self.holding.rack, *(p.tile for piece in self.pieces for p in piece.tiles))

    def sketch(self) -> TurnPlan:
        """The plan without its moves and its penalty, which are slow to work out."""
        return TurnPlan((), self.throw, without(self.rack(), self.throw), 0, ())

    def plan(self, turn: Turn) -> TurnPlan:
        moves = []
        for move in self._moves(turn):
            turn, events = table_moves.play(turn, move)
            moves.append(table_moves.spelt_out(move, events))
        left = without(turn.rack, self.throw)
        cost = penalty(turn.rules, turn.sets, self.throw, turn.okey) if left else 0
        return TurnPlan(tuple(moves), self.throw, left, cost, turn.sets)

    def _moves(self, turn: Turn) -> Iterator[TableMove]:
        swaps, okey = list(self.swaps), turn.okey
        if turn.rules.okey_swap == "keep":
            yield from swaps
            swaps = []
        for move in self._steps(turn, separately=len(swaps) == 2):
            tiles = [move.tile] if isinstance(move, Add) else [p for s in move.sets for p in s]
            if swaps and any(placed.tile is okey for placed in tiles):
                swap = swaps.pop(0)
                yield Swap(swap.set, swap.tile, move)
            else:
                yield move

    def _steps(self, turn: Turn, *, separately: bool) -> Iterator[Lay | Add]:
        okey = turn.okey
        new = sorted((p for p in self.pieces if p.onto is None), key=lambda piece: -piece.points)
        if turn.opening is None and new:
            yield Lay(tuple(piece.tiles for piece in new))
            new = []
        for index, piece in enumerate(new, len(turn.sets)):
            if separately and sum(placed.tile is okey for placed in piece.tiles) == 2:
                yield from one_okey_at_a_time(piece.tiles, index, okey)
            else:
                yield Lay((piece.tiles,))
        for piece in self.pieces:
            if piece.onto is not None:
                # Which colour of a group is free for an okey depends on the order of the moves.
                in_group = turn.sets[piece.onto].kind == "group"
                for placed in piece.tiles:
                    unsaid = in_group and placed.tile is okey
                    yield Add(piece.onto, Placed(okey, okey) if unsaid else placed)


def _rank(plan: TurnPlan, turn: Turn, doubled: bool) -> tuple[bool, int, int]:
    if not plan.left:
        return False, -(plan.throw is turn.okey) - doubled, 0
    points = rack_points(plan.left, turn.okey) * (2 if doubled else 1)
    return True, points + plan.penalty, len(plan.left)


def _cheapest(turn: Turn, choices: list[_Choice], doubled: bool) -> TurnPlan | None:
    best = None
    bounds = [_rank(choice.sketch(), turn, doubled) for choice in choices]
    for bound, at in sorted(zip(bounds, range(len(choices)), strict=True)):
        if best and _rank(best, turn, doubled) <= bound:
            break
        plan = choices[at].plan(turn)
        if not best or _rank(plan, turn, doubled) < _rank(best, turn, doubled):
            best = plan
    return best


def _exchanges(turn: Turn, first: int = 0) -> Iterator[tuple[Turn, tuple[Swap, ...]]]:
    """Each choice of swaps, none included, with the turn as it is once the okeys are in hand."""
    yield turn, ()
    if turn.rules.okey_swap == "off" or table_moves.why_no_adding(turn):
        return
    for index, table_set in enumerate(turn.sets[first:], first):
        if any(placed.tile is turn.okey for placed in table_set.tiles):
            for tile in sorted(set(turn.rack)):
                if table_moves.okey_won_by(turn.rules, table_set, tile, turn.okey) is not None:
                    for holding, more in _exchanges(
                        table_moves.exchange(turn, index, tile)[0], index
                    ):
                        yield holding, (Swap(index, tile), *more)


def _choices(
    turn: Turn, holding: Turn, swaps: tuple[Swap, ...], pairs: bool, keeping: Tiles
) -> Iterator[_Choice]:
    okey, taken = turn.okey, holding.taken
    free = list(holding.rack)
    for tile in keeping:
        if tile not in free:
            return
        free.remove(tile)
    owed = len(swaps) if turn.rules.okey_swap == "replay" else 0
    pieces, places = _pieces(holding, pairs, both_swapped=owed == 2)
    supply = supply_of(free, okey) + places
    packer = Packer(pieces, supply)
    using = 0 if taken is None else unit(taken, okey)
    points = (
        0
        if turn.opening
        else table_moves.needed_to_open(turn.rules, turn.openings, pairs=pairs, seat=turn.seat)
    )
    in_one_move = turn.opening is None and not pairs and lays_whole_rack(turn)
    opens = packer.best(supply, points, using) is not None
    if not opens and not in_one_move:
        return
    for throw in sorted(set(holding.throwable)):
        rest = supply if throw in keeping else supply - unit(throw, okey)
        chosen = packer.best(rest, points, using) if opens else None
        if in_one_move and _all(unbound := packer.best(rest), turn):
            chosen = unbound
        if chosen is not None:
            choice = _Choice(holding, swaps, chosen, throw)
            if not owed or choice.rack().count(okey) <= turn.rack.count(okey):
                yield choice


def _all(pieces: Sequence[Piece] | None, turn: Turn) -> bool:
    """Whether the pieces lay a whole rack in one move, which needs no minimum."""
    laid = sum(len(piece.tiles) for piece in pieces or () if piece.onto is None)
    return laid == turn.rules.rack_size


def _pieces(turn: Turn, pairs: bool, *, both_swapped: bool) -> tuple[list[Piece], int]:
    rules, rack, okey = turn.rules, turn.rack, turn.okey
    if turn.opening is None:
        lays_sets, lays_pairs, adds = not pairs, pairs, rules.add_on_opening_turn
    else:
        lays_sets = table_moves.why_no_laying(turn, pairs=False) is None
        lays_pairs = table_moves.why_no_laying(turn, pairs=True) is None
        adds = table_moves.why_no_adding(turn) is None
    # Longer runs split into runs of three to five, unless the okeys must come one at a time.
    longest = LONGEST_RUN if both_swapped else 5
    shapes = [
        *(set_shapes(rack, okey, rules.run_12_13_1, longest) if lays_sets else ()),
        *(pair_shapes(rack, okey) if lays_pairs else ()),
    ]
    if both_swapped:
        shapes = [
            s
            for s in shapes
            if len(s.wild) < 2
            or (rules.add_limit is None and core_of(s.placed(okey), okey) is not None)
        ]
    added, places = to_add(turn) if adds else ([], 0)
    return [*(to_lay(shape, okey) for shape in shapes), *added], places
