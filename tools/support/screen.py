"""A screen that nobody sees, for programs that need a real window."""

import os
import subprocess
from contextlib import contextmanager

from tools.support.programs import require


@contextmanager
def virtual_screen():
    """Gives the value for DISPLAY."""
    reader, writer = os.pipe()
    size = ["-screen", "0", "1920x1080x24"]
    command = [require("Xvfb"), "-displayfd", str(writer), "-noreset", *size]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as told:
                yield f":{told.readline().strip()}"
        finally:
            server.terminate()
