"""Gives a finished site its service worker, which lists every file with its hash."""

import hashlib
import json
from pathlib import PurePosixPath

import okey_assets
from okey.net.server.media import type_of
from tools.build_site.files import Files, digest

SCRIPT = "service-worker.js"
_SOURCE = f"web/js/offline/{SCRIPT}"


def kept_offline(files: Files) -> Files:
    """The last step of a build. index.html is told which edition it is."""
    edition = digest(files)
    meta = f'  <meta name="edition" content="{edition}">\n  </head>'
    files = files | {"index.html": files["index.html"].replace(b"</head>", meta.encode(), 1)}
    # A host may not serve a dot-file. The page comes first, as it shows soonest that an edition
    # is only half there, and then the small files, so that a line that drops loses least.
    served = [name for name in files if not PurePosixPath(name).name.startswith(".")]
    served.sort(key=lambda name: (name != "index.html", len(files[name]), name))
    described = {
        "id": edition,
        "types": {name.rpartition(".")[2]: type_of(name) for name in served},
        "files": {name: hashlib.sha256(files[name]).hexdigest() for name in served},
    }
    head = f"self.EDITION = {json.dumps(described, separators=(',', ':'))};\n"
    return files | {SCRIPT: head.encode() + (okey_assets.ROOT / _SOURCE).read_bytes()}
