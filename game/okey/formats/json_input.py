"""JSON Lines as people really save them, read a line at a time and within stated limits."""

import codecs
import io
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO, TypeVar

import msgspec

from okey.engine import Tile, Tiles, parse_tile, parse_tiles
from okey.errors import BadInput, quoted
from okey.i18n import N_, _

MOST_CHARACTERS = 65_536
MOST_DEPTH = 16

Fields = Mapping[str, Any]
T = TypeVar("T")

_WANTED: dict[type, str] = {
    int: N_('"{name}" must be a whole number, not {value}'),
    bool: N_('"{name}" must be true or false, not {value}'),
    str: N_('"{name}" must be text in double quotes, not {value}'),
    list: N_('"{name}" must be a list in square brackets, not {value}'),
    dict: N_('"{name}" must be an object in curly brackets, not {value}'),
}


def lines(stream: BinaryIO, most: int | None = None) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number from 1, as soon as it has arrived.

    A line past the limit comes cut short, but still too long for `decode_json`. More than
    `most` lines, blank ones included, are bad input.
    """
    number, line, skipping = 1, "", False
    for piece, ends_line in _pieces(stream):
        if not skipping:
            line += piece
            if len(line) > MOST_CHARACTERS:
                skipping = True
                yield number, line[: MOST_CHARACTERS + 1]
            # Files that were joined together have a BOM at each seam.
            elif ends_line and (text := line.lstrip("\ufeff").strip()):
                yield number, text
        if ends_line:
            number, line, skipping = number + 1, "", False
            if most and number > most + 2:
                raise BadInput(_("a file may have at most {most} lines").format(most=most))


def _pieces(stream: BinaryIO) -> Iterator[tuple[str, bool]]:
    """The stream's text in bounded pieces, and whether each ends a line."""
    # read1 returns what a pipe holds now, where read would wait for a full buffer.
    read = getattr(stream, "read1", stream.read)
    chunk = read(io.DEFAULT_BUFFER_SIZE)
    characters = codecs.getincrementaldecoder(_encoding(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while chunk:
        *whole, rest = decoder.decode(chunk).split("\n")
        yield from ((piece, True) for piece in whole)
        yield rest, False
        chunk = read(io.DEFAULT_BUFFER_SIZE)
    yield decoder.decode(b"", final=True), True


def _encoding(start: bytes) -> str:
    """UTF-16 gives itself away by its BOM, or by the zero half of the first character."""
    if start[:1] == b"\xfe" or start[:1] == b"\0":
        return "utf-16-be"
    if start[:1] == b"\xff" or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"


def decode_json(line: str) -> dict[str, Any]:
    """The line's JSON object, with its keys and text in lower case."""
    if len(line) > MOST_CHARACTERS:
        raise BadInput(_("a line may be at most {most} characters").format(most=MOST_CHARACTERS))
    too_deep = _("brackets may be nested at most {most} deep")
    try:
        # Caps Lock on a Turkish keyboard turns i into İ, which lower() does not undo.
        value = msgspec.json.decode(line.replace("İ", "i").lower().encode(errors="replace"))
    except RecursionError:
        raise BadInput(too_deep.format(most=MOST_DEPTH)) from None
    except msgspec.DecodeError as error:
        detail = str(error).removeprefix("JSON is malformed: ")
        message = _("expected one whole JSON object on the line, but found {text}: {detail}")
        raise BadInput(message.format(text=quoted(line), detail=detail)) from None
    if _depth(value) > MOST_DEPTH:
        raise BadInput(too_deep.format(most=MOST_DEPTH))
    if not isinstance(value, dict):
        message = _("expected a JSON object in curly brackets, but found {text}")
        raise BadInput(message.format(text=quoted(line)))
    return value


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while nests := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    return depth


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
