"""How long a player watches in a short game, with and without a tap to hurry the mascots.

python -m tools.bench_waiting [--games N]

The times are on the game's own clock, so they leave out a bot that thinks slowly.
"""

import argparse
import os
from statistics import mean
from tempfile import TemporaryDirectory

from okey.engine import Rules
from okey.play.record import Record
from okey.play.seating import against_mascots
from okey_scenes.table.scene import TableScene
from tools.support.driver import Games

SECONDS_A_TURN = 6
"""Allowed for a person to draw, arrange and throw."""
SECONDS_TO_TAP = 0.5


def waits_in(games, seed, taps):
    """The seconds between each of the player's throws and their next turn."""
    game = games.seated(Record(Rules(points=10)), against_mascots(), seed=seed)
    waits = []
    while not game.table.view.winners:
        game.until_my_move()
        if not isinstance(game.scene, TableScene):
            game.wait(10)
            if not game.table.view.winners:
                game.click("next")
            continue
        last_turn = []
        game.after_frame = lambda seen=last_turn: game.table.my_turn and seen.append(game.app.time)
        game.play_move()
        game.after_frame = lambda: None
        if not game.table.my_turn and not game.table.view.result:
            game.wait(max(0, last_turn[-1] + SECONDS_TO_TAP - game.app.time))
            if taps:
                game.click("stock")
            game.until(lambda: game.table.my_turn or game.table.view.result)
            waits.append(game.app.time - last_turn[-1])
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    count = parser.parse_args().games
    with TemporaryDirectory() as os.environ["OKEY_HOME"]:
        games = Games()
        for taps in (False, True):
            waits = [wait for seed in range(count) for wait in waits_in(games, seed, taps)]
            wait = mean(waits)
            print(
                f"{'with a tap' if taps else 'watching':>10}: {wait:.1f} s a round, "
                f"{wait / (wait + SECONDS_A_TURN):.0%} of the clock, over {len(waits)} rounds"
            )
        games.close()


if __name__ == "__main__":
    main()
