"""The table moves of Okey 101: lay, add and swap. They need nothing that a seat cannot see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from okey.engine.events import Added, Event, Laid, Penalty, Swapped, Threw
from okey.engine.moves import Add, Lay, Reason, Refused, Swap, TableMove
from okey.engine.rules import Rules
from okey.engine.state import with_item
from okey.engine.table_sets import (
    Opening,
    Placed,
    Placeds,
    TableSet,
    extended,
    meanings,
    okey_standing_for,
    tiles_of,
    wanted,
    worth,
)
from okey.engine.tiles import Tile, Tiles, plays_as, without

POINTS_TO_OPEN = 101
PAIRS_TO_OPEN = 5

End = tuple[int, Literal["low", "high"]]
"""A set's index on the table, and one of its ends."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One seat's rack and the table, after that seat has drawn or taken."""

    rules: Rules
    okey: Tile
    seat: int
    turns_played: int
    rack: Tiles
    sets: tuple[TableSet, ...]
    openings: tuple[Opening | None, ...]
    taken: Tile | None
    added: tuple[End, ...] = ()
    """Where each of this turn's additions went. It is kept only under an `add_limit`."""

    @property
    def opening(self) -> Opening | None:
        return self.openings[self.seat]

    @property
    def throwable(self) -> Tiles:
        """The tiles that could be the one kept to throw."""
        return self.rack if self.taken is None else without(self.rack, self.taken)


Outcome = tuple[Turn, tuple[Event, ...]]


def needed_to_open(
    rules: Rules, openings: Sequence[Opening | None], *, pairs: bool, seat: int | None = None
) -> int:
    """Without a seat, it is what would beat every opening."""
    least = PAIRS_TO_OPEN if pairs else POINTS_TO_OPEN
    if not rules.rising_opening:
        return least
    spared = () if seat is None or rules.rising_over_partner else rules.side(seat)
    rivals = (made for at, made in enumerate(openings) if made and at not in spared)
    return max([least, *(made.value + 1 for made in rivals if made.pairs == pairs)])


def added_this_turn(rules: Rules, history: Sequence[Event]) -> tuple[End, ...]:
    if rules.add_limit is None:
        return ()
    turn = takewhile(lambda event: not isinstance(event, Threw), reversed(history))
    return tuple(_end(event) for event in turn if isinstance(event, Added))[::-1]


def room_at(turn: Turn, end: End) -> int | None:
    """How many more tiles the `add_limit` lets this seat add there, or None with no limit."""
    limit = turn.rules.add_limit
    if limit is None or turn.sets[end[0]].kind != "run":
        return None
    return limit - turn.added.count(end)


def _end(event: Added) -> End:
    return event.set, "high" if event.at else "low"


def okey_won_by(rules: Rules, table_set: TableSet, tile: Tile, okey: Tile) -> int | None:
    """The position of the okey that this table's rules let the tile be swapped for."""
    short = rules.group_swap == "full" and table_set.kind == "group" and len(table_set.tiles) < 4
    return None if rules.okey_swap == "off" or short else okey_standing_for(table_set, tile, okey)


def play(turn: Turn, move: TableMove) -> Outcome:
    """The turn after the move and what happened, or raise Refused."""
    match move:
        case Lay():
            turn, events = _lay(turn, move)
        case Add():
            turn, events = _add(turn, move)
        case Swap():
            turn, events = _swap(turn, move)
    if not turn.throwable:
        raise Refused(Reason.KEEP_ONE_BESIDES_TAKEN if turn.rack else Reason.KEEP_ONE)
    return turn, events


def spelt_out(move: TableMove, events: Sequence[Event]) -> TableMove:
    """The move that caused these events, with what each okey in it turned out to stand for."""
    match move, [event for event in events if not isinstance(event, Penalty)][-1]:
        case Swap(then=Lay() | Add() as then), _:
            replayed = spelt_out(then, events)
            assert not isinstance(replayed, Swap)
            return replace(move, then=replayed)
        case Lay(), Laid(sets=sets):
            return Lay(tuple(laid.tiles for laid in sets))
        case Add(), Added(tile=placed):
            return Add(move.set, placed)
    return move


def allows(turn: Turn, move: TableMove) -> bool:
    try:
        play(turn, move)
    except Refused:
        return False
    return True


def why_no_adding(turn: Turn) -> Reason | None:
    """Why the moves that wait for the turn after the opening are not allowed yet."""
    if turn.opening is None:
        return Reason.OPEN_FIRST
    if turn.opening.turn == turn.turns_played and not turn.rules.add_on_opening_turn:
        return Reason.WAIT_A_TURN
    return None


def why_no_laying(turn: Turn, *, pairs: bool) -> Reason | None:
    """Why a seat that has opened may not lay more of this kind."""
    assert turn.opening is not None
    if turn.opening.pairs == pairs:
        return None
    if turn.opening.pairs:
        return Reason.PAIRS_ONLY
    if not turn.rules.pairs_after_sets:
        return Reason.SETS_ONLY
    if not any(made and made.pairs for made in turn.openings):
        return Reason.NO_PAIRS_OPENER
    return why_no_adding(turn)


def _lay(turn: Turn, move: Lay) -> Outcome:
    if not move.sets:
        raise Refused(Reason.NOTHING_TO_LAY)
    laid = _spend(turn, *(placed.tile for tiles in move.sets for placed in tiles))
    sets = tuple(_read(turn, tiles) for tiles in move.sets)
    if turn.opening is None:
        laid = replace(laid, openings=with_item(turn.openings, turn.seat, _opening(turn, sets)))
    else:
        for table_set in sets:
            if reason := why_no_laying(turn, pairs=table_set.kind == "pair"):
                raise Refused(reason)
    event = Laid(turn.seat, len(turn.sets), sets, opening=turn.opening is None)
    return replace(laid, sets=turn.sets + sets), (event,)


def _opening(turn: Turn, sets: Sequence[TableSet]) -> Opening:
    pairs = sets[0].kind == "pair"
    if any((table_set.kind == "pair") != pairs for table_set in sets):
        raise Refused(Reason.MIXED_OPENING)
    value = len(sets) if pairs else sum(map(worth, sets))
    short = value < needed_to_open(turn.rules, turn.openings, pairs=pairs, seat=turn.seat)
    if short and len(tiles_of(sets)) < turn.rules.rack_size:
        if value >= (PAIRS_TO_OPEN if pairs else POINTS_TO_OPEN):
            raise Refused(Reason.MUST_BEAT_OPENING)
        raise Refused(Reason.TOO_FEW_PAIRS if pairs else Reason.TOO_FEW_POINTS)
    return Opening(pairs, value, turn.turns_played)


def _read(turn: Turn, tiles: Placeds) -> TableSet:
    """The set that the tiles make, with any okey that was left unexplained worked out."""
    okey = turn.okey
    said = tuple(Placed(placed.tile, plays_as(placed.face, okey)) for placed in tiles)
    if len(said) == 2 and said[0] == said[1] and said[0].tile is okey:
        return TableSet(turn.seat, "pair", said)
    possible = [
        meaning
        for meaning in meanings([p.tile for p in said], okey, turn.seat, turn.rules.run_12_13_1)
        if all(p in (m, Placed(okey, okey)) for p, m in zip(said, meaning.tiles, strict=True))
    ]
    if not possible:
        raise Refused(Reason.NOT_A_SET)
    for meaning in possible:
        if meaning.tiles == said:
            return meaning
    if possible[0].kind != possible[-1].kind:
        raise Refused(Reason.OKEY_UNCLEAR)
    return possible[0]


def _add(turn: Turn, move: Add) -> Outcome:
    if reason := why_no_adding(turn):
        raise Refused(reason)
    table_set = _set_at(turn, move.set)
    turn = _spend(turn, move.tile.tile)
    placed = _fitted(turn, table_set, move.tile)
    table_set, at = extended(table_set, placed, turn.okey)
    event = Added(turn.seat, move.set, at, placed)
    if room_at(turn, _end(event)) == 0:
        raise Refused(Reason.ADD_LIMIT)
    added = () if turn.rules.add_limit is None else (*turn.added, _end(event))
    return replace(turn, sets=with_item(turn.sets, move.set, table_set), added=added), (event,)


def _fitted(turn: Turn, table_set: TableSet, said: Placed) -> Placed:
    if table_set.kind == "pair":
        raise Refused(Reason.PAIRS_TAKE_NOTHING)
    okey, tile, face = turn.okey, said.tile, plays_as(said.face, turn.okey)
    faces = wanted(table_set, okey, turn.rules.run_12_13_1)
    if face in faces and (tile is okey or face is plays_as(tile, okey)):
        return Placed(tile, face)
    if not faces or said != Placed(okey, okey):
        raise Refused(Reason.DOES_NOT_FIT)
    if table_set.kind == "run" and len(faces) > 1:
        raise Refused(Reason.OKEY_UNCLEAR)
    return Placed(okey, faces[0])


def exchange(turn: Turn, index: int, tile: Tile) -> Outcome:
    """The first half of a swap: the tile is on the table, and the okey on the rack."""
    if turn.rules.okey_swap == "off":
        raise Refused(Reason.NO_SWAP_RULE)
    if reason := why_no_adding(turn):
        raise Refused(reason)
    table_set = _set_at(turn, index)
    turn = _spend(turn, tile)
    at = okey_won_by(turn.rules, table_set, tile, turn.okey)
    if at is None:
        stands = okey_standing_for(table_set, tile, turn.okey) is not None
        raise Refused(Reason.GROUP_NOT_FULL if stands else Reason.NOT_THE_OKEYS_TILE)
    tiles = with_item(table_set.tiles, at, Placed(tile, plays_as(tile, turn.okey)))
    sets = with_item(turn.sets, index, replace(table_set, tiles=tiles))
    event = Swapped(turn.seat, index, at, tile)
    return replace(turn, rack=(*turn.rack, turn.okey), sets=sets), (event,)


def _swap(turn: Turn, move: Swap) -> Outcome:
    holding, events = exchange(turn, move.set, move.tile)
    if move.then is None and turn.rules.okey_swap == "keep":
        return holding, events
    if move.then is not None:
        done, more = play(holding, move.then)
        if done.rack.count(turn.okey) < holding.rack.count(turn.okey):
            return done, events + more
    raise Refused(Reason.REPLAY_THE_OKEY)


def _set_at(turn: Turn, index: int) -> TableSet:
    if not 0 <= index < len(turn.sets):
        raise Refused(Reason.NO_SUCH_SET)
    return turn.sets[index]


def _spend(turn: Turn, *tiles: Tile) -> Turn:
    try:
        rack = without(turn.rack, *tiles)
    except ValueError:
        raise Refused(Reason.NOT_IN_RACK) from None
    return replace(turn, rack=rack, taken=None if turn.taken in tiles else turn.taken)
