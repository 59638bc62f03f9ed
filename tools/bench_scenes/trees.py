"""Runs a probe on this copy of the game, or on an earlier commit, which is taken from Git."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parents[2]
ROOTS = ("game", "scenes", "assets")


@contextmanager
def trees(against: str | None) -> Iterator[dict[str, Path]]:
    """The earlier one comes first, if there is one."""
    if against is None:
        yield {"now": HERE}
        return
    archive = ["git", "archive", "--format=zip", "-0", "--end-of-options", against]
    try:
        taken = subprocess.run([*archive, *ROOTS, "tools"], cwd=HERE, capture_output=True)
    except OSError as error:
        sys.exit(f"cannot run Git: {error}")
    if taken.returncode:
        sys.exit(f"cannot take {against} from Git: {taken.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(taken.stdout)).extractall(folder)
        yield {"before": Path(folder), "now": HERE}


def probe(tree: Path, code: str, home: Path | None = None) -> list[float]:
    """The numbers on the last line that the code prints. By default it has a new home."""
    path = os.pathsep.join(str(tree / root) for root in ROOTS)
    with tempfile.TemporaryDirectory() as fresh:
        env = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ}
        env |= {"PYTHONPATH": path, "OKEY_HOME": str(home or fresh)}
        # Users' Pythons keep bytecode, so the measured ones must be allowed to.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        done = subprocess.run(
            [sys.executable, "-c", code], cwd=tree, env=env, stdout=subprocess.PIPE, check=True
        )
    return [float(word) for word in done.stdout.splitlines()[-1].split()]
