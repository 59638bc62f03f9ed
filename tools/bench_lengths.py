"""How long the title's games take, and how much each head start helps.

python -m tools.bench_lengths [--games N] [--head-starts]

Medium bots play whole games, for the number of hands and turns. The wait for the mascots is timed
at the real table, on the game's own clock. The time that a person takes is an allowance.
"""

import argparse
import os
from dataclasses import replace
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

from okey.bots.levels import bot_for
from okey.engine import Rules, view_for
from okey.engine.scoring import places
from okey.play import head_starts
from okey.play.host import Host
from okey.play.quick_games import QUICK_GAMES
from okey.play.record import Record
from okey.play.rule_choices import LENGTHS, first_rules, presets
from okey.play.seating import against_mascots
from okey.progress.results import turns_taken
from tools.support.driver import Games

SECONDS_TO_MOVE = {"classic": 10, "101": 25}
SECONDS_A_HAND = 30
"""Allowed for the deal, a first look at the rack, and the scores."""
TIMED_HANDS = 3
_PAUSE_AFTER_A_PRESS = 0.45


def played(rules, seed, own_level="medium"):
    bots = [bot_for(own_level), *[bot_for("medium")] * (rules.players - 1)]
    host = Host(Record(rules), Random(seed))
    while not host.state.over:
        if not host.state.in_play:
            host.deal()
        seat = host.state.hand.turn
        host.play(seat, bots[seat](view_for(host.state, seat)))
    return host


def seconds_a_round(rules):
    """From one of the player's throws to their next turn, with no tap to hurry."""
    games, waits = Games(), []
    for seed in range(TIMED_HANDS):
        game = games.seated(Record(rules), against_mascots(), seed=seed)
        game.until_my_move()
        while not game.table.view.result:
            game.play_move()
            if not game.table.my_turn:
                thrown = game.app.time - _PAUSE_AFTER_A_PRESS
                game.until(lambda table=game.table: table.my_turn or table.view.result)
                waits.append(game.app.time - thrown)
                game.until_my_move()
    games.close()
    return mean(waits)


def print_lengths(count):
    tables = {game.title: game.rules for game in QUICK_GAMES.values()}
    for name, preset in presets("101").items():
        tables[f"Okey 101, {name}"] = replace(first_rules("101"), **preset)
    for title, rules in tables.items():
        wait = seconds_a_round(rules)
        hosts = [played(rules, seed) for seed in range(count)]
        hands = [len(host.state.results) for host in hosts]
        turns = [turns_taken(host.record, 0) for host in hosts]
        a_turn = wait + SECONDS_TO_MOVE[rules.game]
        minutes = [
            (t * a_turn + h * SECONDS_A_HAND) / 60 for t, h in zip(turns, hands, strict=True)
        ]
        low, *_, high = quantiles(minutes, n=10)
        print(
            f"{title}: {mean(hands):.1f} hands, {mean(turns):.0f} turns, {wait:.1f} s a round,"
            f" {mean(minutes):.0f} minutes (eight in ten take {low:.0f} to {high:.0f})"
        )


def print_head_starts(count):
    """The share of games that an Easy bot wins or ties against three Medium ones."""
    for game, lengths in LENGTHS.items():
        for length in lengths:
            rules = replace(Rules(game=game), **length)
            # Where the hands are counted, a head start changes no move, so one game serves for all.
            level = [played(rules, seed, "easy") for seed in range(count)] if rules.hands else []
            shares = []
            for points in head_starts.offered(rules):
                ahead = rules.with_head_start(0, points)
                hosts = level or [played(ahead, seed, "easy") for seed in range(count)]
                shift = ahead.starting_scores[0] - rules.starting_scores[0] if level else 0
                ends = [(host.state.scores[0] + shift, *host.state.scores[1:]) for host in hosts]
                shares.append(f"{points}: {mean(places(rules, end)[0] == 1 for end in ends):.0%}")
            print(game, length, ", ".join(shares))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--head-starts", action="store_true")
    args = parser.parse_args()
    with TemporaryDirectory() as os.environ["OKEY_HOME"]:
        (print_head_starts if args.head_starts else print_lengths)(args.games)


if __name__ == "__main__":
    main()
