"""Small versioned JSON files, read as people really save them and within stated limits."""

import json
import stat
from pathlib import Path
from typing import Any

from okey.errors import BadInput
from okey.formats.json_input import NotAnObject, field, folded, parse_object, text_of
from okey.i18n import _
from okey.storage.disk import Newer

MOST_BYTES = 65_536

Document = dict[str, Any]


def checked_size(path: Path, most: int) -> int:
    """Raises BadInput unless it is an ordinary file of at most so many bytes."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise BadInput(_("it is not an ordinary file"))
    if status.st_size > most:
        raise BadInput(_("the file is larger than {most} KB").format(most=most // 1024))
    return status.st_size


def read_bytes(path: Path, most: int) -> bytes:
    checked_size(path, most)
    return path.read_bytes()


def read_document(path: Path, kind: str, version: int) -> Document:
    """The file's fields, with keys and text in lower case but for names and secrets."""
    text = text_of(read_bytes(path, MOST_BYTES))
    if not text.strip():
        raise BadInput(_("the file is empty"))
    try:
        fields = folded(parse_object(text, forgiving=True), keep=("name", "ticket", "server"))
    except NotAnObject as fault:
        if fault.error:
            line = getattr(fault.error, "lineno", 1)
            raise BadInput(_("line {line} is not valid JSON").format(line=line)) from None
        fields = {}
    if fields.get("format") != kind:
        raise BadInput(_('"format" must be "{format}"').format(format=kind))
    written_by = field(fields, "version", int)
    if written_by > version:
        raise Newer
    if written_by < 1:
        raise BadInput(_('"version" must be 1 or more'))
    return {name: value for name, value in fields.items() if name not in ("format", "version")}


def document_bytes(kind: str, version: int, fields: Document) -> bytes:
    """One field to a line, for people who open the file."""
    rows = (
        f"  {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in {"format": kind, "version": version, **fields}.items()
    )
    return ("{\n" + ",\n".join(rows) + "\n}\n").encode(errors="replace")
