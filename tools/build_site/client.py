"""The browser client's files and lists, as `okey serve` would send them."""

import msgspec

from okey import i18n
from okey.net.server import static
from okey.rooms.lesson_list import lesson_list
from tools.build_site.files import Files

_FOLDERS = ("/web/", "/art/", "/fonts/")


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
    return files
