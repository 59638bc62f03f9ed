"""Looking back over a record, through one seat's eyes."""

from okey.coach.moments import Turn
from okey.engine import Deal, view_for
from okey.play.record import Record, steps


def last_hand_turns(record: Record, seat: int) -> tuple[Turn, ...]:
    """The seat's moves in the last hand that was played to its end, if there is one."""
    finished: list[Turn] = []
    turns: list[Turn] = []
    for before, entry, after, _events in steps(record):
        if isinstance(entry, Deal):
            turns = []
        elif entry.seat == seat:
            turns.append(Turn(view_for(before, seat), entry.move))
        if not after.in_play:
            finished = turns
    return tuple(finished)
