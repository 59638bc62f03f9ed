"""Kill the real game at random moments, and check the save: python -m tools.kills [--kills N]"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from okey.engine import view_for
from okey.play.record import read_record, replay
from okey.storage import Store
from okey.storage.table_file import peek_table

ROOT = Path(__file__).resolve().parents[1]
MOST_MOVES = 24
LONGEST_WAIT = 0.1
"""Seconds from a move's showing to the kill, in which the game plays on."""


class Shown(NamedTuple):
    game: str
    hand: int
    moves: int
    ended: bool


def play_until_killed(seed: int) -> None:
    """Go from game to game, and say how far one has come whenever the table shows a move."""
    from okey_scenes.table.scene import TableScene
    from tools.support import starts
    from tools.support.driver import Driver

    game, random, shown = Driver((480, 270), seed, step=1 / 4), Random(seed), None

    def tell() -> None:
        nonlocal shown
        table = next((s.table for s in game.app.scenes if isinstance(s, TableScene)), None)
        if table and (view := table.view) is not shown:
            shown, name = view, table.session._save.path.name
            told = Shown(name, view.hand_number, len(view.history), bool(view.result))
            print(json.dumps(told), flush=True)

    game.after_frame = tell
    while True:
        if _is_for_a_finish(seed):
            starts.a_finish(game, random)
        elif "continue" in game.scene.spots() and random.random() < 0.6:
            game.click("continue")
            game.click(random.choice([s for s in game.scene.spots() if s.startswith("game ")]))
        elif random.random() < 0.6:
            random.choice((starts.a_family_table, starts.a_table_of_101))(game, random)
        else:
            game.click(random.choice(("short", "101")))
            # After some wins, Hops has a next step to offer first.
            while not isinstance(game.scene, TableScene):
                game.click("start" if "start" in game.scene.spots() else game.scene.first_focus())
        game.play_hand()
        if "next" in game.scene.spots():
            game.click("next")
        game.app.go_home()


def _is_for_a_finish(seed: int) -> bool:
    return seed % 3 == 0


def _watch_and_kill(home: Path, seed: int) -> list[Shown]:
    """The moment is counted in moves, so that a busy machine gets no easier test."""
    random, told = Random(seed), []
    moves = (
        random.choice((1, math.inf)) if _is_for_a_finish(seed) else random.randint(1, MOST_MOVES)
    )
    with subprocess.Popen(
        [sys.executable, "-m", "tools.kills", "--victim", str(seed)],
        cwd=ROOT,
        env=os.environ | {"OKEY_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        assert game.stdout
        try:
            for line in game.stdout:
                told.append(Shown(*json.loads(line)))
                if len(told) >= moves or told[-1].ended:
                    break
            else:
                raise AssertionError(f"game {seed} ended by itself")
            time.sleep(LONGEST_WAIT * random.random() ** 3)
            assert game.poll() is None, f"game {seed} ended by itself"
        finally:
            game.kill()
        told += [Shown(*json.loads(line)) for line in game.stdout if line.endswith("\n")]
    return told


def _check(home: Path, latest: dict[str, Shown]) -> None:
    """Every game has all that was shown of it, and either goes on or has counted once."""
    store = Store(home)
    results = Counter(result.id for result in store.profiles.current.results)
    unfinished = {path.name for path in store.saved_games() if store.describe(path)}
    for name, shown in latest.items():
        (path,) = home.glob(f"*/{name}")
        record = read_record(path, forgive_torn_end=True)
        view = view_for(replay(record), None)
        assert (view.hand_number, len(view.history)) >= shown[1:3], f"{name} has lost a move"
        assert (name in unfinished) != bool(view.winners), f"{name} is in the wrong list"
        seating, stakes = peek_table(path, record.rules)
        assert seating and stakes, f"{name} has lost its seating"
        assert results[stakes.id] == bool(view.winners), (
            f"{name} counted {results[stakes.id]} times"
        )
    assert not store.take_notices()


def kill(times: int, home: Path, seed: int = 1) -> Counter[str]:
    """Raises if anything that had been shown is lost. Returns what the kills came upon."""
    latest: dict[str, Shown] = {}
    tally: Counter[str] = Counter()
    for life in range(times):
        told = _watch_and_kill(home, seed + life)
        touched = {shown.game: shown for shown in told}
        latest |= touched
        _check(home, touched if (life + 1) % 20 and life + 1 < times else latest)
        tally.update(moves=len(told), finishes=any(shown.ended for shown in told))
    tally.update(games=len(latest), unfinished=len(Store(home).saved_games()))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim is not None:
        play_until_killed(args.victim)
        return
    with tempfile.TemporaryDirectory() as folder:
        tally = kill(args.kills, Path(folder))
    print(
        f"{args.kills} kills over {tally['moves']} moves of {tally['games']} games: none was lost"
    )
    print(f"{tally['finishes']} came as a hand ended. {tally['unfinished']} are unfinished.")


if __name__ == "__main__":
    main()
