"""What the worker loads: Pyodide with a lighter standard library, and the game's Python."""

import json
from pathlib import Path

import okey
import okey_assets
from okey.version import VERSION
from tools.build_site import cache, fetching, pins
from tools.build_site.bytecode import compiled
from tools.build_site.files import Files, digest, read, unzipped, within, zipped

_AS_FETCHED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_STDLIB, _LOCK = "python_stdlib.zip", "pyodide-lock.json"
_DESKTOP_ONLY = ("okey/arena/", "okey/cli/", "okey/net/")
_DATA = (
    "__init__.py",
    "daily.json",
    "dialogue/*.toml",
    "lessons/*.toml",
    "locales/*/LC_MESSAGES/*.mo",
)


def pyodide() -> Files:
    """It does not depend on the game's sources, so an update need not fetch it again."""
    recipe = read(Path(__file__).parent, "runtime.py", "pins.py", "compile.mjs")
    return unzipped(cache.cached(f"pyodide/{digest(recipe)}", lambda: zipped(_pyodide())))


def packages(interpreter: Files) -> Files:
    """Each is unpacked on sys.path, since the game reads its data as files."""
    game = within("okey", read(Path(okey.__file__).parent, "**/*.py"))
    game = {name: body for name, body in game.items() if not name.startswith(_DESKTOP_ONLY)}
    game |= within("okey_assets", read(okey_assets.ROOT, *_DATA))
    wheel = fetching.from_pypi("msgspec", pins.MSGSPEC, pins.MSGSPEC_SHA256)
    msgspec = {name: body for name, body in wheel.items() if name.endswith((".py", ".so"))}
    return {
        name: zipped(compiled(files, lambda: interpreter))
        for name, files in (("okey.zip", game), ("msgspec.zip", msgspec))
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
    fetched = fetching.from_npm("pyodide", pins.PYODIDE, pins.PYODIDE_SHA256)
    # With no packages listed, Pyodide has nothing that it could ask another host for.
    lock = {"info": json.loads(fetched[_LOCK])["info"], "packages": {}}
    return {name: fetched[name] for name in _AS_FETCHED} | {
        _LOCK: json.dumps(lock).encode(),
        _STDLIB: zipped(compiled(unzipped(fetched[_STDLIB]), lambda: fetched)),
    }
