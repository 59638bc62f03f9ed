import pytest

from tools.support.in_memory import in_memory
from tools.support.online_fixtures import back, bare, table, tidy  # noqa: F401
from tools.support.serving import on_disk


@pytest.fixture
def serve(tidy):  # noqa: F811
    """A test that looks at what is stored gives a folder."""

    def start(folder=None, **changes):
        return tidy.enter_context(on_disk(folder, **changes) if folder else in_memory(**changes))

    return start
