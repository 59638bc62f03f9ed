"""Looking back over a record, through one seat's eyes."""

from okey.coach.moments import Turn
from okey.coach.review import Review, review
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


def last_hand_reviewed(record: Record, seat: int) -> tuple[Review, View | None]:
    """Its review, and what the seat saw at its first move, or at the end if it made none."""
    turns, ending = last_hand(record, seat)
    return review(turns, ending), turns[0].view if turns else ending
