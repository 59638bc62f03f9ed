"""The game's memory over many hands. It is read from /proc, so this needs Linux."""

import os
from pathlib import Path

from tools.bench_scenes.sizes import FULL_HD
from tools.support.driver import Driver


def memory() -> None:
    game = Driver(FULL_HD, step=1 / 5)
    game.app.change_settings(speed="fast")
    game.draws = True
    game.click("play")
    for hand in range(1, 51):
        game.play_hand()
        game.wait(2)
        game.click("next")
        if "again" in game.scene.spots():
            game.click("again")
        if hand == 1 or hand % 10 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"memory after {hand} hands: {pages * os.sysconf('SC_PAGESIZE') / 1e6:.0f} MB")
    game.app.close()
