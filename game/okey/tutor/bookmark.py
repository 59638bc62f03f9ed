"""A learner's place in a lesson, as a short text that they keep and hand back.

It holds only their own moves and racks. The other seats are played again from it, so it has no
hidden tile, and nobody can learn one by trying moves for them.
"""

import base64
import zlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, Any

import msgspec

from okey.engine import Move, Refused, View, okey_for, parse_tile, view_for
from okey.errors import BadInput
from okey.formats.notation import move_fields, parse_move
from okey.i18n import _
from okey.play.host import Host
from okey.play.lessons import Lesson
from okey.play.objections import objection
from okey.play.rack import Rack
from okey.play.record import Played
from okey.tutor.classmates import LEARNER, bot_at
from okey.tutor.fitting import rack_from
from okey.tutor.trail import Place, Trail

VERSION = 1
MOST_LETTERS = 2400
_MOST_UNPACKED = 40_000
_MOST_MOVES = 200
_Count = Annotated[int, msgspec.Meta(ge=0)]


class _Stop(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    part: _Count
    step: _Count
    moves: list[dict[str, Any]]
    """The learner's, since the last stop in this part."""
    rows: list[str]


class _Bookmark(msgspec.Struct, forbid_unknown_fields=True):
    edition: int
    stops: Annotated[list[_Stop], msgspec.Meta(min_length=1, max_length=_MOST_MOVES)]
    """The places that can be stepped back to, and last the present one."""
    helped: bool
    """Whether Hops has begun to help with this step of the try."""


def written(trail: Trail, now: Place, helped: bool) -> str:
    """If the whole trail is too long, the oldest places can no longer be stepped back to."""
    asked = trail.asked
    while True:
        stops = list(_stops(trail.lesson, [*asked, now]))
        packed = zlib.compress(msgspec.json.encode(_Bookmark(trail.edition, stops, helped)))
        text = f"{VERSION}.{base64.urlsafe_b64encode(packed).decode()}"
        if len(text) <= MOST_LETTERS or not asked:
            return text
        asked = asked[1 + len(asked) // 4 :]


def opened(lesson: Lesson, text: str) -> tuple[Trail, Place, bool]:
    """What it was `written` from. Raises BadInput, with words for the learner."""
    trail = Trail(lesson)
    version, _dot, packed = text.partition(".")
    if version.isdecimal() and len(version) < 4 and int(version) > VERSION:
        raise BadInput(_("A newer version kept your place, so this lesson starts again."))
    try:
        if version != str(VERSION):
            raise ValueError("no version")
        unpacked = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed), _MOST_UNPACKED)
        bookmark = msgspec.json.decode(unpacked, type=_Bookmark)
        if bookmark.edition == trail.edition:
            return trail, _followed(trail, bookmark.stops), bookmark.helped
    except (ValueError, zlib.error, RecursionError, msgspec.MsgspecError, BadInput, Refused):
        raise BadInput(_("Your place could not be read, so this lesson starts again.")) from None
    raise BadInput(_("This lesson has changed, so it starts again."))


def _stops(lesson: Lesson, places: Sequence[Place]) -> Iterator[_Stop]:
    told = [1 + len(part.before) for part in lesson.parts]
    okeys = [okey_for(parse_tile(part.indicator)) for part in lesson.parts]
    for place in places:
        entries = place.record.entries
        since, told[place.part] = entries[told[place.part] :], len(entries)
        moves = [e.move for e in since if isinstance(e, Played) and e.seat == LEARNER]
        fields = [move_fields(move, okeys[place.part]) for move in moves]
        yield _Stop(place.part, place.step, fields, list(place.rows))


def _followed(trail: Trail, stops: list[_Stop]) -> Place:
    """The last stop. The others are marked on the trail."""
    if sum(len(stop.moves) for stop in stops) > _MOST_MOVES:
        raise ValueError("too many moves")
    lesson = trail.lesson
    walk = _Walk(lesson, 0)
    for count, stop in enumerate(stops, 1):
        if stop.part == walk.part + 1 < len(lesson.parts):
            trail.begin(stop.part)
            walk = _Walk(lesson, stop.part)
        place = walk.to(stop)
        if count < len(stops):
            trail.mark(place)
    return place


class _Walk:
    """Through one position, by moves that its tutor would have allowed, or raises."""

    def __init__(self, lesson: Lesson, part: int) -> None:
        self.part, self._position = part, lesson.parts[part]
        self._host, self._at = Host(self._position.record(), Random()), 0

    def to(self, stop: _Stop) -> Place:
        self._let_the_others_play()
        for fields in stop.moves:
            self._play(parse_move(fields, self._view.okey))
        self._pass_on(stop.step)
        rack = rack_from(stop.rows)
        if rack is None or (stop.part, stop.step) != (self.part, self._at):
            raise ValueError("no such place")
        rows = tuple(rack.holding(self._view.rack).rows())
        return Place(self.part, self._at, self._host.record, rows)

    @property
    def _view(self) -> View:
        return view_for(self._host.state, LEARNER)

    def _play(self, move: Move) -> None:
        steps = self._position.steps
        self._pass_on(len(steps))
        # How the rack stood then is not known. An empty one is never the stricter.
        if self._at == len(steps) or objection(steps[self._at], move, self._view, Rack.empty()):
            raise ValueError("no such move")
        self._host.play(LEARNER, move)
        self._at += steps[self._at].is_done_by(move, self._view)
        self._let_the_others_play()

    def _pass_on(self, furthest: int) -> None:
        for step in self._position.steps[self._at : furthest]:
            if step.asks_for_a_move:
                break
            self._at += 1

    def _let_the_others_play(self) -> None:
        while not (view := self._view).result and view.turn != LEARNER:
            bot = bot_at(self._position, view.turn)
            self._host.play(view.turn, bot(view_for(self._host.state, view.turn)))
