"""The one reader of JSON: as people really save it, and within stated limits."""

import io
import json
import re
from collections.abc import Container, Iterator, Mapping
from functools import partial
from itertools import accumulate
from typing import Any, BinaryIO, TypeVar

import msgspec

from okey.engine import Tile, Tiles, parse_tile, parse_tiles
from okey.errors import BadInput, printable, quoted
from okey.i18n import N_, _

MOST_CHARACTERS = 65_536
MOST_DEPTH = 16

Fields = Mapping[str, Any]
T = TypeVar("T")

_STRING_OR_WORD = re.compile(r'("(?:[^"\\]|\\.)*+"?)|true|false|null', re.DOTALL | re.IGNORECASE)
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_WANTED: dict[type, str] = {
    int: N_('"{name}" must be a whole number, not {value}'),
    bool: N_('"{name}" must be true or false, not {value}'),
    str: N_('"{name}" must be text in double quotes, not {value}'),
    list: N_('"{name}" must be a list in square brackets, not {value}'),
    dict: N_('"{name}" must be an object in curly brackets, not {value}'),
}


class NotAnObject(BadInput):
    """`error` is the parser's, or None if the text is JSON of another kind."""

    def __init__(self, text: str, error: Exception | None = None) -> None:
        message = _("expected a JSON object in curly brackets, but found {text}")
        super().__init__(message.format(text=quoted(text)))
        self.error = error


def text_of(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def lines(stream: BinaryIO, most: int | None = None) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number from 1, as soon as it has arrived.

    A line past the limit comes cut short, but still too long for `decode_json`. More than
    `most` lines, blank ones included, are bad input.
    """
    raw: Any = stream
    buffer = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
    text = io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek(4)), "replace")
    pieces = iter(partial(text.readline, MOST_CHARACTERS + 1), "")
    try:
        for number, line in enumerate(pieces, 1):
            if most and number > most:
                raise BadInput(_("a file may have at most {most} lines").format(most=most))
            if len(line.removesuffix("\n")) > MOST_CHARACTERS:
                yield number, line
                next((rest for rest in pieces if rest.endswith("\n")), None)
            # Files that were joined together have a BOM at each seam.
            elif line := line.lstrip("\ufeff").strip():
                yield number, line
    finally:
        # A wrapper closes what it wraps, and the stream is the caller's.
        if not text.closed and text.detach() is not raw:
            buffer.detach()


def parse_object(
    data: str | bytes, most_depth: int = MOST_DEPTH, *, forgiving: bool = False
) -> dict[str, Any]:
    """The JSON object in the data, or raise BadInput. True and NULL count as true and null.

    `forgiving` lets NaN and half characters in, so that one bad value spares its neighbours.
    """
    text = data.lstrip("\ufeff") if isinstance(data, str) else text_of(data)
    # Counted before parsing, which recurses.
    depths = accumulate(filter(None, map(_NESTING.get, _STRING_OR_WORD.sub("", text))))
    if max(depths, default=0) > most_depth:
        raise BadInput(_("brackets may be nested at most {most} deep").format(most=most_depth))
    plain = _STRING_OR_WORD.sub(lambda found: found[1] or found[0].lower(), printable(text))
    try:
        value = (json.loads if forgiving else msgspec.json.decode)(plain)
    except (ValueError, msgspec.DecodeError) as error:
        raise NotAnObject(text, error) from None
    if not isinstance(value, dict):
        raise NotAnObject(text)
    return value


def decode_json(line: str) -> dict[str, Any]:
    """The line's JSON object, with its keys and text in lower case."""
    if len(line) > MOST_CHARACTERS:
        raise BadInput(_("a line may be at most {most} characters").format(most=MOST_CHARACTERS))
    try:
        return folded(parse_object(line))
    except NotAnObject as fault:
        if fault.error is None:
            raise
        detail = str(fault.error).removeprefix("JSON is malformed: ")
        message = _("expected one whole JSON object on the line, but found {text}: {detail}")
        raise BadInput(message.format(text=quoted(line), detail=detail)) from None


def fold(text: str) -> str:
    if text.isascii():
        return text.strip().lower()
    # A Turkish keyboard's İ and ı are not undone by lower().
    return printable(text).strip().replace("İ", "i").replace("ı", "i").lower()


def folded(fields: Fields, keep: Container[str] = ()) -> dict[str, Any]:
    """With each key folded, and each text but those whose keys are in `keep`."""

    def within(value: object, key: str = "") -> object:
        if isinstance(value, str):
            return printable(value) if key in keep else fold(value)
        if isinstance(value, list):
            return [within(item) for item in value]
        return folded(value, keep) if isinstance(value, dict) else value

    return {(key := fold(name)): within(value, key) for name, value in fields.items()}


def field(fields: Fields, name: str, kind: type[T]) -> T:
    """A field that must be there, as an int, bool, str, list or dict. "10" counts as 10."""
    if name not in fields:
        raise BadInput(_('"{name}" is missing').format(name=name))
    try:
        return msgspec.convert(fields[name], kind, strict=False)
    except msgspec.ValidationError:
        raise BadInput(_(_WANTED[kind]).format(name=name, value=_shown(fields[name]))) from None


def tile_field(fields: Fields, name: str) -> Tile:
    return parse_tile(field(fields, name, str))


def tiles_field(fields: Fields, name: str) -> Tiles:
    """A list of tiles, or one text with separators between them."""
    if isinstance(fields.get(name), str):
        return parse_tiles(fields[name])
    items = field(fields, name, list)
    return tuple(parse_tile(item if isinstance(item, str) else _json(item)) for item in items)


def _shown(value: object) -> str:
    return quoted(value if isinstance(value, str) else _json(value))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
