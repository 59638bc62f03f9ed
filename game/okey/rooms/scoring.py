"""Penalties, the score sheet and the verdict, worded for a client that holds no rules."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from okey.engine import Dealt, Event, HandEnded, Penalty, Showed, View
from okey.engine.okey101.penalties import penalties_in
from okey.engine.scoring import places
from okey.play import penalty_words, score_lines, verdict
from okey.rooms.server_messages import Update


class Told(Struct):
    seat: int
    points: int
    tile: str | None
    label: str
    words: str


class ScoreSheet(Struct):
    sides: list[tuple[int, ...]]
    lines: list[score_lines.Line]


class Verdict(Struct):
    headline: str
    reason: str
    sums: list[str]
    places: tuple[int, ...]
    endings: list[str]
    penalties: list[Told]
    points: tuple[int, ...]


def explained(update: Update, view: View, events: Sequence[Event], who: Sequence[str]) -> Update:
    if penalties := penalties_in(events):
        update = replace(update, penalties=[_told(each, view, who) for each in penalties])
    if penalties or not events or any(isinstance(e, Dealt | Showed | HandEnded) for e in events):
        sheet = ScoreSheet(score_lines.sides(view.rules, view.seat), score_lines.lines(view))
        update = replace(update, score_sheet=sheet)
    return replace(update, verdict=verdict_of(view, who)) if view.result else update


def verdict_of(view: View, who: Sequence[str]) -> Verdict:
    assert view.result is not None
    return Verdict(
        headline=verdict.headline(view, who, view.seat),
        reason=verdict.reason(view, who, view.seat),
        sums=verdict.sums(view.result),
        places=places(view.rules, view.scores),
        endings=[verdict.ending(charge) for charge in view.result.charges],
        penalties=[_told(each, view, who) for each in view.result.penalties],
        points=score_lines.hand_points(view, view.hand_number),
    )


def _told(penalty: Penalty, view: View, who: Sequence[str]) -> Told:
    return Told(
        seat=penalty.seat,
        points=penalty.points,
        tile=None if penalty.tile is None else penalty.tile.name,
        label=penalty_words.label(penalty),
        words=penalty_words.sentence(penalty, who, view.seat),
    )
