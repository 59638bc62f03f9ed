"""`okey arena`: play bots against each other, and say how sure the result is."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from okey.errors import BadInput, quoted
from okey.i18n import _

if TYPE_CHECKING:
    from okey.arena.contest import Outcome
    from okey.arena.standings import Interval, Standings
    from okey.cli.parser import Commands
    from okey.engine import Rules

_HANDS = 240
_MOST_PLAYS = 1_000_000
_MOST_JOBS = 60
_MOST_SECONDS = 3600
_BAR = 30


def add_parser(commands: Commands) -> None:
    purpose = _("play bots against each other and measure them")
    parser = commands.add_parser("arena", help=purpose, description=purpose)
    add = parser.add_argument
    add("--game", help=_("classic (the default) or 101"))
    add(
        "--bots",
        nargs="+",
        required=True,
        metavar="BOT",
        help=_("2 to 4 of: easy, medium, hard, coach, greedy, counting, eager, exec:COMMAND"),
    )
    length, plays = parser.add_mutually_exclusive_group(), _up_to(_MOST_PLAYS)
    hands = _("how many single hands to play (default: {count})").format(count=_HANDS)
    length.add_argument("--hands", type=plays, metavar="N", help=hands)
    length.add_argument("--games", type=plays, metavar="N", help=_("play whole games instead"))
    add("--seed", type=int, default=0, metavar="S", help=_("chooses the deals (default: 0)"))
    add("--teams", action="store_true", help=_("the first and third bots are partners"))
    preset = _("the rules of 101 to start from: standard, cafe or penalties")
    add("--preset", metavar="NAME", help=preset)
    house = _("house rules, such as {example}").format(example='{"points": 10}')
    add("--rules", default="{}", metavar="JSON", help=house)
    add("--records", type=Path, metavar="DIR", help=_("write each play's record in this folder"))
    jobs = _("how many processes to play in (default: one for each core)")
    add("--jobs", type=_up_to(_MOST_JOBS), metavar="N", help=jobs)
    patience = _("how long an exec: bot may take over a move (default: 10)")
    add("--timeout", type=_up_to(_MOST_SECONDS), default=10, metavar="SECONDS", help=patience)
    add("--json", action="store_true", help=_("print JSON for another program"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from okey.arena.contest import Contest, outcomes
    from okey.arena.entrants import entered
    from okey.arena.standings import standings

    names = [name for given in args.bots for name in _names(given)]
    rules = _rules(args, len(names))
    with entered(names, rules.game, args.timeout) as entrants:
        contest = Contest(
            rules=rules,
            entrants=entrants,
            plays=args.games or args.hands or _HANDS,
            seed=args.seed,
            whole_games=args.games is not None,
            records=args.records,
        )
        played = _with_progress(outcomes(contest, args.jobs or _cores()), contest.plays)
    result = standings(contest, played)
    print(json.dumps(result) if args.json else "\n".join(_report(result)))
    return 0


def _up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
            message = _("{text} is not a whole number from 1 to {most}")
            raise argparse.ArgumentTypeError(message.format(text=quoted(text), most=most))
        return int(text)

    return read


def _names(given: str) -> list[str]:
    """A command is one bot, whatever spaces and commas it has."""
    return [given] if "exec:" in given.lower() else given.replace(",", " ").split()


def _rules(args: argparse.Namespace, players: int) -> Rules:
    from okey.formats.json_input import decode_json
    from okey.formats.notation import parse_rules

    if not 2 <= players <= 4:
        raise BadInput(_("--bots needs 2, 3 or 4 bots, not {count}").format(count=players))
    try:
        fields = {"players": players, **decode_json(args.rules)}
    except BadInput as error:
        raise BadInput(f"--rules: {error}") from None
    if args.game is not None:
        fields["game"] = args.game.lower()
    if args.teams:
        fields["teams"] = True
    if args.preset is not None:
        fields = {"game": "101", **_preset(args.preset), **fields}
    rules = parse_rules(fields)
    if args.preset is not None and rules.game != "101":
        raise BadInput(_("--preset is only for the game 101"))
    if rules.players != players:
        message = _("--rules asks for {players} players, but --bots names {count}")
        raise BadInput(message.format(players=rules.players, count=players))
    return rules


def _preset(name: str) -> dict[str, Any]:
    from okey.play.rule_choices import presets

    known = presets("101")
    if name.lower() not in known:
        message = _("there is no preset {name}: the presets are {presets}")
        raise BadInput(message.format(name=quoted(name), presets=", ".join(known)))
    return known[name.lower()]


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, _MOST_JOBS)


def _with_progress(outcomes: Iterable[Outcome], plays: int) -> list[Outcome]:
    if not (sys.stderr and sys.stderr.isatty()):
        return list(outcomes)
    played, done, line = [], 0, ""
    try:
        for outcome in outcomes:
            played.append(outcome)
            done += outcome.plays
            line = f"[{'#' * (_BAR * done // plays):-<{_BAR}}] {done}/{plays}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return played


def _report(result: Standings) -> Iterator[str]:
    if "games" in result:
        yield _("Games: {games}").format(games=result["games"])
    yield _("Hands: {hands}. Finished: {finished}. Turns a hand: {turns}.").format(
        hands=result["hands"], finished=result["finished"], turns=f"{result['turns_per_hand']:.1f}"
    )
    rows = [[_("Bot"), _("Finishes"), _("Edge"), _("95% interval"), _("Mean ms"), _("p99 ms")]]
    if "games" in result:
        rows[0] += [_("Games won"), _("95% interval")]
    for bot in result["bots"]:
        row = [bot["name"], str(bot["finishes"]), f"{bot['edge']:+.3f}"]
        row += [_span(bot["edge_ci95"], "+.3f"), f"{bot['ms_mean']:.1f}", f"{bot['ms_p99']:.1f}"]
        if "games" in result:
            row += [f"{bot['win_share']:.1%}", _span(bot["win_share_ci95"], ".1%")]
        rows.append(row)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])


def _span(interval: Interval | None, style: str) -> str:
    if interval is None:
        return _("too few deals")
    return _("{low} to {high}").format(low=f"{interval[0]:{style}}", high=f"{interval[1]:{style}}")
