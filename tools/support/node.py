"""Node.js, run among the browser client's unit tests."""

import subprocess
from pathlib import Path

from tools.support.programs import require_node

UNIT = Path(__file__).parents[2] / "tests" / "web" / "unit"


def node(*arguments, given=""):
    command = [require_node(), *arguments]
    done = subprocess.run(
        command, cwd=UNIT, input=given, capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
