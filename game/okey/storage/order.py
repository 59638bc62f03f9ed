"""Which of a folder's files came last. It is written down, since a clock can be set back."""

from contextlib import suppress
from pathlib import Path

from okey.errors import BadInput
from okey.formats.json_input import fold
from okey.storage.disk import Newer, replace
from okey.storage.documents import Document, document_bytes, read_document
from okey.storage.locks import TIMEOUT, Lock

FORMAT = "okey-order"
VERSION = 1


def newest_first(folder: Path, suffix: str = ".jsonl") -> list[Path]:
    """Files that are not listed have come since the list was written, and go by their times."""
    listed = None
    with suppress(OSError, Newer):
        listed = _lists(folder).get(folder.name)
    names = listed if isinstance(listed, list) else []
    places = {str(name): place for place, name in enumerate(names)}
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            # macOS leaves a hidden "._" twin beside each file on other systems' disks.
            if path.suffix == suffix and not path.name.startswith("."):
                with suppress(OSError):
                    if path.is_file():
                        found.append((-places.get(_name(path), -1), path.stat().st_mtime_ns, path))
    return [path for *_rank, path in sorted(found, reverse=True)]


def put_first(*paths: Path) -> None:
    """Files of one folder and kind. If this fails they are only unlisted, or keep their places."""
    folder, suffix = paths[0].parent, paths[0].suffix
    lock = Lock(_file(folder).with_suffix(".lock"))
    with suppress(OSError, Newer):
        try:
            lock.take(TIMEOUT)
            others = (other for other in newest_first(folder, suffix) if other not in paths)
            lists = {**_lists(folder), folder.name: [_name(each) for each in (*paths, *others)]}
            replace(_file(folder), document_bytes(FORMAT, VERSION, lists))
        finally:
            lock.release()


def _file(folder: Path) -> Path:
    return folder.with_name("order.json")


def _lists(folder: Path) -> Document:
    try:
        return read_document(_file(folder), FORMAT, VERSION)
    except (FileNotFoundError, BadInput):
        return {}


def _name(path: Path) -> str:
    return fold(path.stem)
