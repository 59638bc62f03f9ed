"""The rooms run where there is no network, disk, process or thread, as in a browser's worker."""

import subprocess
import sys
from pathlib import Path

import pytest

GAME = """
import _thread, pkgutil, sys, threading
from importlib import import_module

for name in "aiohttp sqlite3 multiprocessing platformdirs okey.net okey.storage".split():
    sys.modules[name] = None

broken = []

def forbidden(*given, **named):
    broken.append("a thread")
    raise RuntimeError("there are no threads here")

def audit(event, given):
    writes = event == "open" and set(given[1] or "") & set("wax+")
    if writes or event in ("socket.bind", "socket.connect", "subprocess.Popen", "os.fork"):
        broken.append(event)

threading.Thread.start = _thread.start_new_thread = forbidden

import okey.rooms
from tools.support.in_memory import in_memory

with in_memory() as server:
    # From here, since Windows connects a socket to make an event loop.
    sys.addaudithook(audit)
    for module in pkgutil.iter_modules(okey.rooms.__path__):
        import_module(f"okey.rooms.{module.name}")
    ada = server.connect()
    ada.arrive("create", rules={"game": sys.argv[1], "hands": 1}, level="easy", guide=True)
    ada.ask("start")
    while not ada.latest("update")["view"]["winners"]:
        ada.ask("tally", blocks=ada.ask("sort", by="runs")["blocks"])
        assert ada.move(**ada.ask("teach")["move"])["type"] == "update"
    print(ada.latest("table")["phase"], ada.latest("opened")["hand"], broken)
"""


@pytest.mark.parametrize("game", ["classic", "101"])
def test_a_game_is_played_with_the_modules_blocked_and_threads_forbidden(game):
    command, root = [sys.executable, "-B", "-c", GAME, game], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (done.stdout.strip(), done.stderr) == ("over 1 []", "")
