import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Çağrı'nın [oyun] klasörü"


@pytest.fixture
def failing_disk():
    """Within it every write fails. Permissions would not do, since they do not stop root."""

    @contextmanager
    def failing(code=errno.EROFS):
        def refuse(*arguments, **options):
            raise OSError(code, os.strerror(code))

        def open_to_read(path, mode="r", *rest, real=Path.open, **options):
            return real(path, mode, *rest, **options) if mode in ("r", "rb") else refuse()

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "open", open_to_read)
            for name in ("mkdir", "replace", "unlink"):
                patch.setattr(Path, name, refuse)
            yield

    return failing
