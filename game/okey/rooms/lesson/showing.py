"""What Hops says and shows, as a message."""

from collections.abc import Hashable, Iterable

from msgspec import Struct

from okey.engine import Rules, parse_tiles
from okey.i18n import _
from okey.play.lessons import Card, Lesson
from okey.play.okey_places import Place
from okey.play.pointing import LINE_UP
from okey.play.rack import Piece, Rack, Slot
from okey.play.teaching import Teaching
from okey.rooms.lesson.desk import FarDesk
from okey.rooms.server_messages import Message
from okey.rooms.teaching import Cluster, pictured
from okey.rooms.wire import Fields, names
from okey.tutor import cues, offers
from okey.tutor.desk import Sound
from okey.tutor.sitting import Sitting

_BUTTONS = {"next", LINE_UP, *offers.SORTS, *offers.MOVES}
_RENAMED = {"side": "counter"}


class Hand(Struct):
    thing: Fields
    drop: Fields | None
    by_presses: bool


class Tutor(Message, frozen=True, kw_only=True):
    step: int = 0
    lesson: str
    title: str
    place: str
    steps: int
    tries: int
    done: int
    deed: str | None
    alone: bool
    words: str
    speak: bool
    sound: Sound | None = None
    picture: list[Cluster]
    card: Fields | None
    rows: list[str]
    spots: list[Fields]
    arrow: bool
    together: list[list[Fields]]
    hand: Hand | None
    hidden: list[str]
    put_off: list[str]
    lit: list[Fields] | None
    auto_sort: bool
    next: bool
    step_back: bool
    finished: bool
    over: bool


def shown(lesson: Lesson, sitting: Sitting, desk: FarDesk, place: str, at_start: bool) -> Tutor:
    tutor, view, rack = sitting.tutor, desk.view, desk.rack
    step, deed = (None, None) if view.result else (tutor.step, tutor.deed)
    teaching = Teaching("") if view.result or desk.teaching is None else desk.teaching
    hand = None
    if step and desk.waiting and tutor.helping:
        thing, drop = cues.acted_out(step, teaching, desk.speaking)
        if thing is not None:
            hand = Hand(_spot(thing, rack), _spot(drop, rack) if drop else None, step.by_presses)
    lit = offers.lit(deed, sitting.alone, view)
    return Tutor(
        lesson=lesson.name,
        title=_(lesson.title),
        place=place,
        steps=len(lesson.steps),
        tries=len(lesson.alone.steps) if lesson.alone else 0,
        done=sitting.steps_done,
        deed=deed,
        alone=sitting.alone,
        words=teaching.words,
        speak=not teaching.said_before,
        picture=pictured(teaching.picture),
        card=_card(step.card, view.rules) if step and step.card else None,
        rows=desk.rows,
        spots=_spots(teaching.spots, rack),
        arrow=teaching.arrow and bool(teaching.spots),
        together=[_spots(block, rack) for block in teaching.together],
        hand=hand,
        hidden=sorted(map(_button, offers.hidden(deed))),
        put_off=sorted(name for name in offers.MOVES if not offers.is_due(name, deed)),
        lit=None if lit is None else _spots(lit, rack),
        auto_sort=sitting.position.is_real_hand,
        next=not sitting.over and (deed == "listen" or view.result is not None),
        step_back=not at_start,
        finished=sitting.finished,
        over=sitting.over,
    )


def _card(card: Card, rules: Rules) -> Fields:
    if card.sets:
        return {
            "sets": [names(parse_tiles(tiles)) for tiles in card.sets],
            "last": card.last or None,
        }
    scores = {"before": card.before, "after": card.after}
    return {**scores, "ends_game": card.ends_game, "winner": card.winner(rules)}


def _spots(spots: Iterable[Hashable], rack: Rack) -> list[Fields]:
    return [
        _spot(spot, rack) for spot in spots if not isinstance(spot, Piece) or rack.slot_of(spot)
    ]


def _spot(spot: Hashable, rack: Rack) -> Fields:
    match spot:
        case Piece(tile) if slot := rack.slot_of(spot):
            return {"kind": "tile", "tile": tile.name, **slot._asdict()}
        case Slot():
            return {"kind": "slot", **spot._asdict()}
        case Place(at, low):
            return {"kind": "set", "set": at, "low": low}
        case ("pile", seat):
            return {"kind": "pile", "seat": seat}
        case ("set", at):
            return {"kind": "set", "set": at}
        case str() if spot in _BUTTONS:
            return {"kind": "button", "name": _button(spot)}
    return {"kind": _RENAMED.get(str(spot), spot)}


def _button(name: str) -> str:
    return name.replace(" ", "_")
