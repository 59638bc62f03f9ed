from contextlib import ExitStack

import pytest

from okey.net import Client
from tools.support.clients import Bare
from tools.support.serving import serving


@pytest.fixture
def tidy(monkeypatch):
    """Hangs up every client that the test makes, and then stops its servers."""
    with ExitStack() as stack:
        make = Client.__init__

        def noted(client, *given):
            make(client, *given)
            stack.callback(client._connection.close)

        monkeypatch.setattr(Client, "__init__", noted)
        yield stack


@pytest.fixture
def serve(tidy, tmp_path):
    return lambda folder=tmp_path, **options: tidy.enter_context(serving(folder, **options))


@pytest.fixture
def bare(tidy):
    def connect(server, **headers):
        client = Bare(server.url, **headers)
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
