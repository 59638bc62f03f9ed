import pytest

from tools.support.browser_fixtures import browser, phones, server  # noqa: F401
from tools.support.site import built, hosting


@pytest.fixture
def site():
    """This checkout's site, served from a sub-path."""
    with hosting(built()) as host:
        yield host
