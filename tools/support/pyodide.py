"""Calls functions in a built site's real Pyodide and bytecode, under Node.js."""

import inspect
import json
import subprocess
from pathlib import Path

from tools.support.programs import require_node


def in_pyodide(site, *calls):
    """Each call is a function, perhaps async, and its arguments. Returns all their results.

    Arguments and results travel as JSON. A function's module may import only what the site ships.
    """
    [runtime] = Path(site).resolve().glob("app-*/runtime.json")
    jobs = [
        (work.__module__, inspect.getsource(inspect.getmodule(work)), work.__name__, given)
        for work, *given in calls
    ]
    done = subprocess.run(
        [require_node(), Path(__file__).with_suffix(".mjs")],
        input=json.dumps({"runtime": str(runtime), "jobs": jobs}),
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise RuntimeError(f"Pyodide failed:\n{done.stderr[-4000:]}")
    return json.loads(done.stdout)
