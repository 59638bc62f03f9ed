"""The log of an unexpected error. It stays on this computer."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from okey.storage.disk import fresh_name, remove
from okey.storage.order import newest_first, put_first
from okey.version import VERSION

MOST_LOGS = 20


def write_log(folder: Path, error: BaseException) -> Path | None:
    """Where it was written: among the game's files if possible, and None if nowhere."""
    heading = f"Pond Okey {VERSION}, Python {platform.python_version()}, {platform.platform()}\n\n"
    content = "".join([heading, *traceback.format_exception(error)])
    for place in (folder / "logs", None):
        with suppress(OSError):
            path = (place or Path(tempfile.gettempdir())) / f"pond-okey-{fresh_name()}.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            ours = [log for log in newest_first(path.parent, ".log") if log.match("pond-okey-*")]
            remove(*ours[MOST_LOGS - 1 :])
            path.write_text(content, encoding="utf-8", errors="backslashreplace")
            if place:
                put_first(path)
            return path
    return None
