"""Okey 101: a choice of swaps and pieces, as moves in an order that the referee allows."""

from collections.abc import Iterator
from typing import NamedTuple

from okey.engine import Add, Lay, Placed, Swap, TableMove, TableSet, Tile, Tiles
from okey.engine.okey101 import table_moves
from okey.engine.okey101.legal_moves import penalty
from okey.engine.okey101.table_moves import Turn
from okey.engine.tiles import without
from okey.solver.choices import Choice
from okey.solver.pieces import Piece, in_order, okeys_in


class TurnPlan(NamedTuple):
    moves: tuple[TableMove, ...]
    throw: Tile
    left: Tiles
    """The rack after the throw. It is empty if the turn finishes."""
    penalty: int
    """What the throw costs."""
    sets: tuple[TableSet, ...]
    """The table after the moves."""


def plan_of(turn: Turn, choice: Choice) -> TurnPlan:
    moves = []
    for move in _moves(turn, choice):
        turn, events = table_moves.play(turn, move)
        moves.append(table_moves.spelt_out(move, events))
    left = without(turn.rack, choice.throw)
    cost = penalty(turn.rules, turn.sets, choice.throw, turn.okey) if left else 0
    return TurnPlan(tuple(moves), choice.throw, left, cost, turn.sets)


def _moves(turn: Turn, choice: Choice) -> Iterator[TableMove]:
    new = sorted((piece for piece in choice.pieces if piece.laid), key=lambda piece: -piece.points)
    opening = [] if turn.opening else [piece for piece in new if piece.points]
    if opening:
        yield Lay(tuple(piece.laid for piece in opening))
    yield from choice.exchange.fourths
    swaps = list(choice.exchange.swaps)
    if turn.rules.okey_swap == "keep":
        yield from swaps
        swaps = []
    for move in _later(turn, choice, new, len(opening)):
        tiles = (move.tile,) if isinstance(move, Add) else move.sets[0]
        if swaps and okeys_in(tiles, turn.okey):
            swap = swaps.pop(0)
            yield Swap(swap.set, swap.tile, move)
        else:
            yield move


def _later(turn: Turn, choice: Choice, new: list[Piece], laid: int) -> Iterator[Lay | Add]:
    """The lays and additions that remain when so many of the new sets have been laid."""
    for at, piece in enumerate(new):
        if at >= laid:
            yield Lay((piece.laid,))
        yield from _adds(piece, len(turn.sets) + at, turn.okey)
    for piece in in_order(choice.pieces, turn):
        if piece.onto is not None:
            yield from _adds(piece, piece.onto, turn.okey)


def _adds(piece: Piece, index: int, okey: Tile) -> Iterator[Add]:
    for placed in piece.added:
        # Which colour of a group is free for an okey depends on the order of the moves.
        unsaid = piece.kind == "group" and placed.tile is okey
        yield Add(index, Placed(okey, okey) if unsaid else placed)
