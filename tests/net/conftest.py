import pytest

from okey.net import Client
from tools.support.online_fixtures import back, bare, table, tidy  # noqa: F401
from tools.support.serving import on_disk, serving


@pytest.fixture(autouse=True)
def closed_clients(tidy, monkeypatch):  # noqa: F811
    make = Client.__init__

    def noted(client, *given):
        make(client, *given)
        tidy.callback(client._connection.close)

    monkeypatch.setattr(Client, "__init__", noted)


@pytest.fixture
def serve(tidy, tmp_path):  # noqa: F811
    return lambda folder=tmp_path, **options: tidy.enter_context(serving(folder, **options))


@pytest.fixture
def serve_locally(tidy, tmp_path):  # noqa: F811
    """With no socket."""
    return lambda **changes: tidy.enter_context(on_disk(tmp_path, **changes))
