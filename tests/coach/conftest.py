from functools import cache

import pytest

from okey.coach.classic import advice

REMEMBERED = {name: cache(getattr(advice, name)) for name in ("reasoned_fetch", "reasoned_throw")}


@pytest.fixture
def reasoned_once(monkeypatch):
    """The tests of real hands ask about the same positions, and each about one many times."""
    for name, reason in REMEMBERED.items():
        monkeypatch.setattr(advice, name, reason)
