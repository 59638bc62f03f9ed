"""Games in which nobody ever finishes, so that each hand is as long as a hand can be."""

from random import Random

from okey.engine import Draw, Throw
from okey.play.host import Host
from okey.play.record import Record
from okey.steps import finished


def drawing_out(host, hands):
    """Yields after each entry: the hand as it was before a move, or None after a deal."""
    while len(host.state.results) < hands:
        hand = host.state.hand
        if hand is None or hand.result:
            host.deal()
            yield None
        else:
            host.play(hand.turn, Draw() if hand.must_draw else Throw(hand.racks[hand.turn][0]))
            yield hand


def drawn_out(rules, hands, seed):
    host = Host(Record(rules), Random(seed))
    finished(drawing_out(host, hands))
    return host.record
