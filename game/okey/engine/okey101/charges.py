"""What each player is charged at the end of a hand of Okey 101."""

from collections.abc import Iterable

from okey.engine import scoring
from okey.engine.events import Charge, HandResult, Standing
from okey.engine.okey101.penalties import by_seat, penalties_in
from okey.engine.state import Hand, State
from okey.engine.tiles import Tile, plays_as

FINISH = -101
NEVER_OPENED = 202
OKEY_ON_RACK = 101


def rack_points(tiles: Iterable[Tile], okey: Tile) -> int:
    return sum(OKEY_ON_RACK if tile is okey else plays_as(tile, okey).number for tile in tiles)


def settle(state: State, hand: Hand, last_tile: Tile | None) -> HandResult:
    """The result when the seat whose turn it is finishes with this tile, or nobody does."""
    finisher = None if last_tile is None else hand.turn
    opening = None if finisher is None else hand.openings[finisher]
    with_okey = last_tile is hand.okey
    with_pairs = opening is not None and opening.pairs
    in_one_turn = opening is not None and opening.turn == hand.turns_played
    if state.rules.one_turn_double == "first" and sum(map(bool, hand.openings)) > 1:
        in_one_turn = False
    multiplier = 1 << (with_okey + with_pairs + in_one_turn)

    charges, scored = [], penalties_in(hand.history)
    for seat, penalties in enumerate(by_seat(state.rules, scored)):
        standing, base = _standing(state, hand, seat, finisher)
        doubled = standing == "pairs"
        total = base * (2 if doubled else 1) * multiplier + penalties
        charges.append(Charge(standing, base, doubled, multiplier, penalties, total))
    changes = tuple(charge.total - charge.penalties for charge in charges)
    return HandResult(
        racks=hand.racks,
        changes=changes,
        finisher=finisher,
        tile=last_tile,
        with_okey=with_okey,
        with_pairs=with_pairs,
        in_one_turn=in_one_turn,
        multiplier=multiplier,
        charges=tuple(charges),
        scores=scoring.added(state.scores, changes),
        penalties=scored,
    )


def _standing(state: State, hand: Hand, seat: int, finisher: int | None) -> tuple[Standing, int]:
    if seat == finisher:
        return "finisher", FINISH
    if finisher in state.rules.side(seat):
        return "partner", 0
    opening = hand.openings[seat]
    if opening is None:
        return "unopened", NEVER_OPENED
    return "pairs" if opening.pairs else "sets", rack_points(hand.racks[seat], hand.okey)
