"""The head starts that a family table offers, which grow with the length of the game."""

from bisect import bisect_left

from okey.engine import Rules

_POINTS_A_HAND = 2
_CLASSIC = {1: (1, 2), 3: (1, 2, 4), 5: (2, 4, 6), 10: (3, 6, 10)}
_OKEY_101 = {1: (50, 100, 150), 3: (100, 200, 300), 5: (150, 300, 450), 9: (200, 400, 600)}


def offered(rules: Rules) -> tuple[int, ...]:
    """From none upwards. A rank among these means the same at any game and length."""
    by_hands = _CLASSIC if rules.variant.counts_down else _OKEY_101
    hands = rules.hands or rules.points // _POINTS_A_HAND
    return 0, *by_hands[min(by_hands, key=lambda listed: abs(listed - hands))]


def points_for(rules: Rules, rank: int) -> int:
    return offered(rules)[: rank + 1][-1]


def rank_of(rules: Rules, seat: int) -> int:
    amounts = offered(rules)
    return bisect_left(amounts, rules.head_start_of(seat), hi=len(amounts) - 1)
