"""What one seat may know. Bots, hints and scenes get a View and never a State."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from okey.engine.events import Event, HandResult, Penalty
from okey.engine.okey101.penalties import penalties_in
from okey.engine.okey101.table_moves import needed_to_open
from okey.engine.referee import legal_kinds
from okey.engine.rules import Rules
from okey.engine.state import State
from okey.engine.table_sets import Opening, TableSet, tiles_of
from okey.engine.tiles import ALL_TILES, Tile, Tiles, okey_for


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    rules: Rules
    seat: int | None
    """None for an onlooker, who has no rack."""
    indicator: Tile
    rack: Tiles
    rack_sizes: tuple[int, ...]
    piles: tuple[Tiles, ...]
    """Oldest first."""
    stock: int
    scores: tuple[int, ...]
    starter: int
    turn: int
    must_draw: bool
    turns_played: int
    sets: tuple[TableSet, ...]
    """The sets on the table in 101, in the order laid."""
    openings: tuple[Opening | None, ...]
    taken: Tile | None
    """A tile that the seat whose turn it is has taken, and must still use or give back."""
    history: tuple[Event, ...]
    can: tuple[str, ...]
    result: HandResult | None
    """How this hand ended, once it has."""
    results: tuple[HandResult, ...]
    winners: tuple[int, ...]
    ended_early: bool = False

    @property
    def okey(self) -> Tile:
        return okey_for(self.indicator)

    @property
    def hand_number(self) -> int:
        return len(self.results) + (self.result is None)

    @property
    def offered(self) -> Tile | None:
        """The tile that this seat could take now."""
        if self.seat is None or "take" not in self.can:
            return None
        return self.piles[self.rules.before(self.seat)][-1]

    @property
    def points_to_open(self) -> int:
        return needed_to_open(self.rules, self.openings, pairs=False, seat=self.seat)

    @property
    def pairs_to_open(self) -> int:
        return needed_to_open(self.rules, self.openings, pairs=True, seat=self.seat)

    @property
    def penalties(self) -> tuple[Penalty, ...]:
        """This hand's so far. The scores already hold them."""
        return penalties_in(self.history)

    def unseen(self) -> Counter[Tile]:
        """The tiles that lie in the stock or on other racks."""
        seen = chain(self.rack, *self.piles, tiles_of(self.sets), [self.indicator])
        return Counter(ALL_TILES) - Counter(seen)


def view_for(state: State, seat: int | None) -> View:
    """Copy out what the seat may see, field by field, so that nothing leaks by default."""
    hand = state.hand
    if hand is None:
        raise ValueError("there is nothing to see before the first deal")
    return View(
        rules=state.rules,
        seat=seat,
        indicator=hand.indicator,
        rack=() if seat is None else hand.racks[seat],
        rack_sizes=tuple(map(len, hand.racks)),
        piles=hand.piles,
        stock=len(hand.stock),
        scores=state.scores,
        starter=hand.starter,
        turn=hand.turn,
        must_draw=hand.must_draw,
        turns_played=hand.turns_played,
        sets=hand.sets,
        openings=hand.openings,
        taken=hand.taken,
        history=hand.history,
        can=legal_kinds(state, seat),
        result=hand.result,
        results=state.results,
        winners=state.winners,
        ended_early=state.ended_early,
    )
