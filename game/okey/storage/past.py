"""Games that are over, or were given up. The latest are kept."""

import glob
from contextlib import suppress
from pathlib import Path

from okey.storage.disk import Disk, newest_first, remove
from okey.storage.locks import Lock
from okey.storage.table_file import table_path

MOST_PAST_GAMES = 200


def retire(disk: Disk, path: Path, lock: Lock) -> None:
    """Move a save among the past games, and let go of its lock for good."""
    past = disk.folder / "past"
    try:
        past.mkdir(exist_ok=True)
        # The oldest go first, so that the game which arrives is never one of them.
        for old in newest_first(past)[MOST_PAST_GAMES - 1 :]:
            remove(old, table_path(old))
        with suppress(FileNotFoundError):
            path.replace(past / path.name)
            table_path(path).replace(table_path(past / path.name))
    except OSError as error:
        disk.cannot_write(error)
        lock.release()
    else:
        lock.release()
        remove(lock.path, *path.parent.glob(f"{glob.escape(path.stem)}.*.tmp"))
