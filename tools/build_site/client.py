"""The browser client's files and lists, as `okey serve` would send them."""

import re

import msgspec

from okey import i18n
from okey.net.server import static
from okey.rooms.lesson_list import lesson_list
from tools.build_site.files import Files

_FOLDERS = ("/web/", "/art/", "/fonts/")
# As in "/art/tiles/red.svg", "/art/logo.svg", and the rule book's "help/draw".
_ART = re.compile(rb'(?:/art/|"(?=[\w-]+/))([\w-]+)')
_PUPPETS = {"mascots", "animals"}


def client() -> Files:
    assets = static.Assets()
    files = {name[1:]: assets.read(name) for name in assets.names() if name.startswith(_FOLDERS)}
    for code in i18n.languages():
        with i18n.speaking(code):
            # The Ogg sounds that it lists are the desktop's.
            lists = {"about": {**static.about(assets), "sounds": {}}}
        lists["words"] = static.catalogue(code)
        lists["lessons"] = lesson_list(code)
        files |= {f"{name}/{code}.json": msgspec.json.encode(each) for name, each in lists.items()}
    return _without_unused_art(files)


def _without_unused_art(files: Files) -> Files:
    """Pictures' names are often put together, so a whole folder stays if the page names it."""
    readers = [name for name in files if name.endswith((".js", ".css", ".html", ".json"))]
    text = b"".join(files[name] for name in readers if not name.startswith(("art/", "words/")))
    named = {name.decode() for name in _ART.findall(text)} | _PUPPETS
    return {
        name: body
        for name, body in files.items()
        if not name.startswith("art/") or name.split("/")[1].removesuffix(".svg") in named
    }
