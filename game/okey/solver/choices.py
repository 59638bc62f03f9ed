"""Okey 101: once the swaps are chosen, the best packing of the rack for each tile kept to throw."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from okey.engine import TableSet, Tile, Tiles
from okey.engine.okey101.legal_moves import lays_whole_rack, why_costly
from okey.engine.okey101.penalties import BIG_OPENING_PAIRS
from okey.engine.okey101.table_moves import Turn, needed_to_open, why_no_adding, why_no_laying
from okey.engine.search.packing import Packer, supply_of, unit
from okey.engine.search.shapes import LONGEST_RUN, Shape, pair_shapes, set_shapes
from okey.engine.tiles import without
from okey.solver.exchanges import Exchange
from okey.solver.pieces import HELD_BACK, OWN_OKEY, Piece, in_stages, okeys_in, to_add, to_lay

_ABOVE_ANY_MERIT = 1 << 26

Pieces = tuple[Piece, ...]


class Choice(NamedTuple):
    exchange: Exchange
    pieces: Pieces
    throw: Tile
    least: int
    """The points or pairs that its opening move was asked to reach."""

    @property
    def left(self) -> Tiles:
        spent = (placed.tile for piece in self.pieces for placed in piece.tiles)
        return without(self.exchange.holding.rack, self.throw, *spent)


class Chooser:
    """`free` is the part of the rack, as it is after the swaps, that may go on the table."""

    def __init__(self, turn: Turn, exchange: Exchange, free: Tiles, *, pairs: bool) -> None:
        self._turn, self._exchange, self._free, self._pairs = turn, exchange, free, pairs
        self._holding = holding = exchange.holding
        self._okey = turn.okey
        self._opens = turn.opening is None
        self._wins_late = self._opens and bool(exchange.swaps)
        self._owed = len(exchange.swaps) if turn.rules.okey_swap == "replay" else 0
        self._own_okeys = turn.rack.count(turn.okey) if self._wins_late else 0
        self._adds, places = ([], 0) if why_no_adding(holding) else to_add(holding)
        self._supply = supply_of(free, turn.okey) + places
        self._using = 0 if holding.taken is None else unit(holding.taken, turn.okey)

    def choices(self) -> Iterator[Choice]:
        # Longer runs split into runs of three to five, unless they must be built in stages.
        staged = self._wins_late or self._owed == 2
        pieces = [*self._lays(LONGEST_RUN if staged else 5), *self._adds]
        packer, throws = self._packer(pieces), sorted(set(self._holding.throwable))
        supply = self._supply + self._own_okeys * OWN_OKEY
        targets = [n for n in self._targets() if packer.best(supply, n, self._using) is not None]
        for throw in throws:
            reached = -1
            for least in targets:
                if least > reached and (choice := self._best(packer, pieces, throw, least)):
                    reached = sum(piece.points for piece in choice.pieces)
                    yield choice
        if self._opens and not self._pairs and lays_whole_rack(self._turn):
            yield from self._whole_racks(pieces, throws)

    def without_penalty(self, choice: Choice) -> Choice | None:
        """The best choice like this one that leaves no place on the table for its throw."""
        turn, throw = self._holding, choice.throw

        def costly(table_set: TableSet) -> bool:
            return why_costly(turn.rules, [table_set], throw, turn.okey) is not None

        threats = {index for index, table_set in enumerate(turn.sets) if costly(table_set)}
        covers = [p for p in self._adds if p.onto in threats and not costly(p.made(turn))]
        if throw is turn.okey or threats != {piece.onto for piece in covers}:
            return None
        pieces = [
            piece._replace(merit=piece.merit + _ABOVE_ANY_MERIT) if piece in covers else piece
            for piece in (*self._long_lays, *self._adds)
            if piece.onto in threats or not costly(piece.made(turn))
        ]
        return self._best(self._packer(pieces), pieces, throw, choice.least)

    def _targets(self) -> list[int]:
        turn, big = self._turn, self._turn.rules.big_opening
        if not self._opens:
            return [0]
        needed = needed_to_open(turn.rules, turn.openings, pairs=self._pairs, seat=turn.seat)
        big = 0 if big is None else BIG_OPENING_PAIRS if self._pairs else big
        return [needed, big] if big > needed else [needed]

    def _packer(self, pieces: Sequence[Piece], *, whole: bool = False) -> Packer[Piece]:
        best: dict[int, Piece] = {}
        for piece in pieces:
            if piece.merit > best.setdefault(piece.needs, piece).merit:
                best[piece.needs] = piece
        supply = self._supply + self._own_okeys * OWN_OKEY + HELD_BACK
        return Packer(best.values(), supply, whole=whole)

    def _besides(self, throw: Tile) -> int:
        is_free = self._free.count(throw) == self._holding.rack.count(throw)
        return self._supply - unit(throw, self._okey) * is_free

    def _best(
        self, packer: Packer[Piece], pieces: Sequence[Piece], throw: Tile, least: int
    ) -> Choice | None:
        for early in range(self._own_okeys, -1, -1):
            supply = self._besides(throw) + early * OWN_OKEY
            chosen = packer.best(supply, least, self._using)
            if chosen and self._leaves_only_the_taken_tile(chosen):
                held_back = self._packer([*pieces, *self._held_back()])
                chosen = held_back.best(supply + HELD_BACK, least, HELD_BACK)
            if chosen is not None and self._replays(chosen):
                return Choice(self._exchange, chosen, throw, least)
        return None

    def _whole_racks(self, pieces: Sequence[Piece], throws: Sequence[Tile]) -> Iterator[Choice]:
        """All 21 tiles in one move, which needs no minimum."""
        packer = self._packer([p for p in pieces if p.points and not p.added], whole=True)
        for throw in throws:
            chosen = packer.best(self._besides(throw) + self._own_okeys * OWN_OKEY) or ()
            whole = sum(len(piece.laid) for piece in chosen) == self._turn.rules.rack_size
            if whole and self._replays(chosen) and not self._leaves_only_the_taken_tile(chosen):
                yield Choice(self._exchange, chosen, throw, self._targets()[0])

    def _replays(self, chosen: Pieces) -> bool:
        """Whether the okeys that must go back on the table do so, after the opening move."""
        late = (p.added if self._opens and p.points else p.tiles for p in chosen)
        return not self._owed or sum(okeys_in(tiles, self._okey) for tiles in late) >= self._owed

    def _leaves_only_the_taken_tile(self, chosen: Pieces) -> bool:
        """The referee refuses that, though the taken tile is about to win an okey to throw."""
        if not self._wins_late or self._turn.taken is None:
            return False
        gone = [placed.tile for piece in chosen if piece.points for placed in piece.laid]
        gone += [add.tile.tile for add in self._exchange.fourths]
        return self._turn.taken not in gone and len(gone) == len(self._turn.rack) - 1

    def _held_back(self) -> Iterator[Piece]:
        rules, okey = self._turn.rules, self._okey
        pieces = list(self._adds)
        for shape in self._shapes(LONGEST_RUN):
            pieces.append(to_lay(shape, okey, counts=False))
            pieces += self._early(in_stages(shape, okey, rules, counts=True))
        return (piece._replace(needs=piece.needs + HELD_BACK) for piece in pieces)

    @cached_property
    def _long_lays(self) -> list[Piece]:
        return list(self._lays(LONGEST_RUN))

    def _shapes(self, longest: int) -> Iterator[Shape]:
        turn = self._holding
        if why_no_laying(turn, pairs=False) is None:
            yield from set_shapes(turn.rack, turn.okey, turn.rules.run_12_13_1, longest)
        if why_no_laying(turn, pairs=True) is None:
            yield from pair_shapes(turn.rack, turn.okey)

    def _lays(self, longest: int) -> Iterator[Piece]:
        rules, okey = self._turn.rules, self._okey
        for shape in self._shapes(longest):
            counts = not self._opens or (shape.kind == "pair") == self._pairs
            if self._wins_late and shape.wild and counts:
                whole = to_lay(shape, okey)
                yield from self._early([whole, *in_stages(shape, okey, rules, counts=True)])
                counts = False
            if self._owed == 2 and len(shape.wild) == 2:
                # Each okey must be back on the table before the other is won.
                stages = in_stages(shape, okey, rules, counts=counts)
                yield from [piece for piece in stages if okeys_in(piece.laid, okey) == 1][:1]
            else:
                yield to_lay(shape, okey, counts=counts)

    def _early(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        for piece in pieces:
            if (okeys := okeys_in(piece.laid, self._okey)) <= self._own_okeys:
                yield piece._replace(needs=piece.needs + okeys * OWN_OKEY)
