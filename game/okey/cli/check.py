"""`okey check`: verify every move of a record, and print the scores."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from okey.i18n import _, ngettext

if TYPE_CHECKING:
    from okey.cli.parser import Commands
    from okey.engine import State


def add_parser(commands: Commands) -> None:
    purpose = _("verify every move of a record and print the scores")
    parser = commands.add_parser("check", help=purpose, description=purpose)
    parser.add_argument("record", metavar="RECORD", help=_("a saved game, such as game.jsonl"))
    parser.add_argument("--json", action="store_true", help=_("print JSON for another program"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from okey.play.record import Played, read_record, replay

    record = read_record(args.record)
    state = replay(record)
    if args.json:
        report = {"scores": state.scores, "over": state.over, "winners": state.winners}
        print(json.dumps(report | {"ended_early": True} if state.ended_early else report))
    else:
        moves = sum(isinstance(entry, Played) for entry in record.entries)
        print(*_report(state, moves), sep="\n")
    return 0


def _report(state: State, moves: int) -> Iterator[str]:
    yield ngettext(
        "The record is sound, with {moves} move.", "The record is sound, with {moves} moves.", moves
    ).format(moves=moves)
    yield from _penalties(state)
    for seat, score in enumerate(state.scores):
        ahead = state.rules.head_start_of(seat)
        line = _("Seat {seat}: {score}")
        if ahead:
            line = _("Seat {seat}: {score}, with a head start of {ahead}")
        yield line.format(seat=seat, score=score, ahead=ahead)
    if state.ended_early:
        yield _("The players ended it early.")
    if state.over:
        yield ngettext(
            "The game is over: seat {seats} wins.",
            "The game is over: seats {seats} win.",
            len(state.winners),
        ).format(seats=", ".join(map(str, state.winners)))
    else:
        yield _("The game is not over.")


def _penalties(state: State) -> Iterator[str]:
    from okey.engine import view_for
    from okey.play.penalty_words import sentence

    hands = [result.penalties for result in state.results]
    if state.hand is not None and state.hand.result is None:
        hands.append(view_for(state, None).penalties)
    names = [_("Seat {seat}").format(seat=seat) for seat in range(state.rules.players)]
    for number, penalties in enumerate(hands, 1):
        if penalties:
            yield _("Hand {number}").format(number=number)
            yield from (f"  {sentence(penalty, names, None)}" for penalty in penalties)
