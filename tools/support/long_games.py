"""Games in which nobody ever finishes, so that each hand is as long as a hand can be."""

from random import Random

from okey.engine import Draw, Throw
from okey.play.host import Host
from okey.play.record import Record


def drawn_out(rules, hands, seed):
    host = Host(Record(rules), Random(seed))
    while len(host.state.results) < hands:
        hand = host.state.hand
        if hand is None or hand.result:
            host.deal()
        else:
            host.play(hand.turn, Draw() if hand.must_draw else Throw(hand.racks[hand.turn][0]))
    return host.record
