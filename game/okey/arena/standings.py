"""The figures of a contest. A deal's rotations share their luck, so intervals are over deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NotRequired, TypedDict

from okey.arena.contest import Contest, Outcome

Interval = tuple[float, float]


class Standing(TypedDict):
    name: str
    finishes: int
    edge: float
    edge_ci95: Interval | None
    """None if there was only one deal."""
    ms_mean: float
    ms_p99: float
    wins: NotRequired[float]
    win_share: NotRequired[float]
    win_share_ci95: NotRequired[Interval | None]


class Standings(TypedDict):
    hands: int
    finished: int
    turns_per_hand: float
    bots: list[Standing]
    games: NotRequired[int]


def standings(contest: Contest, outcomes: Sequence[Outcome]) -> Standings:
    hands = sum(outcome.hands for outcome in outcomes)
    bots = [_standing(contest, outcomes, entrant) for entrant in range(len(contest.entrants))]
    result = Standings(
        hands=hands,
        finished=sum(bot["finishes"] for bot in bots),
        turns_per_hand=round(sum(outcome.turns for outcome in outcomes) / hands, 2),
        bots=bots,
    )
    if contest.whole_games:
        result["games"] = sum(outcome.plays for outcome in outcomes)
    return result


def estimate(totals: Sequence[float], counts: Sequence[int]) -> tuple[float, Interval | None]:
    """The mean of so many results with these totals, a deal at a time, and its 95% interval."""
    deals, mean = len(totals), sum(totals) / sum(counts)
    if deals < 2:
        return _rounded(mean), None
    squares = sum((total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True))
    reach = _student(deals - 1) * sqrt(squares * deals / (deals - 1)) / sum(counts)
    return _rounded(mean), (_rounded(mean - reach), _rounded(mean + reach))


def _standing(contest: Contest, outcomes: Sequence[Outcome], entrant: int) -> Standing:
    showings = [outcome.showings[entrant] for outcome in outcomes]
    edge, interval = estimate([s.edge for s in showings], [o.hands for o in outcomes])
    # A bot has no decision to make if the starter finishes at once.
    seconds = sorted(spent for showing in showings for spent in showing.seconds) or [0.0]
    standing = Standing(
        name=contest.entrants[entrant].name,
        finishes=sum(showing.finishes for showing in showings),
        edge=edge,
        edge_ci95=interval,
        ms_mean=round(1000 * fmean(seconds), 3),
        ms_p99=round(1000 * seconds[len(seconds) * 99 // 100], 3),
    )
    if contest.whole_games:
        wins = [showing.wins for showing in showings]
        standing["wins"] = _rounded(sum(wins))
        share = estimate(wins, [outcome.plays for outcome in outcomes])
        standing["win_share"], standing["win_share_ci95"] = share
    return standing


def _student(freedom: int) -> float:
    """Student's t at 97.5%: from the table while the series is poor, and then within 0.005."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return 1.95996 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _rounded(value: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(value, 4) + 0.0
