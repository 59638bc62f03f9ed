"""What a finished game means for each person who played it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from okey.engine import Finish, HandResult, Rules, State, Throw
from okey.engine.scoring import places
from okey.engine.variants import Game
from okey.play.record import Played, Record, hand_ends, replay
from okey.play.seating import Level, Seating
from okey.progress.stakes import Stakes

Rivals = Literal["easy", "medium", "hard", "people"]
_SHORT_PEARLS = (35, 20, 10, 5)
_LONG_PEARLS = (60, 35, 20, 10)
_SHORT_POINTS = 10
_ENOUGH_TURNS = 0.5
"""Whoever took this share of their seat's turns has played the game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """One person's share of one game."""

    id: str
    profile: str
    game: Game
    rivals: Rivals
    teams: bool
    place: int
    pearls: int
    plain: int = 0
    """How many hands they finished in no special way. The next three can overlap."""
    with_okey: int = 0
    with_pairs: int = 0
    in_one_turn: int = 0
    best_opening: int = 0
    pad: int = 0
    day: str = ""
    turns: int = 0
    """The turns in which they finished a daily deal, or 0 if they did not."""
    ranked: bool = True
    """False after a head start, a change of seats or an early end: it is for no leaderboard."""
    whole: bool = True
    """False if it ended early or a mascot took most of their turns: it is no win, and no loss."""

    @property
    def finished_a_hand(self) -> bool:
        return any((self.plain, self.with_okey, self.with_pairs, self.in_one_turn))

    @property
    def won(self) -> bool:
        return self.whole and self.place == 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """What a person did in a game, leaving out what a bot did in their seat."""

    turns: float
    """Their share of the seat's turns, from 0 to 1."""
    finishes: tuple[HandResult, ...]
    best_opening: int


def is_short(rules: Rules) -> bool:
    return rules.hands == 1 or (rules.variant.counts_down and rules.points <= _SHORT_POINTS)


def pearls_for(rules: Rules, place: int) -> int:
    return (_SHORT_PEARLS if is_short(rules) else _LONG_PEARLS)[place - 1]


def turns_taken(record: Record, seat: int) -> int:
    return len(_turn_ends(record, seat))


def results_of(record: Record, seating: Seating, stakes: Stakes) -> list[Result]:
    """A result for each seat that has a profile, in a game that is over.

    A game that was ended before any hand was over has none, nor has a person who took no turn.
    """
    ends = hand_ends(record)
    if not ends:
        return []
    rules, state = record.rules, replay(record) if record.ended_early else ends[max(ends)]
    progress, results = _share_of_game(ends[max(ends)]), []
    for seat, begun in _begun(rules, seating.with_everyone_back(), stakes).items():
        own = [end for at, end in ends.items() if stakes.by_person(seat, at)]
        openings = (end.hand.openings[seat] for end in own if end.hand)
        part = Part(
            turns=_share_of_turns(record, stakes, seat),
            finishes=tuple(end.results[-1] for end in own if end.results[-1].finisher == seat),
            best_opening=max((o.value for o in openings if o and not o.pairs), default=0),
        )
        if part.turns:
            result = earned(begun, rules, state.scores, seat, part, progress)
            results.append(
                replace(
                    result,
                    pad=stakes.pad,
                    turns=turns_taken(record, seat) if stakes.day and part.finishes else 0,
                    ranked=not (rules.head_start or stakes.seat_changes or state.ended_early),
                    whole=result.whole and not state.ended_early,
                )
            )
    return results


def earned(
    begun: Result, rules: Rules, scores: Sequence[int], seat: int, part: Part, progress: float = 1
) -> Result:
    """What this part earns, in a game that had come so near its end, from 0 to 1."""
    ranking, finishes = places(rules, scores), part.finishes
    # When the whole table is level, nobody has beaten anybody.
    place = ranking[seat] if max(ranking) > 1 else 2
    share = min(1, part.turns / _ENOUGH_TURNS) * progress
    return replace(
        begun,
        place=place,
        pearls=max(1, round(pearls_for(rules, place) * share)),
        plain=sum(not (h.with_okey or h.with_pairs or h.in_one_turn) for h in finishes),
        with_okey=sum(hand.with_okey for hand in finishes),
        with_pairs=sum(hand.with_pairs for hand in finishes),
        in_one_turn=sum(hand.in_one_turn for hand in finishes),
        best_opening=part.best_opening,
        whole=part.turns >= _ENOUGH_TURNS,
    )


def _share_of_turns(record: Record, stakes: Stakes, seat: int) -> float:
    """How many of the seat's turns its person took, from 0 to 1."""
    own = [stakes.by_person(seat, at) for at in _turn_ends(record, seat)]
    return sum(own) / len(own) if own else stakes.by_person(seat, 0)


def _share_of_game(state: State) -> float:
    """How near its end a game had come at the end of a hand, from 0 to 1."""
    if state.over:
        return 1
    rules = state.rules
    if rules.hands:
        return len(state.results) / rules.hands
    return 1 - min(state.scores) / min(rules.starting_scores)


def _turn_ends(record: Record, seat: int) -> list[int]:
    return [
        at
        for at, entry in enumerate(record.entries)
        if isinstance(entry, Played) and entry.seat == seat
        if isinstance(entry.move, Throw | Finish)
    ]


def begun_tries(rules: Rules, seating: Seating, stakes: Stakes) -> list[Result]:
    """What stands for a daily deal until it is over, and for good if it is given up."""
    return list(_begun(rules, seating, stakes).values())


def _begun(rules: Rules, seating: Seating, stakes: Stakes) -> dict[int, Result]:
    return {
        seat: Result(
            id=stakes.id,
            profile=profile,
            game=rules.game,
            rivals=_rivals(rules, seating, seat),
            teams=rules.teams,
            place=rules.players,
            pearls=0,
            day=stakes.day,
        )
        for seat in seating.people
        if (profile := seating.players[seat].profile)
    }


def _rivals(rules: Rules, seating: Seating, seat: int) -> Rivals:
    """The weakest mascot opposed, so that one Hard among Easy ones is no win over Hard."""
    others = (p for at, p in enumerate(seating.players) if at not in rules.side(seat))
    levels: list[Level] = [player.level for player in others if player.mascot]
    return min(levels, key=get_args(Level).index) if levels else "people"
