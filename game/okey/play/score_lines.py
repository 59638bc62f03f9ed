"""The lines of the score sheet. With the starting scores they add up to the scores, at any time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from okey.engine import Penalty, Rules, View
from okey.engine.okey101.penalties import by_seat
from okey.engine.scoring import added
from okey.i18n import _
from okey.play import penalty_words

Points = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Line:
    hand: int
    """Counted from 1. The start is 0."""
    kind: Literal["start", "in_play", "ending"]
    words: str
    points: Points
    """For each seat."""


def lines(view: View) -> list[Line]:
    """Oldest first: each hand's penalties or show, and then its ending."""
    scores = view.rules.starting_scores
    start = _("Head start") if view.rules.head_start else _("To start with")
    found = [Line(0, "start", start, scores)] if any(scores) else []
    for hand, result in enumerate(view.results, 1):
        before_ending = _less(result.scores, result.changes)
        found += _in_play(view.rules, hand, result.penalties, _less(before_ending, scores))
        words = _("End of hand {number}").format(number=hand)
        found.append(Line(hand, "ending", words, result.changes))
        scores = result.scores
    if view.result is None:
        found += _in_play(view.rules, view.hand_number, view.penalties, _less(view.scores, scores))
    return found


def hand_points(view: View, hand: int) -> Points:
    """All that this hand, counted from 1, has done to each score."""
    scores = [view.rules.starting_scores, *(result.scores for result in view.results), view.scores]
    return _less(scores[hand], scores[hand - 1])


def sides(rules: Rules, first: int | None = None) -> list[tuple[int, ...]]:
    """The seats with partners together, in the order of play from the first."""
    seats = [((first or 0) + step) % rules.players for step in range(rules.players)]
    if not rules.teams:
        return [(seat,) for seat in seats]
    return [tuple(seats[::2]), tuple(seats[1::2])]


def _in_play(
    rules: Rules, hand: int, penalties: Sequence[Penalty], whole: Points
) -> Iterator[Line]:
    for penalty in penalties:
        yield Line(hand, "in_play", penalty_words.label(penalty), by_seat(rules, [penalty]))
    # A host of release 1.0.0 does not list a past hand's penalties.
    if any(rest := _less(whole, by_seat(rules, penalties))):
        words = _("Costly throws") if rules.variant.lays_sets else _("Indicator shown")
        yield Line(hand, "in_play", words, rest)


def _less(points: Sequence[int], part: Sequence[int]) -> Points:
    return added(points, [-each for each in part])
