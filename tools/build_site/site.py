"""Puts the parts of the site together."""

from tools.build_site import icons, offline, pins, runtime
from tools.build_site.client import client
from tools.build_site.files import Files, digest, within
from tools.build_site.index import index


def site() -> Files:
    """Each folder is named for its contents, so a browser may keep its files for ever."""
    interpreter = runtime.pyodide()
    pyodide = f"pyodide-{pins.PYODIDE}-{digest(interpreter)}"
    zips = runtime.packages(interpreter)
    game = client() | zips | {"runtime.json": runtime.description(pyodide, interpreter, zips)}
    served = game.pop("web/index.html").decode()
    app = f"app-{digest(game)}"
    files = within(pyodide, interpreter) | within(app, game)
    files["index.html"] = index(served, app, icons.HEAD)
    return offline.kept_offline(files | icons.installable())
