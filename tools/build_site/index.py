"""The site's index.html, made from the one that `okey serve` sends."""

import html
import posixpath
import re

from okey.net.server.editions import under
from okey.net.server.static import HEADERS
from tools.build_site.errors import CannotBuild
from tools.build_site.files import Files
from tools.build_site.services import Services

_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]+\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


def policy(services: Services) -> str:
    """The server's, with WebAssembly and the broker. A meta tag may not have frame-ancestors."""
    parts = HEADERS["Content-Security-Policy"].split("; ")
    kept = "; ".join(part for part in parts if not part.startswith("frame-ancestors"))
    kept = kept.replace("connect-src 'self'", f"connect-src 'self' {services.broker_origin()}")
    return kept.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")


def preloads(app: str, files: Files) -> list[str]:
    """Without these, a browser learns of each module only when the one that imports it is in."""
    modules = ["web/js/main.js"]
    for module in modules:
        for relative in _IMPORT.findall(files[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if path not in files:
                raise CannotBuild(f"{module} imports {relative}, which does not exist")
            if path not in modules:
                modules.append(path)
    return [f'<link rel="modulepreload" href="{app}/{module}">' for module in modules[1:]]


def index(served: str, app: str, head: list[str], services: Services) -> bytes:
    """`app` is the folder of the client's files, and `head` has further tags."""
    page = under(app, served)
    far = html.escape(services.for_the_page(), quote=False).replace("'", "&#39;")
    page = _with(page, "<html", f" data-site data-far='{far}'")
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy(services)}">',
        f'<meta name="referrer" content="{HEADERS["Referrer-Policy"]}">',
    ]
    page = _with(page, '<meta charset="utf-8">', _lines(first))
    return _with(page, 'main.js"></script>', _lines(head)).encode()


def _with(page: str, after: str, text: str) -> str:
    if page.count(after) != 1:
        raise CannotBuild(f"The build expects {after} once in the client's index.html")
    return page.replace(after, after + text)


def _lines(tags: list[str]) -> str:
    return "".join(f"\n    {tag}" for tag in tags)
