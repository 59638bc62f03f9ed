"""Looking back over a record, through one seat's eyes."""

from okey.coach.moments import Turn
from okey.engine import Deal, View, view_for
from okey.play.record import Record, steps


def last_hand(record: Record, seat: int) -> tuple[tuple[Turn, ...], View | None]:
    """The seat's moves in the last hand that was played to its end, and its view of that end."""
    finished: list[Turn] = []
    turns: list[Turn] = []
    ending = None
    for before, entry, after, _events in steps(record):
        if isinstance(entry, Deal):
            turns = []
        elif entry.seat == seat:
            turns.append(Turn(view_for(before, seat), entry.move))
        if not after.in_play:
            finished, ending = turns, view_for(after, seat)
    return tuple(finished), ending
