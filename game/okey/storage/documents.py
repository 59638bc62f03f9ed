"""Small versioned JSON files, read as people really save them and within stated limits."""

import json
import re
import stat
from pathlib import Path
from typing import Any

from okey.errors import BadInput
from okey.formats.json_input import MOST_DEPTH, field
from okey.i18n import _
from okey.storage.disk import Newer, printable

MOST_BYTES = 65_536

Document = dict[str, Any]

_WORDS = re.compile(r"""("(?:[^"\\]|\\.)*+"?)|true|false|null""", re.IGNORECASE)


def read_bytes(path: Path, most: int) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise BadInput(_("it is not an ordinary file"))
    if status.st_size > most:
        raise BadInput(_("the file is larger than {most} KB").format(most=most // 1024))
    return path.read_bytes()


def read_document(path: Path, kind: str, version: int) -> Document:
    """The file's fields, with keys and text in lower case but for names and secrets."""
    content = read_bytes(path, MOST_BYTES)
    text = content.decode(json.detect_encoding(content), "replace")
    if not text.strip():
        raise BadInput(_("the file is empty"))
    try:
        # Only true, false and null are out of reach of _folded.
        value = json.loads(_WORDS.sub(lambda word: word[1] or word[0].lower(), text))
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        line = getattr(error, "lineno", 1)
        raise BadInput(_("line {line} is not valid JSON").format(line=line)) from None
    fields = _folded(value, MOST_DEPTH)
    if not isinstance(fields, dict) or fields.get("format") != kind:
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


def _folded(value: object, room: int) -> object:
    if isinstance(value, dict | list) and not room:
        raise _too_deep()
    if isinstance(value, list):
        return [_folded(item, room - 1) for item in value]
    if isinstance(value, dict):
        items = ((lowered(key), item) for key, item in value.items())
        return {
            key: printable(item)
            if key in ("name", "ticket") and isinstance(item, str)
            else _folded(item, room - 1)
            for key, item in items
        }
    return lowered(value) if isinstance(value, str) else value


def lowered(text: str) -> str:
    # A Turkish keyboard's İ and ı are not undone by lower().
    return printable(text).strip().replace("İ", "i").replace("ı", "i").lower()


def _too_deep() -> BadInput:
    return BadInput(_("brackets may be nested at most {most} deep").format(most=MOST_DEPTH))
