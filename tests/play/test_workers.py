"""A worker that dies or freezes stops neither play nor quitting."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress

import pytest

from okey import i18n
from okey.arena import contest
from okey.cli import main
from okey.play import workers
from okey.play.workers import Workers
from tools.support.clients import Bare, until
from tools.support.serving import serving

freezing = pytest.mark.skipif(os.name == "nt", reason="Windows has no signal that stops a process")
FATES = [pytest.param("SIGSTOP", marks=freezing), "SIGTERM"]


@pytest.fixture
def strike(monkeypatch):
    """Sends a signal to the workers that this test has started, and gives them."""
    monkeypatch.setattr(workers, "PATIENCE", 0.5)
    others = set(multiprocessing.active_children())

    def send(name):
        own = set(multiprocessing.active_children()) - others
        assert own
        for worker in own:
            os.kill(worker.pid, getattr(signal, name))
        return own

    return send


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize("size", [1, 10**7], ids=["a small job", "more than a pipe holds"])
def test_a_lost_worker_costs_one_job_and_is_replaced(strike, fate, size):
    with closing(Workers(1)) as pool:
        first = pool.submit(os.getpid).result(60)
        (worker,) = strike(fate)
        lost, following = pool.submit(len, bytes(size)), pool.submit(os.getpid)
        assert isinstance(lost.exception(60), BrokenExecutor)
        assert following.result(60) not in (first, os.getpid())
        assert not worker.is_alive()


def test_a_job_s_error_and_the_asker_s_language_cross_over():
    with closing(Workers(1)) as pool, i18n.speaking("tr"):
        assert isinstance(pool.submit(int, "frog").exception(60), ValueError)
        assert pool.submit(i18n.language).result(60) == "tr"


def test_workers_that_keep_dying_are_given_a_rest():
    with closing(Workers(1)) as pool:
        jobs = [*(pool.submit(os._exit, 1) for _ in range(3)), pool.submit(os.getpid)]
        assert all(isinstance(job.exception(60), BrokenExecutor) for job in jobs)


@pytest.mark.parametrize("fate", FATES)
def test_the_mascots_play_on_at_the_desktop(games, strike, fate, monkeypatch):
    # A healthy worker that a busy computer has slowed must still be there to be struck.
    monkeypatch.setattr(workers, "PATIENCE", 3 if fate == "SIGSTOP" else 60)
    game = games.dealt("K13")
    game.app.thinker.apart = True
    game.after_frame = lambda: time.sleep(0.005)
    for turns in (4, 8):
        game.until_my_move()
        while game.table.my_turn:
            game.play_move()
        game.until(lambda turns=turns: game.table.view.turns_played >= turns)
        strike(fate)


@pytest.mark.parametrize("fate", FATES)
def test_the_mascots_and_hints_play_on_at_a_server_which_then_stops(tmp_path, strike, fate):
    with serving(tmp_path, workers=1) as server, closing(Bare(server.url)) as guest:
        guest.arrive("create", name="Ada", rules={"players": 2})
        guest.ask("start")
        for _turn in range(2):
            until(lambda: guest.ask("ping") and guest.latest("update")["view"]["can"])
            if guest.latest("update")["view"]["must_draw"]:
                guest.move(move="draw")
            assert guest.ask("teach")["type"] == "advice"
            struck = strike(fate)
            thrown = guest.move(move="throw", tile=guest.latest("update")["view"]["rack"][0])
            assert thrown["type"] == "update"
    until(lambda: not any(worker.is_alive() for worker in struck))


def test_an_arena_whose_workers_are_late_gives_the_same_figures(monkeypatch, capsys):
    def figures(jobs):
        flags = f"--bots greedy counting --hands 8 --seed 1 --jobs {jobs} --json"
        assert main(["arena", *flags.split()]) == 0
        return capsys.readouterr().out.split('"ms_mean"')[0]

    monkeypatch.setattr(contest, "_PATIENCE", 0.001)
    monkeypatch.setattr(workers, "STARTING", 0)
    assert figures(2) == figures(1)


@freezing
@pytest.mark.parametrize("ending", ["pool.close()", "pass"])
def test_quitting_does_not_wait_for_a_frozen_worker(ending):
    script = (
        "import os, signal; from okey.play.workers import Workers; pool = Workers(1, 3600);"
        "pid = pool.submit(os.getpid).result(); print(pid, flush=True);"
        f"os.kill(pid, signal.SIGSTOP); os.waitpid(pid, os.WUNTRACED); {ending}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as game:
        worker = int(game.stdout.readline())
        try:
            assert game.communicate(timeout=60) == (b"", b"")
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)
            raise
    assert game.returncode == 0
