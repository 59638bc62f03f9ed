"""Fixtures for the tests that open a browser."""

from contextlib import nullcontext

import pytest

from tools.support.one_file import in_one_file
from tools.support.phone import Phone, chromium
from tools.support.serving import serving


# Playwright keeps an event loop running on this thread, so it must be gone before other tests.
@pytest.fixture(scope="module")
def browser():
    with chromium(light=True) as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


@pytest.fixture
def file_by_file():
    """The test's phones are sent the page's modules and style sheets as they are shipped."""


@pytest.fixture
def phones(browser, request):
    """Makes phones, and fails the test if any of their pages reported an error."""
    made = []

    def make(*size, **options):
        made.append(Phone(browser, *size, **options))
        made[-1].dim()
        return made[-1]

    joins = {"file_by_file", "site"}.isdisjoint(request.fixturenames)
    with in_one_file() if joins else nullcontext():
        yield make
        for phone in made:
            phone.close()
    assert [error for phone in made for error in phone.errors] == []
