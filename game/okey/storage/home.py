"""Where the game keeps what it stores."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder(folder: str | os.PathLike[str] | None = None) -> Path:
    if named := folder or os.environ.get("OKEY_HOME"):
        # Unlike Path.expanduser, this does not raise when there is no such home.
        return Path(os.path.expanduser(named))  # noqa: PTH111
    try:
        return user_data_path("pond-okey", appauthor=False)
    except (RuntimeError, OSError, ValueError):
        # An account with no home folder, as in some containers and kiosks.
        return Path(".pond-okey")
