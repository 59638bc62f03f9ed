"""What a seat can do in Okey 101, worked out from its View by the referee's own checks."""

from collections.abc import Sequence

from okey.engine.events import CostlyThrow, Showed
from okey.engine.moves import (
    Add,
    GiveBack,
    Move,
    Reason,
    Refused,
    Show,
    Swap,
    TableMove,
    Take,
    Throw,
)
from okey.engine.okey101 import legal_moves
from okey.engine.okey101.penalties import who_put
from okey.engine.okey101.table_moves import Turn, added_this_turn, okey_won_by
from okey.engine.referee import apply
from okey.engine.state import Hand, State
from okey.engine.table_sets import TableSet, meanings, worth
from okey.engine.tiles import Tile, Tiles, plays_as
from okey.engine.view import View, view_for

__all__ = [
    "additions",
    "after",
    "fits",
    "okeys_owner",
    "readings",
    "swaps",
    "throw_penalty",
    "turn_of",
    "waits_for_the_limit",
    "why_costly",
    "why_not",
    "wins_okey",
    "worth",
]


def readings(view: View, tiles: Sequence[Tile]) -> list[TableSet]:
    """Each different set or pair that a block can mean, rising or falling, highest value first.

    Lay one with `Lay((reading.tiles,))`.
    """
    block, okey = tuple(tiles), view.okey
    owner = view.turn if view.seat is None else view.seat
    found: dict[tuple[str, Tiles], TableSet] = {}
    for order in (block, block[::-1], _below_13(block, okey), _below_13(block[::-1], okey)):
        for meaning in meanings(order, okey, owner, view.rules.run_12_13_1):
            faces = tuple(placed.face for placed in meaning.tiles if meaning.kind == "run")
            found.setdefault((meaning.kind, faces), meaning)
    return sorted(found.values(), key=worth, reverse=True)


def _below_13(block: Tiles, okey: Tile) -> Tiles:
    """The block with the okeys that come after a 13 moved to its front: 12-13-okey as 11-12-13."""
    real = [at for at, tile in enumerate(block) if tile is not okey]
    if not real:
        return block
    end = real[-1] + 14 - plays_as(block[real[-1]], okey).number
    return block[end:] + block[:end]


def fits(view: View, tile: Tile) -> list[int]:
    """The sets that the tile could be added to, whether or not this seat may add."""
    places = legal_moves.fitting(view.rules, view.sets, tile, view.okey)
    return list(dict.fromkeys(add.set for add in places))


def waits_for_the_limit(view: View, tile: Tile) -> bool:
    """Whether the tile fits the table, and only the `add_limit` keeps it off."""
    adds = legal_moves.fitting(view.rules, view.sets, tile, view.okey)
    limited = view.rules.add_limit is not None
    return limited and {why_not(view, add) for add in adds} == {Reason.ADD_LIMIT}


def wins_okey(view: View, tile: Tile) -> list[int]:
    """The sets from which the tile could win an okey, whether or not this seat may swap."""
    return list(legal_moves.winning(view.rules, view.sets, tile, view.okey))


def okeys_owner(view: View, tile: Tile) -> int:
    """Who put on the table the first okey that this tile could win."""
    index = wins_okey(view, tile)[0]
    at = okey_won_by(view.rules, view.sets[index], tile, view.okey)
    assert at is not None
    return who_put(view.sets, view.history, index, at)


def additions(view: View, tile: Tile) -> list[Add]:
    """Each way to add the tile now. An okey has one for each free end of a run."""
    return list(legal_moves.additions(turn_of(view), tile)) if Add.kind in view.can else []


def swaps(view: View, tile: Tile) -> list[Swap]:
    """Each way to swap the tile for an okey now.

    If the okey must be replayed, there is one for each addition and each set that can hold it.
    """
    return list(legal_moves.swaps(turn_of(view), tile)) if Swap.kind in view.can else []


def throw_penalty(view: View, tile: Tile) -> int:
    """What throwing this tile would cost. A finish costs nothing, and nor does a classic throw."""
    return legal_moves.THROW_PENALTY if why_costly(view, tile) else 0


def why_costly(view: View, tile: Tile) -> CostlyThrow | None:
    if not view.rules.variant.lays_sets or view.rack == (tile,):
        return None
    return legal_moves.why_costly(view.rules, view.sets, tile, view.okey)


def why_not(view: View, move: Move) -> Reason | None:
    """The reason for which the referee would refuse this seat's move, or None if it is legal."""
    try:
        _tried(view, move)
    except Refused as refused:
        return refused.reason
    return None


def after(view: View, move: TableMove | Take | GiveBack | Show | Throw) -> View:
    """The view after a move that turns up no hidden tile, or raise Refused."""
    return view_for(_tried(view, move), view.seat)


def turn_of(view: View) -> Turn:
    if view.seat is None:
        raise ValueError("an onlooker has no turn")
    return Turn(
        rules=view.rules,
        okey=view.okey,
        seat=view.seat,
        turns_played=view.turns_played,
        rack=view.rack,
        sets=view.sets,
        openings=view.openings,
        taken=view.taken,
        added=added_this_turn(view.rules, view.history),
    )


def _tried(view: View, move: Move) -> State:
    """Play the move in a game like the real one, but with false jokers for the hidden tiles."""
    if view.seat is None:
        raise Refused(Reason.NOT_YOUR_TURN)
    hand = Hand(
        starter=view.starter,
        indicator=view.indicator,
        racks=tuple(
            view.rack if seat == view.seat else (Tile.F,) * size
            for seat, size in enumerate(view.rack_sizes)
        ),
        stock=(Tile.F,) * view.stock,
        piles=view.piles,
        turn=view.turn,
        must_draw=view.must_draw,
        turns_played=view.turns_played,
        shown_by=next((event.seat for event in view.history if isinstance(event, Showed)), None),
        sets=view.sets,
        openings=view.openings,
        taken=view.taken,
        history=view.history,
        result=view.result,
    )
    state = State(
        rules=view.rules, scores=view.scores, hand=hand, results=view.results, winners=view.winners
    )
    return apply(state, view.seat, move)[0]
