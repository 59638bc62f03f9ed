"""A folder's worth of files in memory, which is what each step of the build takes and gives."""

import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""By relative path, with forward slashes."""


def digest(files: Files) -> str:
    whole = hashlib.sha256()
    for name, body in sorted(files.items()):
        whole.update(name.encode() + b"\0" + hashlib.sha256(body).digest())
    return whole.hexdigest()[:12]


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": body for name, body in files.items()}


def read(folder: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()
    }


def write(folder: Path, files: Files) -> None:
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)


def zipped(files: Files) -> bytes:
    """With no date and no mark of this system, so that the same files make the same bytes."""
    body = io.BytesIO()
    with zipfile.ZipFile(body, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return body.getvalue()


def unzipped(body: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(body)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
