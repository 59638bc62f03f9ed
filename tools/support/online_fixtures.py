"""People at a test's tables, with or without sockets."""

from contextlib import ExitStack

import pytest


@pytest.fixture
def tidy():
    """Closes every client that the test makes, and then stops its servers."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def bare(tidy):
    def connect(server, **where):
        client = server.connect(**where)
        tidy.callback(client.close)
        return client

    return connect


@pytest.fixture
def back(bare):
    """Brings someone back to their seat, on a new connection."""

    def resume(server, before, **fields):
        client = bare(server)
        client.code, client.token = before.code, before.token
        welcome = client.arrive("resume", code=client.code, token=client.token, **fields)
        assert welcome["type"] == "welcome", welcome
        return client

    return resume


@pytest.fixture
def table(bare):
    """Seats people who speak the protocol by hand, and by default starts their game."""

    def seat(server, people=2, start=True, guide=True, **fields):
        clients = [bare(server) for _ in range(people)]
        welcomes = [clients[0].arrive("create", name="Ada", guide=guide, **fields)]
        code = welcomes[0]["code"]
        for client, name in zip(clients[1:], ("Bo", "Cem", "Dev"), strict=False):
            welcomes.append(client.arrive("join", code=code, name=name, guide=guide))
        for client, welcome in zip(clients, welcomes, strict=True):
            client.code, client.token = code, welcome["token"]
        if start:
            assert clients[0].ask("start") is None
        return clients

    return seat
