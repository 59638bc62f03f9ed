"""The real launcher, on a stand-in game whose libraries come from a folder and not the network."""

import ast
import json
import os
import select
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = """
[project]
dependencies = ["lily=={version}"]
optional-dependencies.test = ["pytest"]
[tool.hatch.build.targets.wheel]
packages = ["scenes/okey_scenes"]
"""
GAME = """
import json, os, sys, lily
def main():
    print(json.dumps({"lily": lily.VERSION, "arguments": sys.argv[1:], "folder": os.getcwd()}))
    return 3 if "--fail" in sys.argv else 0
"""
posix_only = pytest.mark.skipif(os.name == "nt", reason="this is about macOS and Linux")


def write_wheel(folder, name, version, source):
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", source)
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


def unpack(folder):
    (folder / "scenes" / "okey_scenes").mkdir(parents=True)
    (folder / "scenes" / "okey_scenes" / "main.py").write_text(GAME)
    (folder / "pyproject.toml").write_text(PROJECT.format(version=1))
    for name in ("play.py", "play.sh", "play.command"):
        shutil.copy(ROOT / name, folder)
    return folder


def start(command, wheels=None, **options):
    """Without `wheels` no library can be had, as with no network."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": str(wheels or "")}
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=env, text=True, errors="replace", **pipes | options)


def finish(process):
    out, err = process.communicate(timeout=300)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def play(folder, *arguments, **options):
    return finish(start([sys.executable, folder / "play.py", *arguments], **options))


def play_after(preparation, folder):
    script = f"import runpy, sys; {preparation}; runpy.run_path('play.py', run_name='__main__')"
    return finish(start([sys.executable, "-c", script], cwd=folder))


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for version in (1, 2):
        write_wheel(folder, "lily", version, f"VERSION = {version}")
    write_wheel(
        folder, "pytest", 1, "import os, sys, okey_scenes; print(os.getcwd(), sys.argv[1:])"
    )
    return folder


@pytest.fixture(scope="module")
def first_day(tmp_path_factory, wheels):
    """A start with no network, and then two starts together with it."""
    folder = unpack(tmp_path_factory.mktemp("first") / "Göl kenarı oyunu")
    offline = play(folder)
    copies = [start([sys.executable, folder / "play.py"], wheels) for _ in range(2)]
    return folder, offline, [finish(copy) for copy in copies]


@pytest.fixture
def moved(first_day, tmp_path):
    """The folder that has been set up, in a new place and no longer in the old one."""
    folder = first_day[0].rename(tmp_path / "taşındı 2")
    yield folder
    folder.rename(first_day[0])


def test_a_failed_set_up_says_what_to_do(first_day):
    _, offline, _ = first_day
    assert (offline.returncode, offline.stdout) == (1, "")
    assert "needs the internet" in offline.stderr.splitlines()[-1]
    assert "Traceback" not in offline.stderr


def test_two_copies_then_recover_with_one_set_up_between_them(first_day):
    *_, copies = first_day
    assert [json.loads(copy.stdout)["lily"] for copy in copies] == [1, 1]
    assert sorted("[2/3]" in copy.stderr for copy in copies) == [False, True]


def test_later_starts_are_silent_and_offline_from_any_folder_even_after_a_move(moved, tmp_path):
    (tmp_path / "lily.py").write_text("raise SystemExit('the working folder was imported')")
    done = play(moved, "--from", "my game.jsonl", "--fail", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (3, "")
    assert json.loads(done.stdout) == {
        "lily": 1,
        "arguments": ["--from", "my game.jsonl", "--fail"],
        "folder": str(tmp_path),
    }


@pytest.fixture
def copy(first_day, tmp_path):
    return shutil.copytree(first_day[0], tmp_path / "copy", symlinks=True)


def test_an_edit_to_the_game_is_picked_up(copy):
    (copy / "scenes" / "okey_scenes" / "main.py").write_text("def main(): print('edited')")
    assert play(copy).stdout == "edited\n"


def test_changed_libraries_are_installed(copy, wheels):
    (copy / "pyproject.toml").write_text(PROJECT.format(version=2))
    assert json.loads(play(copy, wheels=wheels).stdout)["lily"] == 2


def test_an_environment_whose_python_has_gone_is_set_up_again(copy):
    for python in copy.glob(".venv-pond/play/*/python*"):
        if not python.is_dir():
            python.unlink()
    # Taking ensurepip away stops the set-up as soon as it has begun.
    assert "python3-venv" in play_after("sys.modules['ensurepip'] = None", copy).stderr


def test_the_tests_get_their_own_set_up_and_run_in_the_games_folder(tmp_path, wheels):
    folder = unpack(tmp_path / "pond")
    done = play(folder, "--test", "-k", "a b", wheels=wheels, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, f"{folder} ['-k', 'a b']\n")


@posix_only
@pytest.mark.parametrize("launcher", ["play.sh", "play.command"])
def test_the_double_click_launchers_start_the_game(moved, tmp_path, monkeypatch, launcher):
    monkeypatch.setenv("OKEY_IN_TERMINAL", "1")
    assert json.loads(finish(start([moved / launcher], cwd=tmp_path)).stdout)["lily"] == 1


@posix_only
def test_a_double_click_on_a_desktop_opens_a_terminal(moved, tmp_path, monkeypatch):
    terminal = tmp_path / "gnome-terminal"
    terminal.write_text('#!/bin/sh\necho "in a terminal" >&2; shift; exec "$@"')
    terminal.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("DISPLAY", ":none")
    done = finish(start([moved / "play.sh"]))
    assert (done.stderr, json.loads(done.stdout)["lily"]) == ("in a terminal\n", 1)


@posix_only
@pytest.mark.parametrize("launcher", ["play.py", "play.command"])
def test_a_failure_stays_on_screen_until_enter_is_pressed(tmp_path, launcher):
    folder = unpack(tmp_path)
    (folder / "pyproject.toml").unlink()
    keyboard, terminal = os.openpty()
    process = start([folder / launcher], stdin=terminal, stderr=terminal)
    try:
        screen = b""
        while b"Press Enter" not in screen and select.select([keyboard], [], [], 60)[0]:
            screen += os.read(keyboard, 1000)
        assert b"unpack all of it" in screen
        assert process.poll() is None
        os.write(keyboard, b"\n")
        assert finish(process).returncode == 1
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)


def test_an_old_python_can_parse_the_launcher_and_is_told_to_upgrade(tmp_path):
    tree = ast.parse((ROOT / "play.py").read_text(encoding="ascii"), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    done = play_after("sys.version_info = (3, 9, 6)", unpack(tmp_path))
    assert done.returncode == 1
    assert "needs Python 3.11 or newer, and this is Python 3.9." in done.stderr


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (unpack(tmp_path) / ".venv-pond").write_text("in the way")
    done = play(tmp_path)
    assert done.returncode == 1
    assert "copy the game to a folder of your own" in done.stderr
