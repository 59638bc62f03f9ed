"""Start: from a new worker, with its files downloaded, to its being ready, in a new profile. It is
set against all of a CPython process that imports okey.device.switchboard from bytecode. The
target is held to the worker's own thread. All threads add the browser's optimising compiler,
which the worker does not wait for. Medians of processor time.
Hard: the same seeded hands with Hard in every seat, which must match move for move. The
processor time of all the renderer's threads, on an otherwise empty page, against CPython's.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tools.bench_site.result import Result
from tools.bench_site.tracing import tasks_of, traced
from tools.bench_site.visiting import visit

_HARD = Path(__file__).with_name("hard.py")
_IMPORT = "import okey.device.switchboard, time; print(time.process_time())"
_DOWNLOAD = """async (scripts) => {
    const { Download } = await import(`${scripts}/download.js`);
    window.parts = await new Download().run(() => {});
}"""
_START = """(scripts) => new Promise((ready, failed) => {
    const worker = new Worker(`${scripts}/worker.js`, { type: "module" });
    worker.onerror = failed;
    worker.onmessage = ({ data: [news] }) => {
        if (news.loaded) worker.postMessage({ start: parts });
        else (news.ready ? ready : failed)(news.died);
    };
})"""
_LOAD_HARD = """async ([scripts, source]) => {
    const { startPython } = await import(`${scripts}/python.js`);
    const { loadPyodide } = await import(`${parts.pyodide}pyodide.mjs`);
    const zips = await Promise.all(parts.packages.map((url) => parts.files.get(url).arrayBuffer()));
    const python = await startPython(loadPyodide, { indexURL: parts.pyodide }, zips);
    const globals = python.toPy({ __name__: "hard" });
    python.runPython(source, { globals });
    window.play = globals.get("play");
}"""


def measure_start(browser, folder, options):
    thread, whole, theirs = [], [], []
    with tempfile.TemporaryDirectory() as bytecode:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", _IMPORT]
        subprocess.check_output(command, env=environment)
        for _ in range(options.runs):
            with _empty_page(browser, folder) as (page, scripts):
                whole.append(_spent(browser, page, _START, scripts)[0])
            with _empty_page(browser, folder) as (page, scripts):
                tasks = tasks_of(traced(browser, page, _START, scripts), "DedicatedWorker thread")
                thread.append(max(task["tts"] + task["tdur"] for task in tasks) / 1e6)
            theirs.append(float(subprocess.check_output(command, env=environment)))
    yield _compared("Worker ready", median(thread), median(theirs), 3)
    yield _compared("Worker ready, with all threads", median(whole), median(theirs), None)


def measure_hard(browser, folder, options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        _empty_page(browser, folder) as (page, scripts),
        subprocess.Popen([sys.executable, _HARD], **pipes) as cpython,
    ):
        page.evaluate(_LOAD_HARD, [scripts, _HARD.read_text(encoding="utf-8")])
        for game in ("classic", "101"):
            ours = theirs = count = 0
            for seed in range(options.hands):
                seconds, moves = _spent(browser, page, "(hand) => play(...hand)", [game, seed])
                print(json.dumps([game, seed]), file=cpython.stdin, flush=True)
                their_seconds, their_moves = json.loads(cpython.stdout.readline())
                if moves != their_moves:
                    raise SystemExit(f"Hard played {game} hand {seed} differently in Pyodide")
                ours, theirs = ours + seconds, theirs + their_seconds
                count += len(json.loads(moves))
            yield _compared(f"Hard, {game}, {count} moves", ours, theirs, 2.5)


@contextmanager
def _empty_page(browser, folder):
    with visit(browser, folder) as (host, phone):
        scripts = f"{host.url}{next(folder.glob('app-*')).name}/web/js/device"
        phone.page.goto(f"{host.url}licences.txt")
        phone.page.evaluate("document.body.replaceChildren()")
        phone.page.evaluate(_DOWNLOAD, scripts)
        phone.page.wait_for_timeout(500)
        yield phone.page, scripts


def _spent(browser, page, script, given):
    """The seconds that a script takes, and what it returns."""
    session = browser.new_browser_cdp_session()

    def so_far():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}

    before, returned, after = so_far(), page.evaluate(script, given), so_far()
    session.detach()
    return sum(seconds - before.get(process, 0) for process, seconds in after.items()), returned


def _compared(name, ours, theirs, limit):
    return Result(name, ours / theirs, "times", limit, f"{ours:.2f} s against {theirs:.2f} s")
