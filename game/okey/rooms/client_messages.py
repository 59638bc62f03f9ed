"""What a client may send, and the one reader that every message passes through."""

from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from okey.engine.variants import Game
from okey.errors import BadInput, quoted
from okey.formats.json_input import fold, parse_object
from okey.i18n import _
from okey.mascots import MascotKey
from okey.play.pacing import Speed
from okey.play.rack import COLUMNS, TIERS
from okey.play.seating import Level
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import MOST_BYTES, MOST_CHAT, MOST_DEPTH, MOST_KEPT, MOST_SIGNAL, PROTOCOL
from okey.rooms.signals import Candidates, Description
from okey.rooms.talk import Kind
from okey.rooms.wire import Fields, tag_of

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=64)]
Blocks = Annotated[list[list[Word]], Meta(max_length=32)]


class Message(msgspec.Struct, tag=tag_of, frozen=True, kw_only=True):
    id: Count | None = None


class Arrival(Message, frozen=True, kw_only=True):
    version: int
    language: Word = "en"
    guide: bool = False
    knows: list[Word] = []
    name: Annotated[str, Meta(max_length=MOST_CHAT)] = ""
    avatar: Word = ""
    who: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    attempt: Word = ""


class Create(Arrival, frozen=True, kw_only=True):
    rules: Fields = {}
    clock: bool = False
    chat: bool = False
    voice: bool = False
    level: Level = "medium"
    seated: bool = True
    alone: bool = False


class Join(Arrival, frozen=True, kw_only=True):
    code: Word
    claim: Word | None = None


class Quick(Arrival, frozen=True, kw_only=True):
    rules: Fields = {}


class Watch(Arrival, frozen=True, kw_only=True):
    code: Word


class Resume(Arrival, frozen=True, kw_only=True):
    code: Word
    token: Word


class Shape(msgspec.Struct, frozen=True):
    tiers: Count = TIERS
    columns: Count = COLUMNS


class Lesson(Arrival, frozen=True, kw_only=True):
    lesson: Word
    shape: Shape = Shape()
    place: str | None = None


class Setup(Message, frozen=True):
    rules: Fields | None = None
    clock: bool | None = None
    chat: bool | None = None
    voice: bool | None = None


class Mascot(Message, frozen=True):
    seat: Count
    mascot: MascotKey | None = None
    level: Level | None = None


class SwapSeats(Message, frozen=True):
    seat: Count
    other: Count


class Remove(Message, frozen=True):
    seat: Count
    person: Word | None = None


class HandOver(Message, frozen=True):
    number: Count
    yes: bool


class Profile(Message, frozen=True):
    name: Annotated[str, Meta(max_length=MOST_CHAT)] | None = None
    avatar: Word | None = None


class Language(Message, frozen=True):
    language: Word


class Leaders(Message, frozen=True):
    game: Game
    level: Literal["easy", "medium", "hard", "people"] | None = None


class Move(Message, frozen=True):
    step: Count
    move: Fields


class Undo(Message, frozen=True):
    step: Count


class TakeBack(Message, frozen=True):
    step: Count


class Pace(Message, frozen=True):
    speed: Speed = "normal"
    take_back: bool = False


class Hurry(Message, frozen=True):
    step: Count


class Poke(Message, frozen=True):
    seat: Count


class AddAll(Message, frozen=True):
    step: Count


class Keep(Message, frozen=True):
    hand: Count
    text: Annotated[str, Meta(max_length=MOST_KEPT)]


class Sort(Message, frozen=True):
    by: Literal["runs", "groups", "pairs", "colours", "opening", "tidy"]
    blocks: Blocks = []


class Tally(Message, frozen=True):
    blocks: Blocks


class Say(Message, frozen=True):
    kind: Kind
    what: Annotated[str, Meta(max_length=MOST_CHAT)]
    to: Count | None = None


class Call(Message, frozen=True):
    joined: bool
    muted: bool = False


class Signal(Message, frozen=True):
    to: Count
    sdp: Description | None = None
    candidates: Candidates | None = None
    leg: Count | None = None


class Rack(Message, frozen=True):
    rows: Annotated[list[Annotated[str, Meta(max_length=MOST_KEPT)]], Meta(max_length=8)]
    sorted: Word | None = None


class Touch(Message, frozen=True):
    tile: Word


class Slip(Message, frozen=True):
    words: Annotated[str, Meta(min_length=1, max_length=MOST_KEPT)]


class GoOn(Message, frozen=True):
    done: Count


class Learner(Message, frozen=True):
    keys: bool = False
    speaking: bool = False
    paused: bool = False


class StepBack(Message, frozen=True): ...


class Start(Message, frozen=True): ...


class Next(Message, frozen=True): ...


class Rematch(Message, frozen=True):
    level: Level | None = None


class Record(Message, frozen=True): ...


class Leave(Message, frozen=True): ...


class Withdraw(Message, frozen=True): ...


class Close(Message, frozen=True): ...


class Readmit(Message, frozen=True): ...


class Teach(Message, frozen=True): ...


class Ping(Message, frozen=True): ...


KINDS = {
    tag_of(kind.__name__): kind
    for kind in (*Arrival.__subclasses__(), *Message.__subclasses__())
    if kind is not Arrival
}


def decoded(data: str | bytes, most: int = MOST_BYTES) -> Fields:
    """The JSON object in a frame, or raise BadInput."""
    raw = _bytes_of(data)
    if len(raw) > most:
        raise BadInput(_("a message may be at most {most} bytes").format(most=most))
    return parse_object(raw.decode("utf-8", "replace"), MOST_DEPTH)


def fields_in(data: str | bytes) -> Fields | None:
    """A frame's JSON object, unless it is too large for its type. If none, `decoded` says why."""
    with suppress(BadInput):
        fields = decoded(data, MOST_SIGNAL)
        if is_signal(fields) or len(_bytes_of(data)) <= MOST_BYTES:
            return fields
    return None


def is_signal(fields: Fields) -> bool:
    """Whether it calls itself one, however wrong the rest may be."""
    return _type_of(fields) == "signal"


def read(fields: Fields) -> Message:
    """Raises BadInput, or Denied for another version, whose messages may have any shape."""
    if fields.get("version", PROTOCOL) != PROTOCOL:
        raise Denied(Why.VERSION)
    name = _type_of(fields)
    if name not in KINDS:
        raise BadInput(_("there is no message {type}").format(type=quoted(name)))
    try:
        return msgspec.convert({**fields, "type": name}, KINDS[name])
    except msgspec.ValidationError as error:
        message = _("the {type} message is wrong: {detail}")
        raise BadInput(message.format(type=name, detail=str(error)[:200])) from None


def _bytes_of(data: str | bytes) -> bytes:
    return data.encode(errors="replace") if isinstance(data, str) else data


def _type_of(fields: Fields) -> str:
    return fold(str(fields.get("type")))
