"""Python sources compiled by the very Pyodide that will run them."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.build_site import cache, pins, programs
from tools.build_site.files import Files, digest, unzipped, write, zipped

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, pyodide: Files, bare: Callable[[str], bool] = lambda _: False) -> Files:
    """The same files with a .pyc for each .py. Pyodide starts only if one is not in the cache.

    Those that are `bare` lose their docstrings and assertions, as with `python -OO`.
    """
    levels = {name: 2 if bare(name) else 0 for name in files if name.endswith(".py")}
    recipe = pins.PYODIDE.sha256.encode() + _SCRIPT.read_bytes()
    keys = {
        name: f"bytecode/{digest({'recipe': recipe + bytes([level]), name: files[name]})}"
        for name, level in levels.items()
    }
    done = {name: cache.find(key) for name, key in keys.items()}
    if missing := {name: files[name] for name, body in done.items() if not body}:
        for name, body in _compile(missing, levels, pyodide).items():
            cache.keep(keys[name], body)
            done[name] = body
    rest = {name: body for name, body in files.items() if name not in keys}
    return rest | {f"{name}c": body for name, body in done.items()}


def _compile(sources: Files, levels: dict[str, int], pyodide: Files) -> Files:
    command = [programs.from_node("node"), str(_SCRIPT)]
    failure = "Pyodide, which needs Node.js 18 or newer, could not compile the Python sources:"
    given = {"sources.zip": zipped({**sources, "levels.json": json.dumps(levels).encode()})}
    with tempfile.TemporaryDirectory() as work:
        write(Path(work), pyodide | given)
        programs.run(command, Path(work), failure)
        return unzipped(Path(work, "bytecode.zip").read_bytes())
