"""A deal is sealed before its hand and opened after it, so that nobody can alter it in between."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from okey.engine import Drew, Event, GameEnded, HandEnded, Refused, View, view_for
from okey.errors import BadInput
from okey.formats.json_input import decode_json, field
from okey.formats.notation import parse_deal, parse_move
from okey.play.record import Entry, Played, Record, steps


@dataclass(frozen=True, slots=True)
class Opened:
    """A hand that has ended."""

    hand: int
    fair: bool
    """Whether its deal matches the seal, and leads to all that this seat saw."""
    record: Record | None
    """The hand alone, for review, if it is fair."""


def seal_of(salt: str, deal_line: str) -> str:
    return hashlib.sha256((salt + deal_line.rstrip("\n")).encode()).hexdigest()


def verified(seal: str, salt: str, text: str, last: View, seen: Sequence[View]) -> Opened:
    """Play the record through. `seen` holds the views that this seat was shown of the hand."""
    unfair = Opened(last.hand_number, False, None)
    lines = text.splitlines()
    # Each move makes at least one event, so a longer record is not worth playing through.
    if not 2 <= len(lines) <= len(last.history) + 1 or seal_of(salt, lines[1]) != seal:
        return unfair
    try:
        entries: list[Entry] = [parse_deal(field(decode_json(lines[1]), "deal", dict))]
        for fields in map(decode_json, lines[2:]):
            entries.append(Played(field(fields, "seat", int), parse_move(fields, last.okey)))
        fair = _leads_to(record := Record(last.rules, tuple(entries)), last, seen)
    except (BadInput, Refused):
        return unfair
    return Opened(last.hand_number, True, record) if fair else unfair


def _leads_to(record: Record, last: View, seen: Sequence[View]) -> bool:
    states = [step.after for step in steps(record)]
    end = view_for(states[-1], None)
    if _moves(end.history) != _moves(last.history) or last.result is None:
        return False
    if end.result is None or end.result.racks != last.result.racks:
        return False
    if last.seat is None:
        return True
    racks = {len(s.hand.history): s.hand.racks[last.seat] for s in states if s.hand}
    # Moves that were undone are not in the record, so racks are compared just after each draw.
    fresh = (v for v in seen if len(v.history) == 1 or isinstance(v.history[-1], Drew))
    return all(racks.get(len(view.history)) == view.rack for view in fresh)


def _moves(history: Sequence[Event]) -> list[Event]:
    """The endings hold scores, which a hand taken by itself does not have."""
    return [event for event in history if not isinstance(event, HandEnded | GameEnded)]
