"""What a game at an online table means for the person who sat at it here.

The server's news does not say who made a seat's move, and a hand that went by while they were
away is known only by its result. So what they do is tallied as they do it.
"""

from dataclasses import dataclass, field, replace

from okey.digests import digest
from okey.engine import Finish, Lay, Move, Threw, Throw, View
from okey.play.seating import Seating
from okey.progress.results import Part, Result, begun_tries, earned
from okey.progress.stakes import Stakes


@dataclass(frozen=True, slots=True, kw_only=True)
class HandTally:
    own_turns: frozenset[int] = frozenset()
    """The turns that the person ended, each by how many the hand had had before it."""
    turns: int = 0
    """How many turns the seat was seen to have."""
    seen_to_end: bool = False
    finished: bool = False
    """Whether the last turn that they ended was with a finish."""
    opened_in: int | None = None
    """The turn in which they laid an opening."""
    opening: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    key: str
    hands: dict[int, HandTally] = field(default_factory=dict)
    """By number, from 1."""

    @property
    def is_begun(self) -> bool:
        return any(hand.own_turns for hand in self.hands.values())

    def after_seeing(self, view: View) -> "Tally":
        assert view.seat is not None
        turns = sum(isinstance(it, Threw) and it.seat == view.seat for it in view.history)
        turns += view.result is not None and view.result.finisher == view.seat
        hand = self._hand(view.hand_number)
        opening = view.openings[view.seat] if view.openings else None
        own = opening and not opening.pairs and opening.turn == hand.opened_in
        value = opening.value if opening and own else 0
        ended = view.result is not None
        return self._with(view, replace(hand, turns=turns, seen_to_end=ended, opening=value))

    def after_making(self, move: Move, view: View) -> "Tally":
        """The person has chosen this move in this position."""
        assert view.seat is not None
        hand, turn = self._hand(view.hand_number), view.turns_played
        if isinstance(move, Throw | Finish):
            finishes = isinstance(move, Finish) or len(view.rack) == 1
            hand = replace(hand, own_turns=hand.own_turns | {turn}, finished=finishes)
        elif isinstance(move, Lay) and not (view.openings and view.openings[view.seat]):
            hand = replace(hand, opened_in=turn)
        return self._with(view, hand)

    def part(self, view: View) -> Part:
        """A hand whose end was not seen is taken to have been as long as the others."""
        hands = [self._hand(number) for number in range(1, len(view.results) + 1)]
        lengths = [hand.turns for hand in hands if hand.seen_to_end] or [0]
        usual = max(1, sum(lengths) / len(lengths))
        turns = sum(hand.turns if hand.seen_to_end else max(hand.turns, usual) for hand in hands)
        own = sum(len(hand.own_turns) for hand in hands)
        ends = zip(hands, view.results, strict=True)
        return Part(
            turns=min(1, own / turns) if turns else 1,
            finishes=tuple(
                end for hand, end in ends if hand.finished and end.finisher == view.seat
            ),
            best_opening=max(hand.opening for hand in hands),
        )

    def stakes(self, view: View) -> Stakes:
        """Of a game that is over. A server uses a code again, so the last racks are in the id."""
        racks = [
            [sorted(tile.name for tile in rack) for rack in it.racks] for it in view.results[-1:]
        ]
        return Stakes(id=_digest(f"{self.key} {racks}"))

    def _hand(self, number: int) -> HandTally:
        return self.hands.get(number, HandTally())

    def _with(self, view: View, hand: HandTally) -> "Tally":
        return replace(self, hands={**self.hands, view.hand_number: hand})


def key_for(token: str, game: int) -> str:
    """The same on every return to a seat, in any copy, and new for a rematch. It is no secret."""
    return _digest(f"{token} {game}")


def online_results(tally: Tally, view: View, seating: Seating, full_table: bool) -> list[Result]:
    """The result of the one seat that has a profile, or none if they took no turn.

    `full_table` is whether each of the other people saw the game out.
    """
    assert view.seat is not None
    part, rules = tally.part(view), view.rules
    begun = begun_tries(rules, seating, tally.stakes(view)) if part.turns else []
    results = [earned(each, rules, view.scores, view.seat, part) for each in begun]
    return [replace(result, ranked=result.whole and full_table) for result in results]


def _digest(text: str) -> str:
    return digest(text)[:16]
