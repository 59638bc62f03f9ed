"""Points, and who has won."""

from collections.abc import Sequence

from okey.engine.rules import Rules

SHOW_POINTS = 1
FINISH_POINTS = 2


def finish_points(rules: Rules, *, with_okey: bool, with_pairs: bool) -> int:
    """What each opponent loses to a classic finish."""
    return FINISH_POINTS * (2 if with_okey else 1) * (2 if with_pairs and rules.pairs_double else 1)


def opponents_lose(rules: Rules, seat: int, points: int) -> tuple[int, ...]:
    return tuple(0 if other in rules.side(seat) else -points for other in range(rules.players))


def added(scores: Sequence[int], changes: Sequence[int]) -> tuple[int, ...]:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))


def side_scores(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    """Each seat's score, with its partner's added in teams."""
    return tuple(sum(scores[mate] for mate in rules.side(seat)) for seat in range(rules.players))


def places(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. The lowest score leads in 101, and equal scores share a place."""
    totals = side_scores(rules, scores)
    ranking = sorted(set(totals), reverse=rules.variant.counts_down)
    return tuple(ranking.index(total) + 1 for total in totals)


def winners(rules: Rules, scores: Sequence[int], hands_played: int) -> tuple[int, ...]:
    """The winning seats if the game is over, and otherwise none."""
    knocked_out = rules.variant.counts_down and min(scores) <= 0
    if not knocked_out and hands_played != rules.hands:
        return ()
    return leaders(rules, scores)


def leaders(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places(rules, scores)) if place == 1)
