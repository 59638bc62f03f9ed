"""Hands that every Python must play alike. Pyodide runs this too, so it imports only the game."""

import time
from random import Random

from okey.bots.levels import LEVELS, TASTES, bot_for
from okey.engine import view_for
from okey.formats.notation import parse_rules
from okey.i18n import languages, speaking
from okey.play.host import Host
from okey.play.record import Record, entry_line
from okey.rooms.server_messages import write
from okey.rooms.teaching import advice


def play(rules, seed, most_moves=None):
    """One hand, with each level at the table and Teach me asked at each of the first seat's moves.

    Returns the `lines` of the record with the advice among them, and each thinker's `seconds`.
    """
    host = Host(Record(parse_rules(rules)), Random(seed))
    host.deal()
    lines = [entry_line(host.record.entries[0])]
    seconds = {thinker: [] for thinker in (*LEVELS, "coach")}
    spoken = languages()

    def timed(thinker, work, view):
        began = time.perf_counter()
        result = work(view)
        seconds[thinker].append(time.perf_counter() - began)
        return result

    while host.state.in_play and host.step - 1 != most_moves:
        seat = view_for(host.state, None).turn
        view, level = view_for(host.state, seat), LEVELS[(seed + seat) % len(LEVELS)]
        if seat == 0:
            with speaking(spoken[host.step % len(spoken)]):
                lines.append(write(timed("coach", advice, view)))
        taste = TASTES[(seed // len(LEVELS) + seat) % len(TASTES)]
        host.play(seat, timed(level, bot_for(level, taste), view))
        lines.append(entry_line(host.last_played, view.okey))
    return {"lines": lines, "seconds": seconds, "moves": host.step - 1}
