"""A partnered hand under the café's penalties, in which most kinds of penalty are paid."""

from random import Random

from okey.engine import CAFE_PENALTIES, Rules
from okey.play.host import Host
from okey.play.record import Record
from tools.support.driver import dealt
from tools.support.positions import move_from

_RACKS = (
    "R10 R11 R12 R13 Y10 Y11 B7 Y13 B10 B11 B12 B13 K3 K4 K5 Y1 Y2 Y3 R1 R2 R3 K13",
    "K11 K12 R8 Y8 K8 B8 R9 Y9 K9 B9 Y12 K6",
    "B7",
    "K1",
)
ONE_ROUND = (
    "lay R10 R11 R12 R13 | Y10 Y11 B7 Y13 | B10 B11 B12 B13 | K3 K4 K5",
    "throw K13",
    *("take", "lay K11 K12 K13 | R8 Y8 K8 B8 | R9 Y9 K9 B9", "swap 1 Y12", "throw K6"),
    *("draw", "throw B7"),
    *("draw", "throw K1"),
)
"""Seat 0 opens big, feeds seat 1 and loses an okey. Seats 1 and 2 make costly throws."""
THE_FINISH = ("draw", "lay Y1 Y2 Y3 | R1 R2 R3", "throw B1")


def costly_hand(*moves: str) -> Record:
    rules = Rules(game="101", teams=True, hands=3, **CAFE_PENALTIES)
    host = Host(dealt(*_RACKS, stock="Y5 R5 B1", rules=rules), Random(0))
    for move in moves:
        assert host.state.hand is not None
        host.play(host.state.hand.turn, move_from(move))
    return host.record
