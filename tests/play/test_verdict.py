"""What the result says of how a hand ended."""

from random import Random

from okey.engine import Draw, Rules, Throw, view_for
from okey.play.host import Host
from okey.play.verdict import reason
from tools.support.phone_positions import OPENING, played


def test_a_hand_of_101_that_nobody_finished_says_that_the_stock_ran_out():
    host = Host(played(OPENING, rules=Rules(game="101")), Random(1))
    while not (view := view_for(host.state, host.state.hand.turn)).result:
        host.play(view.turn, Draw() if view.must_draw else Throw(view.rack[0]))
    assert reason(view, "ABCD", 0) == "The stock ran out, so everyone counts what they hold."
