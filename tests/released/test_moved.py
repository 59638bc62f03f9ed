"""What has moved answers to its released name with a warning, and nothing else warns."""

import ast
import subprocess
import sys
import warnings
from importlib import import_module
from pathlib import Path

import pytest

from okey.moved import MOVED

ROOT = Path(__file__).parents[2]
DOCUMENTED = "engine solver bots.levels play.record storage errors"


def found(name):
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute) if attribute else import_module(module)


def python(code, *flags):
    return subprocess.run([sys.executable, *flags, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_gives_the_same_thing_and_says_where_it_went(old, monkeypatch):
    new = found(MOVED[old])
    monkeypatch.delitem(sys.modules, old, raising=False)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        assert found(old) is new
    assert warned[-1].category is DeprecationWarning
    assert str(warned[-1].message) == f"{old} is now {MOVED[old]}".replace(":", ".")


def test_a_released_program_runs_and_is_shown_its_own_lines():
    done = python(
        "from okey.bots.hard import hard\n"
        "from okey.net.server import running\n"
        "import okey.play.notation\n"
        "from okey.engine import laying\n"
        "print(hard.__name__, running.__name__, okey.play.notation.__name__, laying.__name__)"
    )
    assert done.stdout == "hard running okey.formats.notation okey.engine.okey101.table_moves\n"
    places = {line.split(": ")[0] for line in done.stderr.splitlines() if "is now" in line}
    assert places == {f"<string>:{line}" for line in (1, 2, 3, 4)}


def test_what_the_docs_name_gives_no_warning():

    code = "".join(f"from okey.{name} import *\n" for name in DOCUMENTED.split())
    done = python(code + "from okey.bots import steady", "-W", "error::DeprecationWarning")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from okey.net.server import never  # noqa: F401


def old_names_in(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in MOVED)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}{joint}{alias.name}" for alias in node.names for joint in ".:")
            yield from filter(MOVED.__contains__, (node.module, *names))


def test_our_own_code_uses_no_old_name():
    assert list(old_names_in("def f():\n from okey.bots import hard")) == ["okey.bots.hard"]
    folders = ("game", "scenes", "tools", "tests")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    # This one is run on the release's own code.
    paths.remove(Path(__file__).with_name("old_end.py"))
    assert [(path.name, old) for path in paths for old in old_names_in(path.read_bytes())] == []
