import pytest

from okey.tutor import tutor


@pytest.fixture
def quick_help(monkeypatch):
    """For a learner who only copies the hand, and would wait long for it at every try."""
    monkeypatch.setattr(tutor, "SECONDS_BEFORE_HELP", 1)
