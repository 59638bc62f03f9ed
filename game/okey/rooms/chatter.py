"""The mascots' table talk, for a person who plays them alone at a client that holds no lines."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from okey.engine import Event, HandEnded, View, masked
from okey.i18n import _
from okey.play.dialogue import SMALL_TALK, Cue, Script
from okey.play.reactions import Act, Audience
from okey.rooms.seats import Seats
from okey.rooms.server_messages import Reply


class Reaction(Struct, omit_defaults=True):
    seat: int
    mood: str = ""
    words: str = ""
    small_talk: bool = False
    last_words: bool = False


class Poked(Reply, frozen=True):
    seat: int
    words: str


class Chatter:
    """For one game, in which no line is heard twice while another would do."""

    def __init__(self, seats: Seats) -> None:
        random = Random()
        self._mascots = {at: seat.mascot for at, seat in enumerate(seats) if seat.mascot}
        self._audience, self._script = Audience(self._mascots, random), Script(random)

    def reactions(self, events: Sequence[Event], public: View) -> list[Reaction]:
        return [each for event in events for each in self._to(masked(event, None), public)]

    def poked(self, seat: int) -> Poked | None:
        words = self._words(seat, Cue.POKED, always=True)
        return Poked(seat, words) if words else None

    def _to(self, event: Event, view: View) -> Iterator[Reaction]:
        for reaction in self._audience.reactions(event, view):
            if reaction.seat is None:
                continue
            if isinstance(reaction, Act):
                yield Reaction(reaction.seat, mood=reaction.mood)
            elif words := self._words(reaction.seat, reaction.cue):
                yield Reaction(reaction.seat, words=words, small_talk=reaction.cue in SMALL_TALK)
        if isinstance(event, HandEnded) and (finisher := event.result.finisher) is not None:
            people_won = any(seat not in self._mascots for seat in view.rules.side(finisher))
            for seat, cue in self._audience.last_words(view, people_won):
                yield Reaction(seat, words=self._words(seat, cue, always=True), last_words=True)

    def _words(self, seat: int, cue: Cue, always: bool = False) -> str:
        line = seat in self._mascots and self._script.line(self._mascots[seat], cue, always)
        return _(line) if line else ""
