"""The page's modules as one file, and its style sheets as another.

Asking for each of 200 files is most of the work of opening the page. The site's tests, WebKit's
and those that use the fixture `file_by_file` load them as they are shipped. A test that
imports one of the page's modules needs that fixture, or it gets a second copy of the module.
"""

import re
import subprocess
from functools import cache
from pathlib import Path
from unittest.mock import patch

import okey_assets
from okey.net.server.static import Assets
from tools.support.npm import installed
from tools.support.programs import require_node

_FOLDER = Path(__file__).parents[1] / "one_file"
_WEB = okey_assets.ROOT / "web"
_SHEET = re.compile(r'<link rel="stylesheet" href="/web/([^"]+)"(?: media="([^"]+)")?>')


def in_one_file():
    """Within this, every server in this process sends the joined files."""
    joined, send = _joined(), Assets.send

    async def send_joined(assets, name):
        response = await send(assets, name)
        response.body = joined.get(name, response.body)
        return response

    return patch.object(Assets, "send", send_joined)


@cache
def _joined():
    command = [require_node(), _FOLDER / "join.js", _WEB / "js" / "main.js"]
    installed(_FOLDER, "esbuild")
    page = (_WEB / "index.html").read_text(encoding="utf-8")
    first, styles = _SHEET.search(page), []
    for name, media in _SHEET.findall(page):
        css = (_WEB / name).read_text(encoding="utf-8")
        styles.append(f"@media {media} {{{css}}}" if media else css)
    return {
        "/web/index.html": (page[: first.end()] + _SHEET.sub("", page[first.end() :])).encode(),
        f"/web/{first[1]}": "\n".join(styles).encode(),
        "/web/js/main.js": subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout,
    }
