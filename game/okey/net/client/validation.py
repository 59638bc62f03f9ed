"""A host is a stranger's program: what it sends is checked before a scene draws it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from okey.engine import Added, Event, HandResult, Laid, Rules, Swapped, Tile, View
from okey.engine.okey101.penalties import penalties_in
from okey.engine.table_sets import tiles_of

_SEATS = ("seat", "starter", "turn", "finisher", "shown_by", "owner", "by")
_BY_SEAT = ("rack_sizes", "piles", "scores", "racks", "changes")
_POINTS = ("points", "penalty", "base", "multiplier", "total")
_MOST_POINTS = 10**7


def check_update(events: Sequence[Event], view: View, rules: Rules, seat: int | None) -> None:
    """Raises ValueError unless these could belong to this seat, in a game with these rules."""
    players, most = rules.players, rules.rack_size + 1
    require((view.rules, view.seat) == (rules, seat), "it is another table's view")
    require(bool(view.history), "the hand was never dealt")
    require(len(view.openings) in (0, players), "the openings do not match the seats")
    openings = filter(None, view.openings)
    require(all(abs(one.value) < _MOST_POINTS for one in openings), "an opening is too large")
    for part in (view, *view.sets, *view.results, view.result, *(events or view.history)):
        _check_seats(part, players)
    require(all(0 <= size <= most for size in view.rack_sizes), "a rack is too large")
    require(len(view.rack) == (0 if seat is None else view.rack_sizes[seat]), "it is not the rack")
    require(0 <= view.stock <= 2 * len(Tile), "the stock is too large")
    require(all(2 <= len(laid.tiles) <= 14 for laid in view.sets), "a set has the wrong length")
    _check_copies(chain(view.rack, *view.piles, tiles_of(view.sets), [view.indicator]))
    if "take" in view.can:
        require(seat is not None and bool(view.piles[rules.before(seat)]), "nothing can be taken")
    if not rules.variant.lays_sets:
        require(not penalties_in(events or view.history), "classic has no penalties")
    for event in events:
        if isinstance(event, Added | Swapped):
            require(0 <= event.set < len(view.sets), "there is no such set")
            require(0 <= event.at < len(view.sets[event.set].tiles), "there is no such position")
        elif isinstance(event, Laid):
            require(0 <= event.first <= len(view.sets) - len(event.sets), "there is no such set")


def require(valid: bool, fault: str) -> None:
    if not valid:
        raise ValueError(fault)


def _check_seats(part: object, players: int) -> None:
    seats = [*(getattr(part, name, None) for name in _SEATS), *getattr(part, "winners", ())]
    require(all(seat is None or 0 <= seat < players for seat in seats), "there is no such seat")
    rows = (getattr(part, name) for name in _BY_SEAT if hasattr(part, name))
    require(all(len(row) == players for row in rows), "a list does not match the seats")
    points = [*getattr(part, "scores", ()), *getattr(part, "changes", ())]
    points += [getattr(part, name, 0) for name in _POINTS]
    require(all(abs(one) < _MOST_POINTS for one in points), "a score is too large")
    if isinstance(part, HandResult):
        require(len(part.charges) in (0, players), "the charges do not match the seats")
        for inner in (*part.penalties, *part.charges):
            _check_seats(inner, players)
        _check_copies(chain(*part.racks))
        _check_copies(chain(*part.sets))


def _check_copies(tiles: Iterable[Tile]) -> None:
    require(max(Counter(tiles).values(), default=0) <= 2, "a tile has a third copy")
