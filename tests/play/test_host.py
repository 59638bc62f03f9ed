"""Taking a move back leaves the host, and its journal, as if the move had never been made."""

from random import Random

import pytest

from okey.engine import Rules
from okey.play.host import Host
from okey.play.record import Record, replay
from tools.support.positions import deal_with, move_from

RACK = "R10 R11 R12 R13 Y11 Y12 Y13 K10 K11 K12 K1 K2 K3 B1 B2 B3"
LAYS = ["lay R10 R11 R12 R13 | Y11 Y12 Y13 | K10 K11 K12", "lay K1 K2 K3", "lay B1 B2 B3"]


class Journal(list):
    drop_last = list.pop


def after(*moves):
    journal = Journal()
    host = Host(Record(Rules(game="101")), Random(0), journal)
    host.deal(deal_with(RACK, game="101"))
    for move in moves:
        host.play(0, move_from(move))
    return host


@pytest.mark.parametrize("resumed", [False, True])
def test_a_turn_s_lays_are_undone_one_by_one(resumed):
    host = after(*LAYS)
    if resumed:
        host = Host(host.record, Random(0), host.journal)
    for left in (2, 1, 0):
        assert host.can_undo(0) and not host.can_undo(1)
        host.take_back()
        assert host.state == after(*LAYS[:left]).state
        assert tuple(host.journal) == host.record.entries
    assert not host.can_undo(0)


def test_lays_can_be_undone_again_once_the_throw_is_taken_back():
    host = after(*LAYS[:2], "throw B1")
    assert not host.can_undo(0)
    host.take_back()
    assert host.state == after(*LAYS[:2]).state
    host.play(0, move_from(LAYS[2]))
    for _lay in range(2):
        host.take_back()
    assert host.state == replay(host.record) == after(LAYS[0]).state


def test_no_step_comes_twice_even_when_a_position_does():
    host = after(LAYS[0])
    steps = [host.step]
    host.take_back()
    steps.append(host.step)
    host.play(0, move_from(LAYS[0]))
    assert [*steps, host.step] == [2, 3, 4]
