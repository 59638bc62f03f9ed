"""A build backend that only repeats an sdist's own metadata.

`pip download` asks an sdist's backend for its metadata, and pygame-ce's compiles everything to
answer. With this one in its place, no compiler is needed and none of the sdist's code runs.
"""

import email
import shutil
import sys
from pathlib import Path

# What pip asks of setuptools for an sdist that names no backend.
__legacy__ = sys.modules[__name__]


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: object = None
) -> str:
    metadata = email.message_from_bytes(Path("PKG-INFO").read_bytes())
    name = f"{metadata['Name'].replace('-', '_')}-{metadata['Version']}.dist-info"
    Path(metadata_directory, name).mkdir()
    shutil.copy("PKG-INFO", Path(metadata_directory, name, "METADATA"))
    return name
