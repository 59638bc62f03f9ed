import pytest

from tools.support.guests import company_for
from tools.support.relay import Relay
from tools.support.serving import serving


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path) as server:
        yield server


@pytest.fixture
def company(games, served):
    with company_for(games.open()) as guests:
        yield guests


@pytest.fixture
def line(served):
    with Relay(served.url) as relay:
        yield relay
