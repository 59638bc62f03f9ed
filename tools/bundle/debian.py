"""The libraries that a build takes from Debian or Ubuntu."""

import re
import shutil
import subprocess
from pathlib import Path

from tools.bundle.parts import Part

SHARE = Path("/usr/share")


def parts(libraries: list[Path]) -> dict[Path, Part]:
    """Of those libraries that a package owns."""
    if not libraries or not shutil.which("dpkg-query"):
        return {}
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of the two.
    paths = {str(library.resolve()): library for library in libraries}
    paths |= {path.removeprefix("/usr"): library for path, library in paths.items()}
    owned = re.findall(r"^(\S+): (/.*)", _query("--search", *paths), re.MULTILINE)
    return {paths[path]: _part(paths[path], owner) for owner, path in owned}


def _part(library: Path, owner: str) -> Part:
    name = owner.split(":")[0]
    notice = SHARE / "doc" / name / "copyright"
    if not notice.is_file():
        raise SystemExit(f"{library} has no licence text: {notice} is missing")
    texts = {notice.name: notice.read_bytes()}
    # A copyright file only refers to the licences that many packages share.
    for shared in re.findall(rb"common-licenses/([\w.+-]*\w)", texts[notice.name]):
        file = SHARE / "common-licenses" / shared.decode()
        if file.is_file():
            texts[file.name] = file.read_bytes()
    source, version = _query("--show", "-f=${source:Package} ${source:Version}", owner).split()
    return Part(name, "see its text", texts, version, upstream=f"apt-get source {source}={version}")


def _query(*arguments: str) -> str:
    command = ["dpkg-query", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout
