"""Kill the real game at random moments, and check the save: python -m tools.kills [--kills N]"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from okey.engine import view_for
from okey.play.record import read_record, replay
from okey.storage import Store
from okey.storage.order import newest_first

ROOT = Path(__file__).resolve().parents[1]
LONGEST_LIFE = 0.35


def play_until_killed(seed: int) -> None:
    """Continue or start a game, and say how far it has come whenever the table shows a move."""
    from tools.support.driver import Driver

    game = Driver((480, 270), seed, step=1 / 4)
    if "continue" in game.scene.spots():
        game.click("continue")
        game.click("game 0")
    else:
        for spot in (["short"], ["101", "start"])[seed % 2]:
            game.click(spot)
    shown = None

    def tell() -> None:
        nonlocal shown
        if (view := game.table.view) is not shown:
            shown = view
            print(view.hand_number, len(view.history), flush=True)

    game.after_frame = tell
    while not game.table.view.winners:
        game.play_hand()
        if not game.table.view.winners:
            game.click("next")
    sys.stdin.read()


def kill(times: int, home: Path, seed: int = 1) -> int:
    """Raises if a move that had been shown is lost. Returns how many were shown."""

    random, moves = Random(seed), 0
    for life in range(times):
        with subprocess.Popen(
            [sys.executable, "-m", "tools.kills", "--victim", str(seed + life)],
            cwd=ROOT,
            env=os.environ | {"OKEY_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as game:
            assert game.stdout
            told = [game.stdout.readline()]
            time.sleep(random.uniform(0, LONGEST_LIFE))
            assert game.poll() is None, "the game ended by itself"
            game.kill()
            told += [line for line in game.stdout if line.endswith("\n")]
        moves += len(told)
        latest = [*newest_first(home / "saves"), *newest_first(home / "past")][0]
        view = view_for(replay(read_record(latest, forgive_torn_end=True)), None)
        shown = tuple(map(int, told[-1].split()))
        assert (view.hand_number, len(view.history)) >= shown, f"kill {life} lost a move"
        store = Store(home)
        assert (store.unfinished() is None) == bool(view.winners) and not store.take_notices()
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim is not None:
        play_until_killed(args.victim)
        return
    with tempfile.TemporaryDirectory() as folder:
        moves = kill(args.kills, Path(folder))
    print(f"{args.kills} kills over {moves} moves: none was lost")


if __name__ == "__main__":
    main()
