"""What the gallery's tours share."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from okey.bots.levels import bot_for
from okey.engine import view_for
from okey.play.host import Host
from okey.play.record import Record
from tools.support.driver import Driver

Opener = Callable[..., Driver]
Tour = Callable[[Opener], Iterator[str]]
MIDDLE_GAME = "R4 R5 R6 Y9 B9 K9 K11 B7 K13 Y2 Y3 F B12 R1"


@cache
def played_on(record: Record, moves: int, seed: int = 1) -> Record:
    """The record after bots have made this many more moves, dealing as they go."""
    host = Host(record, Random(seed))
    for _ in range(moves):
        if host.state.over:
            break
        if not host.state.in_play:
            host.deal()
        assert host.state.hand is not None
        seat = host.state.hand.turn
        host.play(seat, bot_for("medium")(view_for(host.state, seat)))
    return host.record
