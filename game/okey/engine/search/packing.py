"""An exact search for the best pieces that can be made together from a supply of tiles.

A supply is one integer with three bits for each thing in it: two for the count, and a guard
that shows a borrow when a piece is subtracted. Faces come first, number by number, which keeps
the remainders that the search meets few. Then come okeys, and then places on the table.
"""

from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from okey.engine.tiles import Tile, plays_as

UNITS = tuple(1 << 3 * (4 * (face % 13) + face // 13) for face in range(52))
"""One tile of each face."""
OKEY = 1 << 3 * 52
FIRST_PLACE = 1 << 3 * 53
TILES = FIRST_PLACE - 1
"""The part of a supply that is tiles."""

_IMPOSSIBLE = -(1 << 40)


def unit(tile: Tile, okey: Tile) -> int:
    return OKEY if tile is okey else UNITS[plays_as(tile, okey)]


def supply_of(tiles: Iterable[Tile], okey: Tile) -> int:
    return sum(unit(tile, okey) for tile in tiles)


class Piece(Protocol):
    @property
    def needs(self) -> int:
        """What it takes from the supply."""

    @property
    def points(self) -> int:
        """What it counts towards an opening."""

    @property
    def merit(self) -> int:
        """What the search makes the most of."""


P = TypeVar("P", bound=Piece)


class Packer(Generic[P]):
    """Answers for a supply or any part of it. With `whole`, no tile may be left over."""

    def __init__(self, pieces: Iterable[P], supply: int, *, whole: bool = False) -> None:
        self._whole = whole
        self._guards = 4 * ((1 << 3 * (supply.bit_length() // 3 + 56)) // 7)
        self._starting: dict[int, list[tuple[int, int, P]]] = {}
        self._counting: dict[int, dict[int, int]] = {}
        self._counted = TILES
        for piece in pieces:
            needs = piece.needs
            if self._fits(needs, supply):
                lowest = _lowest(needs)
                self._starting.setdefault(lowest, []).append((needs, piece.merit, piece))
                if piece.points > self._counting.setdefault(lowest, {}).get(needs, 0):
                    self._counting[lowest][needs] = piece.points
                    self._counted |= 3 * ((needs | needs >> 1) & self._guards >> 2)
        self._merits: dict[int, int] = {}
        self._most_points: dict[int, int] = {}
        self._reaching: dict[tuple[int, int], tuple[int, tuple[P, ...]]] = {}

    def best(self, supply: int, points: int = 0, using: int = 0) -> tuple[P, ...] | None:
        """The pieces of most merit that have so many points and use that unit, if any do."""
        if not using:
            merit, pieces = self._reach(supply, points)
        else:
            merit, pieces = _IMPOSSIBLE, ()
            for starting in self._starting.values():
                for needs, own, piece in starting:
                    if needs & 3 * using and self._fits(needs, supply):
                        more, others = self._reach(supply - needs, points - piece.points)
                        if own + more > merit:
                            merit, pieces = own + more, (piece, *others)
        return pieces if merit > _IMPOSSIBLE // 2 else None

    def _fits(self, needs: int, supply: int) -> bool:
        return (supply | self._guards) - needs & self._guards == self._guards and needs <= supply

    def _merit(self, supply: int) -> int:
        """The lowest tile is either left over, or in one of the pieces that start with it."""
        if not supply & TILES:
            return 0
        merits, guards = self._merits, self._guards
        lowest = _lowest(supply)
        best = _IMPOSSIBLE if self._whole else merits.get(supply - lowest)
        if best is None:
            best = self._merit(supply - lowest)
        guarded = supply | guards
        for needs, merit, _piece in self._starting.get(lowest, ()):
            if guarded - needs & guards == guards:
                rest = merits.get(supply - needs)
                if rest is None:
                    rest = self._merit(supply - needs)
                if merit + rest > best:
                    best = merit + rest
        merits[supply] = best
        return best

    def _choices(self, supply: int) -> list[tuple[int, int, int, tuple[P, ...]]]:
        """What can be done with the lowest tile: the rest, the merit, the points, the piece."""
        lowest = _lowest(supply)
        choices: list[tuple[int, int, int, tuple[P, ...]]] = [
            (supply - needs, merit, piece.points, (piece,))
            for needs, merit, piece in self._starting.get(lowest, ())
            if self._fits(needs, supply)
        ]
        return choices if self._whole else [*choices, (supply - lowest, 0, 0, ())]

    def _known_merit(self, supply: int) -> int:
        return self._merits[supply] if supply in self._merits else self._merit(supply)

    def _points(self, supply: int) -> int:
        """The most points, for a supply without the places that only pointless pieces need."""
        if not supply & TILES:
            return 0
        best = self._most_points.get(supply)
        if best is None:
            guards, lowest = self._guards, _lowest(supply)
            best = self._points(supply - lowest)
            for needs, points in self._counting.get(lowest, {}).items():
                if (supply | guards) - needs & guards == guards:
                    best = max(best, points + self._points(supply - needs))
            self._most_points[supply] = best
        return best

    def _unbound(self, supply: int) -> tuple[P, ...]:
        pieces: tuple[P, ...] = ()
        while supply & TILES:
            supply, _merit, _points, piece = max(
                self._choices(supply), key=lambda choice: choice[1] + self._known_merit(choice[0])
            )
            pieces += piece
        return pieces

    def _reach(self, supply: int, points: int) -> tuple[int, tuple[P, ...]]:
        key = supply, max(points, 0)
        if key not in self._reaching:
            self._reaching[key] = self._search(*key)
        return self._reaching[key]

    def _search(self, supply: int, points: int) -> tuple[int, tuple[P, ...]]:
        if points and self._points(supply & self._counted) < points:
            return _IMPOSSIBLE, ()
        bound = self._known_merit(supply)
        if bound < _IMPOSSIBLE // 2:
            return _IMPOSSIBLE, ()
        pieces = self._unbound(supply)
        if sum(piece.points for piece in pieces) >= points:
            return bound, pieces
        best = _IMPOSSIBLE
        for rest, merit, own, piece in self._choices(supply):
            if merit + self._known_merit(rest) > best:
                more, others = self._reach(rest, points - own)
                if merit + more > best:
                    best, pieces = merit + more, piece + others
        return best, pieces


def _lowest(supply: int) -> int:
    return 1 << ((supply & -supply).bit_length() - 1) // 3 * 3
