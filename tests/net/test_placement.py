"""A busy server keeps its threads to one core, and gives the cores back when it is quiet."""

import os
import sys
import threading
from contextlib import closing

import pytest

from okey.net.server.placement import Placement
from okey.play.workers import Workers

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="it needs Linux, and cores"
)


@pytest.fixture
def server():
    """Gives the placement, and what tells the cores of a disk's thread, the bots and the hints."""
    stop = threading.Event()
    disk = threading.Thread(target=stop.wait)
    disk.start()
    with closing(Workers(1)) as bots, closing(Workers(1)) as hints:

        def cores():
            own = os.sched_getaffinity(0)
            assert os.sched_getaffinity(disk.native_id) == own
            return own, *(each.submit(os.sched_getaffinity, 0).result(30) for each in (bots, hints))

        yield (placement := Placement(bots, hints)), cores
        placement.suit(0)
    stop.set()
    disk.join()


@pytest.mark.parametrize("started", [True, False], ids=["running workers", "later workers"])
def test_the_cores_are_shared_out_only_while_it_is_busy(server, started):
    (placement, cores), every = server, os.sched_getaffinity(0)
    if started:
        placement.suit(0.15)
        assert cores() == (every, every, every)
    for share in (0.5, 0.5, 0.15):
        placement.suit(share)
        own, bots, hints = cores()
        assert (len(own), bots, hints) == (1, every, every - own)
    placement.suit(0.05)
    assert cores() == (every, every, every)


def test_a_sandbox_that_refuses_is_no_fault(server, monkeypatch):
    def refuse(*_given):
        raise PermissionError

    (placement, cores), every = server, os.sched_getaffinity(0)
    monkeypatch.setattr(os, "sched_setaffinity", refuse)
    placement.suit(0.5)
    assert cores() == (every, every, every)
