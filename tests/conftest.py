import gc
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

from okey import i18n

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.option.loadscopereorder = False


def pytest_collection_modifyitems(items):
    """xdist goes by size alone, which leaves one core to end the browser's few, slow tests."""
    sizes = Counter(item.path for item in items)
    items.sort(key=lambda item: (item.path.parent.name not in ("site", "web"), -sizes[item.path]))


def pytest_collection_finish():
    """The collector would search all that has been imported, and the bots' tables, too often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart, as pytest reads the whole of its own folder to number each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test reads or writes the user's own saves."""
    folder = Path(tempfile.mkdtemp(prefix="Gökçe'nin evi", dir=homes))
    monkeypatch.setenv("OKEY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the language of this computer, or of the test before."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    i18n.set_language("en")


@pytest.fixture(autouse=True)
def no_speech(monkeypatch):
    """Not even a game that a test starts as a program speaks through this computer."""
    monkeypatch.setenv("OKEY_SPEECH", "off")


@pytest.fixture(autouse=True)
def decoded_once(monkeypatch):
    from tools.support import decoded

    monkeypatch.setattr("pygame.image.load_sized_svg", decoded.picture)
    monkeypatch.setattr("pygame.mixer.Sound", decoded.sound)


@pytest.fixture
def games():
    """Opens the real game, and closes it after the test."""
    from tools.support.driver import Games

    opener = Games()
    yield opener
    opener.close()
