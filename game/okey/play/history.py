"""Looking back over a record, through one seat's eyes."""

from okey.coach.moments import Turn
from okey.engine import Deal, apply, new_game, start_hand, view_for
from okey.play.record import Record


def last_hand_turns(record: Record, seat: int) -> tuple[Turn, ...]:
    """The seat's moves in the last hand that was played to its end, if there is one."""
    state = new_game(record.rules)
    finished: list[Turn] = []
    turns: list[Turn] = []
    for entry in record.entries:
        if isinstance(entry, Deal):
            state, turns = start_hand(state, entry)[0], []
            continue
        if entry.seat == seat:
            turns.append(Turn(view_for(state, seat), entry.move))
        state = apply(state, entry.seat, entry.move)[0]
        if not state.in_play:
            finished = turns
    return tuple(finished)
