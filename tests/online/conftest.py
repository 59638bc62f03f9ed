import pytest

from tests.net.serving import serving
from tests.online.guests import company_for


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path) as server:
        yield server


@pytest.fixture
def company(games, served):
    with company_for(games.open()) as guests:
        yield guests
