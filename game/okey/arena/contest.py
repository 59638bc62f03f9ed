"""Playing the hands. Each deal is played once for each rotation of the seats, so luck cancels."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from okey import words
from okey.arena.entrants import Entrant
from okey.engine import Move, Refused, Rules, View, view_for
from okey.errors import BadInput, quoted
from okey.i18n import _
from okey.play.host import Host
from okey.play.record import Record, write_record
from okey.play.workers import Workers

# CPU time ignores whatever else the machine is doing, but on Windows it ticks only every 16 ms.
_THINKING_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
_PATIENCE = 300
"""Seconds for a worker to play one deal, which may be several whole games."""
_DEALS_AT_ONCE = 512

_Answers = dict[tuple[str, View], Move]
"""Each built-in bot's moves on one deal. In teams, whole rotations repeat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    rules: Rules
    entrants: tuple[Entrant, ...]
    plays: int
    """How many hands, or whole games, counting every rotation."""
    seed: int = 0
    whole_games: bool = False
    records: Path | None = None

    @property
    def deals(self) -> int:
        return -(-self.plays // self.rules.players)


@dataclass(slots=True)
class Showing:
    """How one entrant did on one deal, over its rotations."""

    edge: float = 0.0
    finishes: int = 0
    wins: float = 0.0
    """A win that several sides share is split between them."""
    seconds: list[float] = field(default_factory=list)


@dataclass(slots=True)
class Outcome:
    """One deal, or one sequence of deals for whole games, over its rotations."""

    showings: list[Showing]
    plays: int = 0
    hands: int = 0
    turns: int = 0


def outcomes(contest: Contest, jobs: int = 1) -> Iterator[Outcome]:
    """Each deal's outcome, in order. The number of jobs changes nothing but the speed."""
    jobs = min(jobs, contest.deals)
    if jobs == 1 or any(entrant.outside for entrant in contest.entrants):
        yield from (play_deal(contest, deal) for deal in range(contest.deals))
        return
    with closing(Workers(jobs, _PATIENCE)) as workers:
        for first in range(0, contest.deals, _DEALS_AT_ONCE):
            deals = range(first, min(first + _DEALS_AT_ONCE, contest.deals))
            for deal, future in [(n, workers.submit(play_deal, contest, n)) for n in deals]:
                try:
                    yield future.result()
                except BrokenExecutor:
                    yield play_deal(contest, deal)


def play_deal(contest: Contest, deal: int) -> Outcome:
    players = contest.rules.players
    outcome = Outcome([Showing() for _entrant in contest.entrants])
    answers: _Answers = {}
    for rotation in range(min(players, contest.plays - deal * players)):
        host = Host(Record(contest.rules), Random(f"arena/{contest.seed}/{deal}"))
        seating = [(seat - rotation) % players for seat in range(players)]
        entrants = [contest.entrants[entrant] for entrant in seating]
        showings = [outcome.showings[entrant] for entrant in seating]
        try:
            outcome.turns += _play_hand(host, entrants, showings, answers)
            while contest.whole_games and not host.state.over:
                outcome.turns += _play_hand(host, entrants, showings, answers)
        finally:
            # A hand that a bot broke off is the one that its author most needs to see.
            _keep(contest, deal * players + rotation + 1, host.record)
        outcome.plays += 1
        outcome.hands += len(host.state.results)
        for seat in (winners := host.state.winners):
            showings[seat].wins += len(contest.rules.side(seat)) / len(winners)
    return outcome


def _play_hand(
    host: Host, entrants: list[Entrant], showings: list[Showing], answers: _Answers
) -> int:
    """Play the next hand, credit it to the seats, and return how many turns it took."""
    rules, before = host.state.rules, host.state.scores
    host.deal()
    while (hand := host.state.hand) and hand.result is None:
        _decide(host, hand.turn, entrants[hand.turn], showings[hand.turn], answers)
    assert hand is not None and hand.result is not None
    sign = 1 if rules.variant.counts_down else -1
    gains = [sign * (now - then) for now, then in zip(host.state.scores, before, strict=True)]
    for seat, showing in enumerate(showings):
        showing.edge += gains[seat] - (sum(gains) - gains[seat]) / (rules.players - 1)
        showing.finishes += hand.result.finisher == seat
    return hand.turns_played


def _decide(host: Host, seat: int, entrant: Entrant, showing: Showing, answers: _Answers) -> None:
    view = view_for(host.state, seat)
    if entrant.outside or (entrant.name, view) not in answers:
        clock = time.perf_counter if entrant.outside else _THINKING_CLOCK
        started = clock()
        answers[entrant.name, view] = entrant.bot(view)
        showing.seconds.append(clock() - started)
    move = answers[entrant.name, view]
    try:
        host.play(seat, move)
    except Refused as refused:
        message = _('the bot {bot} played an illegal "{move}" in seat {seat}. {reason}')
        reason = words.refusal(refused.reason)
        raise BadInput(
            message.format(bot=quoted(entrant.name, 240), move=move.kind, seat=seat, reason=reason)
        ) from None


def _keep(contest: Contest, number: int, record: Record) -> None:
    if contest.records is None:
        return
    unit = "game" if contest.whole_games else "hand"
    name = f"{contest.rules.game}-seed{contest.seed}-{unit}{number:05}.jsonl"
    try:
        contest.records.mkdir(parents=True, exist_ok=True)
        write_record(contest.records / name, record)
    except OSError as error:
        message = _("cannot write records in the folder {path}: {cause}")
        path = quoted(contest.records, 240)
        raise BadInput(message.format(path=path, cause=error.strerror)) from None
