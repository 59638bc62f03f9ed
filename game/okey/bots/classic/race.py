"""The race to finish: how long the others are likely to leave, and what a finish is worth."""

from functools import lru_cache

from okey.engine import Rules, Show, Took, View
from okey.engine.scoring import FINISH_POINTS, added, opponents_lose, places, winners

_DRAWS_A_TURN = 0.8
_HANDS_AHEAD = 5
_POINT = 0.002
"""What a point is worth beside the chance of winning the game, so that a lost cause plays on."""


def danger(turn: float) -> float:
    """The chance that a sound player finishes on their own turn of this number."""
    return min(0.16, 0.0013 * turn * turn)


def chances_of_a_turn(view: View) -> list[float]:
    """For each of the seat's turns after this one, the chance that the hand lasts until then."""
    players = view.rules.players
    turn = view.turns_played / players + 0.5
    # A take is a step nearer a finish. The usual player makes one in five turns.
    ahead = {seat: -turn / 5 for seat in range(players) if seat != view.seat}
    for event in view.history:
        if isinstance(event, Took) and event.seat in ahead:
            ahead[event.seat] += 1
    chances, lasting = [], 1.0
    for later in range(min(16, int((view.stock + 1) / (players * _DRAWS_A_TURN)))):
        for lead in ahead.values():
            lasting *= 1 - danger(turn + later + lead)
        chances.append(lasting)
    return chances


def stake(view: View, points: int) -> float:
    """What the seat gains by finishing for these points, over another seat's plain finish.

    It is counted in points until the game's end is in sight, and then by the chance of winning.
    Only the ratios matter, and the sign: a finish that hands the game to a rival is below zero.
    """
    assert view.seat is not None
    rules, seat, scores, hands = view.rules, view.seat, view.scores, view.hand_number
    others = [other for other in range(rules.players) if other != seat]
    if min(scores) > 8 and (rules.hands is None or rules.hands - hands > 2):
        rivals = rules.players - len(rules.side(seat))
        others_finish = sum(_lead(rules, seat, other) for other in others) / len(others)
        return points * rivals / len(others) - FINISH_POINTS * others_finish

    def chance(finisher: int, points: int) -> float:
        after = added(scores, opponents_lose(rules, finisher, points))
        return _winning(rules, seat, after, hands, _HANDS_AHEAD)

    otherwise = sum(chance(other, FINISH_POINTS) for other in others) / len(others)
    return chance(seat, points) - otherwise + _POINT * points


def finish_wins(view: View, points: int) -> bool:
    """Whether a finish for these points would win the game outright."""
    assert view.seat is not None
    scores = added(view.scores, opponents_lose(view.rules, view.seat, points))
    return set(winners(view.rules, scores, view.hand_number)) == set(view.rules.side(view.seat))


def should_show(view: View) -> bool:
    return Show.kind in view.can and not show_loses(view)


def show_loses(view: View) -> bool:
    """Whether a show would end the game in a rival's favour."""
    assert view.seat is not None
    scores = added(view.scores, opponents_lose(view.rules, view.seat, 1))
    return min(scores) <= 0 and places(view.rules, scores)[view.seat] > 1


def _lead(rules: Rules, seat: int, finisher: int) -> float:
    """What the seat gains on the average of the others, for each point of that finish."""
    changes = opponents_lose(rules, finisher, 1)
    return changes[seat] - (sum(changes) - changes[seat]) / (rules.players - 1)


@lru_cache(maxsize=4096)
def _winning(rules: Rules, seat: int, scores: tuple[int, ...], hands: int, ahead: int) -> float:
    """The seat's share of the game among equal players, looking so many hands ahead."""
    won = winners(rules, scores, hands)
    if not won and not ahead:
        won = tuple(other for other, place in enumerate(places(rules, scores)) if place == 1)
    if won:
        return (seat in won) * len(rules.side(seat)) / len(won)
    endings = [
        added(scores, opponents_lose(rules, finisher, FINISH_POINTS))
        for finisher in range(rules.players)
    ]
    return sum(_winning(rules, seat, end, hands + 1, ahead - 1) for end in endings) / len(endings)
