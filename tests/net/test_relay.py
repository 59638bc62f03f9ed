"""The relay that other tests use for a bad network does what it says."""

import socket
import time
from contextlib import ExitStack

import pytest

from tools.support.clients import Bare, until
from tools.support.relay import Relay
from tools.support.serving import serving


@pytest.fixture
def line():
    """A relay, whose `call` gives the two ends of a new connection through it."""
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        relay = stack.enter_context(Relay(f"http://127.0.0.1:{listener.getsockname()[1]}"))

        def call():
            near = stack.enter_context(socket.create_connection(("127.0.0.1", relay.port), 30))
            far = stack.enter_context(listener.accept()[0])
            far.settimeout(30)
            return near, far

        relay.call = call
        yield relay


def is_quiet(end):
    end.settimeout(0.1)
    try:
        end.recv(1, socket.MSG_PEEK)
    except TimeoutError:
        return True
    finally:
        end.settimeout(30)
    return False


def test_it_delays_each_way_and_keeps_the_order(line):
    near, far = line.call()
    line.round_trip, began = 0.2, time.monotonic()
    near.sendall(b"a")
    far.sendall(far.recv(1))
    far.sendall(b"b")
    far.close()
    assert b"".join(iter(lambda: near.recv(9), b"")) == b"ab"
    assert time.monotonic() - began >= 0.19


def test_offline_resets_both_ends_and_refuses_until_it_is_mended(line):
    ends = line.call()
    line.go_offline()
    for end in ends:
        with pytest.raises(ConnectionResetError):
            end.recv(1)
    with pytest.raises(ConnectionError), socket.create_connection(("127.0.0.1", line.port)) as end:
        end.recv(1)
    line.mend()
    near, far = line.call()
    near.sendall(b"a")
    assert (far.recv(1), line.attempts) == (b"a", 3)


@pytest.mark.parametrize("answers_only", [False, True])
def test_silence_holds_data_until_it_is_mended(line, answers_only):
    near, far = line.call()
    line.go_silent(answers_only=answers_only)
    near.sendall(b"a")
    far.sendall(b"b")
    assert far.recv(1, socket.MSG_PEEK) if answers_only else is_quiet(far)
    until(lambda: line.in_flight == 2 - answers_only)
    assert is_quiet(near)
    line.mend()
    assert (far.recv(1), near.recv(1), line.in_flight) == (b"a", b"b", 0)


def test_a_dead_connection_carries_not_even_a_close_but_a_new_one_works(line):
    near, far = line.call()
    line.go_dead()
    near.sendall(b"a")
    near.close()
    assert is_quiet(far)
    near, far = line.call()
    near.sendall(b"b")
    assert far.recv(1) == b"b"


def test_the_server_takes_a_relayed_page_for_its_own(tmp_path):
    with serving(tmp_path) as server, Relay(server.url) as line:
        client = Bare(line.url, Origin=line.url)
        assert client.arrive("create", rules={"game": "classic"})["type"] == "welcome"
        client.close()


def test_it_leads_nowhere_but_to_loopback():
    with pytest.raises(ValueError, match="leads only to a port of"):
        Relay("not an address")
