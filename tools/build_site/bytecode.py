"""Python sources compiled by the very Pyodide that will run them."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.build_site import cache, pins, programs
from tools.build_site.files import Files, digest, unzipped, write, zipped

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, pyodide: Callable[[], Files], *, optimize: int = 0) -> Files:
    """The same files with a .pyc for each .py. Pyodide starts only if one is not in the cache."""
    recipe = {"": f"{pins.PYODIDE_SHA256} {optimize}".encode() + _SCRIPT.read_bytes()}
    keys = {
        name: f"bytecode/{digest({**recipe, name: source})}"
        for name, source in files.items()
        if name.endswith(".py")
    }
    done = {name: cache.find(key) for name, key in keys.items()}
    if missing := {name: files[name] for name, body in done.items() if not body}:
        for name, body in _compile(missing, pyodide(), optimize).items():
            cache.keep(keys[name], body)
            done[name] = body
    rest = {name: body for name, body in files.items() if name not in keys}
    return rest | {f"{name}c": body for name, body in done.items()}


def _compile(sources: Files, pyodide: Files, optimize: int) -> Files:
    command = [programs.from_node("node"), str(_SCRIPT), str(optimize)]
    failure = "Pyodide could not compile the Python sources. It needs Node.js 18 or newer:"
    with tempfile.TemporaryDirectory() as work:
        write(Path(work), {**pyodide, "sources.zip": zipped(sources)})
        programs.run(command, Path(work), failure)
        return unzipped(Path(work, "bytecode.zip").read_bytes())
