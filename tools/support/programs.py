"""Programs and modules that some tests need. A user may lack them; CI may not."""

import importlib
import os
import re
import shutil
import subprocess

import pygame
import pytest


def require(name):
    """The program's path. Without it the test is skipped, or in CI fails."""
    return shutil.which(name) or lacking(f"the program {name}")


def require_node():
    node = require("node")
    said = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout
    version = tuple(map(int, re.findall(r"\d+", said)[:2]))
    return node if version >= (18, 19) else lacking("Node.js 18.19 or newer")


def require_module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return lacking(f"the Python module {name}")


def require_font(name):
    """By pygame's name for it."""
    pygame.font.init()
    return pygame.font.match_font(name) or lacking(f"the font {name}")


def lacking(what):
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"{what} is not installed, and CI must run every test")
    pytest.skip(f"this test needs {what}, which is not installed")
