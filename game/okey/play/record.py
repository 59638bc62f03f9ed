"""The record of a game: its rules, then each deal and move, as one JSON object a line."""

import io
import json
import os
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

from okey import words
from okey.engine import (
    Deal,
    Event,
    Move,
    Refused,
    Rules,
    State,
    Tile,
    apply,
    end_early,
    new_game,
    okey_for,
    start_hand,
)
from okey.errors import BadInput, quoted
from okey.formats.json_input import Fields, decode_json, field, lines
from okey.formats.notation import fields_of, move_fields, parse_deal, parse_move, parse_rules
from okey.i18n import _
from okey.steps import finished

__all__ = [
    "BadRecord",
    "Entry",
    "NewerRecord",
    "Played",
    "Record",
    "Step",
    "entry_line",
    "header_line",
    "parse_move",
    "parse_record",
    "parse_rules",
    "read_record",
    "record_text",
    "replay",
    "steps",
    "write_record",
]

FORMAT = "okey-record"
VERSION = 1
MOST_MEGABYTES = 32
MOST_LINES = 500_000


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    move: Move


Entry = Deal | Played


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    entries: tuple[Entry, ...] = ()
    ended_early: bool = False
    """Whether the players ended the game after the last entry, and crowned the leader."""


class Step(NamedTuple):
    before: State
    entry: Entry
    after: State
    events: tuple[Event, ...]


class BadRecord(BadInput):
    """`line` counts from 1, and is None when the file cannot be read at all."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        where = _("line {line}: {cause}")
        super().__init__(cause if line is None else where.format(line=line, cause=cause))
        self.line = line


class NewerRecord(BadRecord):
    """The record is not damaged: a later version of the game wrote it."""


def header_line(rules: Rules, *, ended_early: bool = False) -> str:
    """A record's first line, with its newline."""
    header = {"format": FORMAT, "version": VERSION, "rules": fields_of(rules)}
    # An older game passes over a key that it does not know, but would refuse a new kind of line.
    return json.dumps(header | {"ended_early": True} if ended_early else header) + "\n"


def entry_line(entry: Entry, okey: Tile | None = None) -> str:
    """The line to append for a deal or a move, with its newline. Give the okey if it is known."""
    if isinstance(entry, Deal):
        return json.dumps({"deal": fields_of(entry)}) + "\n"
    return json.dumps({"seat": entry.seat, **move_fields(entry.move, okey)}) + "\n"


def record_text(record: Record) -> str:
    text, okey = header_line(record.rules, ended_early=record.ended_early), None
    for entry in record.entries:
        okey = okey_for(entry.indicator) if isinstance(entry, Deal) else okey
        text += entry_line(entry, okey)
    return text


def write_record(path: str | os.PathLike[str], record: Record) -> None:
    """Replace the file in one step, so that a failed write leaves the old one whole."""
    draft = Path(path).with_name(f".{os.urandom(16).hex()}.tmp")
    try:
        draft.write_bytes(record_text(record).encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def steps(record: Record) -> Iterator[Step]:
    """Play the record through. Raises Refused or BadInput at an entry that cannot be played."""
    state = new_game(record.rules)
    for entry in record.entries:
        yield (step := _step(state, entry))
        state = step.after


class _Played(NamedTuple):
    record: Record
    ends: dict[int, State]
    last: State


_played: deque[_Played] = deque(maxlen=1)
"""Closing a game asks about the same record several times, and a long one takes a few frames."""


def playing_through(record: Record) -> Generator[None, None, _Played]:
    """A move at a time. Afterwards `replay` and `hand_ends` answer at once for this record."""
    if known := next((it for it in tuple(_played) if it.record is record), None):
        return known
    ends, state = {}, new_game(record.rules)
    for at, step in enumerate(steps(record)):
        if not (state := step.after).in_play:
            ends[at] = state
        yield
    _played.append(played := _Played(record, ends, state))
    return played


def hand_ends(record: Record) -> dict[int, State]:
    """The game after each hand, by the place of the entry that ended it."""
    return dict(finished(playing_through(record)).ends)


def replay(record: Record) -> State:
    """The game as it stands at the record's end."""
    state = finished(playing_through(record)).last
    return end_early(state) if record.ended_early and not state.over else state


def read_record(path: str | os.PathLike[str], *, forgive_torn_end: bool = False) -> Record:
    """Read a record and verify every deal and move in it, or raise BadRecord.

    `forgive_torn_end` drops a last line that is not whole JSON, as a killed game may leave.
    """
    try:
        with Path(path).open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > MOST_MEGABYTES * 2**20:
                raise BadRecord(_("a record may be at most {most} MB").format(most=MOST_MEGABYTES))
            return _read(_objects(stream, forgive_torn_end))
    except BadRecord:
        raise
    except BadInput as error:
        raise BadRecord(str(error)) from None
    except OSError as error:
        message = _("cannot read {path}: {cause}")
        raise BadRecord(message.format(path=quoted(path, 240), cause=error.strerror)) from None


def parse_record(text: str) -> Record:
    """Like `read_record`, for a record that is not in a file."""
    return _read(_objects(io.BytesIO(text.encode(errors="replace")), forgive_torn_end=False))


def verifying(
    content: bytes, *, forgive_torn_end: bool = False
) -> Generator[None, None, tuple[Record, State]]:
    """Like `read_record`, with a step for each entry. It returns the state at the end too."""
    return _reading(_objects(io.BytesIO(content), forgive_torn_end))


def _objects(stream: BinaryIO, forgive_torn_end: bool) -> Iterator[tuple[int, Fields]]:
    numbered = lines(stream, MOST_LINES)
    for count, (number, line) in enumerate(numbered):
        try:
            yield number, decode_json(line)
        except BadInput as error:
            if not (forgive_torn_end and count and next(numbered, None) is None):
                raise BadRecord(str(error), number) from None


def _read(objects: Iterator[tuple[int, Fields]]) -> Record:
    return finished(_reading(objects))[0]


def _reading(objects: Iterator[tuple[int, Fields]]) -> Generator[None, None, tuple[Record, State]]:
    first = next(objects, None)
    if first is None:
        raise BadRecord(_("the record is empty"), 1)
    header = _header(*first)
    state = new_game(header.rules)
    entries = []
    for number, fields in objects:
        try:
            entries.append(_entry(fields, state))
            state = _step(state, entries[-1]).after
        except BadInput as error:
            raise BadRecord(str(error), number) from None
        except Refused as refused:
            raise BadRecord(_why(entries[-1], words.refusal(refused.reason)), number) from None
        yield
    early = header.ended_early and not state.over
    return Record(state.rules, tuple(entries), early), end_early(state) if early else state


def _header(number: int, fields: Fields) -> Record:
    try:
        if fields.get("format") != FORMAT:
            message = _('this is not an Okey record, whose first line has "format": "{format}"')
            raise BadInput(message.format(format=FORMAT))
        version = field(fields, "version", int)
        if version < 1:
            raise BadInput(_('"version" must be 1 or more'))
        if version <= VERSION:
            rules = parse_rules({} if fields.get("rules") is None else field(fields, "rules", dict))
            early = fields.get("ended_early") is not None and field(fields, "ended_early", bool)
            return Record(rules, ended_early=early)
    except BadInput as error:
        raise BadRecord(str(error), number) from None
    message = _("the record is version {version}, and this game reads up to {most}: update it")
    raise NewerRecord(message.format(version=version, most=VERSION), number)


def _entry(fields: Fields, state: State) -> Entry:
    rules = state.rules
    if fields.get("deal") is not None:
        return parse_deal(field(fields, "deal", dict))
    if "move" not in fields:
        raise BadInput(_('each line after the first needs a "deal" or a "move"'))
    seat = field(fields, "seat", int)
    if not 0 <= seat < rules.players:
        raise BadInput(_('"seat" must be from 0 to {last}').format(last=rules.players - 1))
    return Played(seat, parse_move(fields, None if state.hand is None else state.hand.okey))


def _step(state: State, entry: Entry) -> Step:
    if isinstance(entry, Deal):
        return Step(state, entry, *start_hand(state, entry))
    return Step(state, entry, *apply(state, entry.seat, entry.move))


def _why(entry: Entry, reason: str) -> str:
    if isinstance(entry, Deal):
        return _("the deal is refused. {reason}").format(reason=reason)
    fields = move_fields(entry.move)
    move = " ".join(fields[name] for name in ("move", "tile") if name in fields)
    message = _('seat {seat} cannot play "{move}". {reason}')
    return message.format(seat=entry.seat, move=move, reason=reason)
