"""One separately licensed part of a build."""

from dataclasses import dataclass
from pathlib import Path


@dataclass
class Part:
    name: str
    licence: str
    texts: dict[str, bytes]
    version: str = ""
    # For a part whose source must be offered: the archive to ship, or else where to find it.
    archive: Path | None = None
    upstream: str = ""

    @property
    def folder(self) -> str:
        return self.name.replace(" ", "-")
