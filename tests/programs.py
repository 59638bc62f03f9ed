"""System programs that some tests need. A user may lack them; CI may not."""

import os
import shutil

import pytest


def require(name):
    """The program's path. Without it the test is skipped, or in CI fails."""
    path = shutil.which(name)
    if path is None:
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"{name} is not installed, and CI must run every test")
        pytest.skip(f"this test needs the program {name}, which is not installed")
    return path
