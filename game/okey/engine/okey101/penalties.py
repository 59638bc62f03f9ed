"""What is scored in the middle of a hand of Okey 101. It is all read from public events."""

from collections.abc import Iterable, Iterator, Sequence

from okey.engine.events import Added, Event, Laid, Penalty, Swapped, Threw
from okey.engine.okey101.table_moves import Turn
from okey.engine.rules import Rules
from okey.engine.table_sets import Opening, Placed, TableSet
from okey.engine.tiles import Tile, plays_as

LOST_OKEY = 101
BIG_OPENING = -101
BIG_OPENING_PAIRS = 7
FEED_TIMES = 10
FEED_TIMES_FOR_PAIRS = 20


def penalty_of(event: Event) -> Penalty | None:
    if isinstance(event, Threw) and event.penalty:
        return Penalty(event.seat, event.penalty, event.why or "fits", event.seat, event.tile)
    return event if isinstance(event, Penalty) else None


def penalties_in(events: Iterable[Event]) -> tuple[Penalty, ...]:
    return tuple(filter(None, map(penalty_of, events)))


def by_seat(rules: Rules, penalties: Sequence[Penalty]) -> tuple[int, ...]:
    seats = range(rules.players)
    return tuple(sum(p.points for p in penalties if p.seat == seat) for seat in seats)


def feed_points(rules: Rules, face: Tile, *, pairs: bool) -> int:
    """What its thrower pays when a tile that plays as this face is taken to open."""
    return face.number * (FEED_TIMES_FOR_PAIRS if pairs else FEED_TIMES) * rules.feed_penalty


def is_big(rules: Rules, opening: Opening) -> bool:
    if rules.big_opening is None:
        return False
    return opening.value >= (BIG_OPENING_PAIRS if opening.pairs else rules.big_opening)


def who_put(sets: Sequence[TableSet], history: Sequence[Event], index: int, at: int) -> int:
    """The seat that put the okey at this position of this set on the table."""
    for event in reversed(history):
        if isinstance(event, Added) and event.set == index:
            if event.at == at:
                return event.seat
            at -= event.at < at
    return sets[index].owner


def caused(
    before: Turn, after: Turn, history: Sequence[Event], events: Sequence[Event]
) -> Iterator[Penalty]:
    """What one table move costs or earns. `history` is what came before its `events`."""
    rules, seat, opening = before.rules, before.seat, after.opening
    assert opening is not None
    if before.opening is None and is_big(rules, opening):
        yield Penalty(seat, BIG_OPENING, "big_opening", seat)
    used = before.taken if after.taken is None else None
    if rules.feed_penalty and used is not None and opening.turn == before.turns_played:
        face = _played_as(used, before.okey, events)
        points = feed_points(rules, face, pairs=opening.pairs)
        yield Penalty(rules.before(seat), points, "feed", seat, face)
    if rules.lost_okey_penalty and isinstance(swap := events[0], Swapped):
        loser = who_put(before.sets, history, swap.set, swap.at)
        if loser not in rules.side(seat):
            yield Penalty(loser, LOST_OKEY, "lost_okey", seat, swap.tile)


def _played_as(tile: Tile, okey: Tile, events: Sequence[Event]) -> Tile:
    """Of two okeys that go down together, the taker may call the higher one the taken one."""
    if tile is not okey:
        return plays_as(tile, okey)
    placed: list[Placed] = [event.tile for event in events if isinstance(event, Added)]
    placed += [p for e in events if isinstance(e, Laid) for laid in e.sets for p in laid.tiles]
    return max((p.face for p in placed if p.tile is okey), key=lambda face: face.number)
