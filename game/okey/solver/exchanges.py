"""Okey 101: each choice of okeys to win from the table, made in thought before the rest."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from okey.engine import Add, Opening, Swap
from okey.engine.okey101 import table_moves
from okey.engine.okey101.legal_moves import fitting
from okey.engine.okey101.table_moves import Turn, okey_won_by
from okey.engine.state import with_item
from okey.solver.pieces import okeys_in


class Exchange(NamedTuple):
    holding: Turn
    """The turn with the okeys on the rack, and with the seat open."""
    fourths: tuple[Add, ...] = ()
    """What makes a group full, where only a full one gives up its okey."""
    swaps: tuple[Swap, ...] = ()


def exchanges(turn: Turn, *, pairs: bool = False) -> Iterator[Exchange]:
    """No swap at all comes first. A seat that has not opened is taken to open now."""
    if turn.opening is None:
        opening = Opening(pairs, 0, turn.turns_played)
        turn = replace(turn, openings=with_item(turn.openings, turn.seat, opening))
    if turn.rules.okey_swap == "off" or table_moves.why_no_adding(turn):
        return iter([Exchange(turn)])
    return _from(Exchange(turn), 0)


def _from(made: Exchange, first: int) -> Iterator[Exchange]:
    yield made
    for index, table_set in enumerate(made.holding.sets[first:], first):
        if okeys_in(table_set.tiles, made.holding.okey):
            for turn, fourths, swaps in _ready(made, index):
                for tile in sorted(set(turn.rack)):
                    if okey_won_by(turn.rules, turn.sets[index], tile, turn.okey) is not None:
                        holding = table_moves.exchange(turn, index, tile)[0]
                        more = Exchange(holding, fourths, (*swaps, Swap(index, tile)))
                        yield from _from(more, index)


def _ready(made: Exchange, index: int) -> Iterator[Exchange]:
    """Each way to have the set in a state to give up its okey."""
    turn = made.holding
    table_set = turn.sets[index]
    if turn.rules.group_swap != "full" or table_set.kind != "group" or len(table_set.tiles) == 4:
        yield made
        return
    for tile in sorted(set(turn.rack) - {turn.okey}):
        for add in fitting(turn.rules, turn.sets, tile, turn.okey):
            if add.set == index and table_moves.allows(turn, add):
                yield Exchange(table_moves.play(turn, add)[0], (*made.fourths, add), made.swaps)
