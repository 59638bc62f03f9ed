"""What a bot did in a person's place, to be told to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from okey.engine import (
    Added,
    Drew,
    Event,
    GaveBack,
    HandEnded,
    Laid,
    Showed,
    Swapped,
    Threw,
    Took,
    View,
)
from okey.engine.okey101.penalties import penalties_in
from okey.i18n import _, ngettext
from okey.words import tile_name


@dataclass(slots=True)
class Missed:
    seat: int
    away: bool
    """Otherwise it was their time that ran out."""
    turns: int = 0
    turn: tuple[int, int] | None = None
    """The hand and the turn that `events` belong to."""
    events: list[Event] = field(default_factory=list)
    told: bool = False

    def add(self, before: View, events: Sequence[Event]) -> None:
        if (turn := (before.hand_number, before.turns_played)) != self.turn:
            self.turn, self.turns, self.events = turn, self.turns + 1, []
        self.events += events
        self.told = False

    def words(self, hand: int) -> str:
        """The tiles of an earlier hand are of no use to them, and are left out."""
        if self.turns > 1:
            opening = ngettext(
                "While you were away, a bot played {count} turn for you.",
                "While you were away, a bot played {count} turns for you.",
                self.turns,
            ).format(count=self.turns)
        elif self.away:
            opening = _("While you were away, a bot played for you.")
        else:
            opening = _("Your time ran out, so a bot played your turn.")
        if self.turn is None or self.turn[0] != hand:
            return opening
        last = [_("The last turn:")] * (self.turns > 1)
        deeds = dict.fromkeys(filter(None, map(self._deed, self.events)))
        return " ".join((opening, *last, *deeds, *self._cost()))

    def _deed(self, event: Event) -> str:
        match event:
            case Drew(tile=tile) if tile is not None:
                return _("It drew the {tile}.").format(tile=tile_name(tile))
            case Took(tile=tile):
                return _("It took the {tile}.").format(tile=tile_name(tile))
            case GaveBack(tile=tile):
                return _("It gave the {tile} back.").format(tile=tile_name(tile))
            case Showed():
                return _("It showed the indicator.")
            case Laid(opening=True):
                return _("It opened.")
            case Laid() | Added():
                return _("It put more tiles on the table.")
            case Swapped():
                return _("It won an okey.")
            case Threw(tile=tile):
                return _("It threw the {tile}.").format(tile=tile_name(tile))
            case HandEnded(result=result) if result.finisher == self.seat:
                return _("It finished the hand.")
        return ""

    def _cost(self) -> Iterator[str]:
        own = (each.points for each in penalties_in(self.events) if each.seat == self.seat)
        if cost := sum(points for points in own if points > 0):
            yield _("You pay a penalty of {points}.").format(points=cost)
