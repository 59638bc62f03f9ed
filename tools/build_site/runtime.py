"""What the worker loads: Pyodide with a lighter standard library, and the game's Python."""

import json
from pathlib import Path

import okey
import okey_assets
from okey.version import VERSION
from tools.build_site import cache, fetching, pins, stdlib
from tools.build_site.bytecode import compiled
from tools.build_site.files import Files, digest, read, unzipped, within, zipped

_AS_FETCHED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LOCK = "pyodide-lock.json"
DESKTOP_ONLY = ("okey/arena/", "okey/cli/", "okey/net/", "okey/storage/", "okey/play/workers.py")
_RECIPE = ("bytecode.py", "compile.mjs", "files.py", "pins.py", "runtime.py", "stdlib.py")
_DATA = ("__init__.py", "daily.json", "*/*.toml", "locales/*/LC_MESSAGES/*.mo")


def pyodide() -> Files:
    """It does not depend on the game's sources, so an update need not fetch it again."""
    recipe = read(Path(__file__).parent, *_RECIPE)
    return unzipped(cache.cached(f"pyodide/{digest(recipe)}", lambda: zipped(_pyodide())))


def game() -> Files:
    """The game's Python sources, and the data that they read."""
    code = within("okey", read(Path(okey.__file__).parent, "**/*.py"))
    code = {name: body for name, body in code.items() if not name.startswith(DESKTOP_ONLY)}
    return code | within("okey_assets", read(okey_assets.ROOT, *_DATA))


def packages(interpreter: Files) -> Files:
    wheel = fetching.from_pypi(pins.MSGSPEC)
    msgspec = {name: body for name, body in wheel.items() if name.endswith((".py", ".so"))}
    return {
        name: zipped(compiled(files, interpreter))
        for name, files in (("okey.zip", game()), ("msgspec.zip", msgspec))
    }


def description(pyodide_folder: str, interpreter: Files, zips: Files) -> bytes:
    """runtime.json, which stands beside the zips."""
    files = within(f"../{pyodide_folder}", interpreter) | zips
    fields = {
        "version": VERSION,
        "pyodide": f"../{pyodide_folder}/",
        "packages": list(zips),
        "files": [{"url": url, "bytes": len(body)} for url, body in files.items()],
    }
    return json.dumps(fields, indent=1).encode()


def _pyodide() -> Files:
    fetched = fetching.from_npm(pins.PYODIDE)
    # With no packages listed, Pyodide has nothing that it could ask another host for.
    lock = {"info": json.loads(fetched[_LOCK])["info"], "packages": {}}
    return {name: fetched[name] for name in _AS_FETCHED} | {
        _LOCK: json.dumps(lock).encode(),
        stdlib.NAME: stdlib.lightened(fetched),
    }
