"""The game as a process, in a real window, with no sound device."""

import os
import subprocess
import sys
import time

import pytest

from okey.engine import Rules, Throw, Tile
from okey.play.record import Played, Record, read_record, write_record
from tools.support.positions import deal_with
from tools.support.programs import require
from tools.support.screen import virtual_screen


@pytest.fixture
def screen():
    with virtual_screen() as display:
        yield os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "no such device",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }


def test_a_tile_is_thrown_by_a_real_drag_after_a_resize(screen, tmp_path, home):
    def xdotool(words):
        command = [require("xdotool"), *words.split()]
        return subprocess.run(command, env=screen, check=True, capture_output=True, timeout=20)

    write_record(tmp_path / "başlangıç.jsonl", Record(Rules(), (deal_with("K13"),)))
    command = [sys.executable, "-m", "okey_scenes", "--size", "1280x720", "--from"]
    game = subprocess.Popen([*command, tmp_path / "başlangıç.jsonl"], env=screen)
    try:
        window = xdotool("search --sync --onlyvisible --class pond-okey").stdout.split()[0].decode()
        xdotool(f"windowmove {window} 0 0 windowsize --sync {window} 1920 1080")
        thrown = Played(0, Throw(Tile.K13))
        for _ in range(30):
            xdotool("sleep 0.5 mousemove 676 868 mousedown 1 mousemove 1000 700 mousemove 1440 645")
            xdotool("mouseup 1 sleep 0.3")
            saves = list(home.glob("saves/*.jsonl"))
            if saves and thrown in read_record(saves[0], forgive_torn_end=True).entries:
                break
            time.sleep(0.2)
        else:
            pytest.fail("the drag never threw the tile")
    finally:
        game.terminate()
        assert game.wait(30) == 0


def test_with_no_screen_the_game_says_so_in_one_line():
    if sys.platform != "linux":
        pytest.skip("only Linux can be left without a screen")
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL_")}
    done = subprocess.run(
        [sys.executable, "-m", "okey_scenes"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert "cannot open a window" in done.stderr.splitlines()[-1]
