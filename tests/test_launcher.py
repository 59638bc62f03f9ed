"""The real launcher, on a stand-in game whose libraries come from a folder and not the network."""

import ast
import json
import os
import re
import select
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = """
[project]
dependencies = ["lily=={version}"]
optional-dependencies.test = ["pytest"]
optional-dependencies.speech = ["croak=={version}"]
[tool.hatch.build.targets.wheel]
packages = ["game/okey", "scenes/okey_scenes", "assets/okey_assets"]
"""
GAME = """
import json, os, sys, lily
def main():
    print(json.dumps({"lily": lily.VERSION, "arguments": sys.argv[1:], "folder": os.getcwd()}))
    return 3 if "--fail" in sys.argv else 0
"""
PYTEST = """
import os, subprocess, sys
if __name__ == "__main__":
    subprocess.run([sys.executable, "-c", "import okey_scenes"], check=True)
    print(os.getcwd(), sys.argv[1:])
    print(os.environ.get("PYTEST_ADDOPTS"), file=sys.stderr)
"""
LENDING_PIP = """
import sys
if sys.orig_argv[1:3] == ["-m", "venv"]:
    import pathlib, sysconfig, venv
    def lend(builder, context):
        packages = sysconfig.get_path("purelib", "venv", {"base": context.env_dir})
        pathlib.Path(packages, "pip.pth").write_text(str(pathlib.Path(__file__).parent))
    venv.EnvBuilder._setup_pip = lend
"""
WITHOUT_LIBRARIES = [
    *(f"game/okey/{name}.py" for name in ("__init__", "i18n", "languages", "moved")),
    "assets/okey_assets/__init__.py",
    *(path.relative_to(ROOT) for path in ROOT.glob("assets/okey_assets/locales/*/*/*.mo")),
]
posix_only = pytest.mark.skipif(os.name == "nt", reason="this is about macOS and Linux")


def write_wheel(folder, name, version, source):
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", source)
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", f"{name}.py,,")


def unpack(folder):
    (folder / "scenes" / "okey_scenes").mkdir(parents=True)
    (folder / "scenes" / "okey_scenes" / "main.py").write_text(GAME)
    (folder / "scenes" / "okey_scenes" / "podium.py").write_text("PLACES = 4")
    for name in WITHOUT_LIBRARIES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "pyproject.toml").write_text(PROJECT.format(version=1))
    for name in ("play.py", "play.sh", "play.command"):
        shutil.copy(ROOT / name, folder)
    return folder


def start(command, wheels=None, path=None, pip="", **options):
    """Without `wheels` no library can be had, as with no network."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": str(wheels or "")}
    env["PATH"] = path or os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    env |= {"PYTHONPATH": str(pip), "PYTHONIOENCODING": "utf-8"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=env, encoding="utf-8", errors="replace", **pipes | options)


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
    write_wheel(folder, "lily", 3, "raise ImportError('libpond.so is missing')")
    write_wheel(folder, "croak", 2, "raise ImportError('no speech here')")
    write_wheel(folder, "pip", 99, "")
    write_wheel(folder, "pytest", 1, PYTEST)
    write_wheel(folder, "xdist", 1, "")
    with tarfile.open(folder / "lily-4.tar.gz", "w:gz") as source:
        source.add(ROOT / "LICENSE", "lily-4/setup.py")
    return folder


@pytest.fixture(scope="module")
def first_day(tmp_path_factory, wheels):
    """A start with no network, and then two starts together with it."""
    folder = unpack(tmp_path_factory.mktemp("first") / "Göl kenarı oyunu")
    offline = play(folder)
    copies = [start([sys.executable, folder / "play.py"], wheels) for _ in range(2)]
    return folder, offline, [finish(copy) for copy in copies]


@pytest.fixture(scope="module")
def pip(first_day, tmp_path_factory):
    """Lends the first day's pip to later set-ups, as installing it takes most of their time."""
    folder = tmp_path_factory.mktemp("pip")
    shutil.copytree(next(first_day[0].glob(".venv-pond/**/site-packages/pip")), folder / "pip")
    (folder / "sitecustomize.py").write_text(LENDING_PIP)
    return folder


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


def test_a_scene_that_has_not_been_opened_is_compiled_already(first_day):
    assert list(first_day[0].glob("scenes/okey_scenes/__pycache__/podium.*.pyc"))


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


def test_changed_libraries_are_installed_and_speech_may_be_missing_or_broken(copy, wheels, pip):
    assert not any(copy.rglob("croak.py"))
    (copy / "pyproject.toml").write_text(PROJECT.format(version=2))
    assert json.loads(play(copy, wheels=wheels, pip=pip).stdout)["lily"] == 2
    assert any(copy.rglob("croak.py"))


def test_no_pth_file_is_needed(copy):
    for hidden in copy.rglob("*.pth"):
        hidden.unlink()
    done = play(copy)
    assert (json.loads(done.stdout)["lily"], done.stderr) == (1, "")


@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_bytes(b"\0" * 11)])
def test_a_set_up_that_no_longer_imports_is_repaired(copy, wheels, pip, harm):
    (library,) = {file.resolve() for file in copy.glob(".venv-pond/**/lily.py")}
    harm(library)
    done = play(copy, wheels=wheels, pip=pip)
    assert json.loads(done.stdout)["lily"] == 1
    assert "out of date or damaged" in done.stderr


@pytest.mark.parametrize(
    ("version", "told"), [(3, "libpond.so is missing"), (4, "not made for this Python")]
)
def test_a_library_that_cannot_be_loaded_or_would_need_a_compiler_is_explained(
    tmp_path, wheels, pip, version, told
):
    (unpack(tmp_path) / "pyproject.toml").write_text(PROJECT.format(version=version))
    done = play(tmp_path, wheels=wheels, pip=pip, path=str(tmp_path))
    assert done.returncode == 1 and told in done.stderr.splitlines()[-1]
    assert "setup.py" not in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("system", "flags", "word"),
    [("tr_TR.UTF-8", [], "kopyala"), ("de:hi", [], "कॉपी"), ("tr", ["--lang", "ar"], "انسخ")],
)
def test_the_messages_are_in_the_user_s_language(tmp_path, monkeypatch, system, flags, word):
    monkeypatch.setenv("LANGUAGE", system)
    (unpack(tmp_path) / ".venv-pond").write_text("in the way")
    assert word in play(tmp_path, *flags).stderr


@posix_only
def test_a_python_with_no_libraries_gives_way_to_another_that_has_them(tmp_path, pip):
    write_wheel(tmp_path, "pip", 99, "")
    (later := tmp_path / "later").mkdir()
    write_wheel(later, "lily", 1, "VERSION = 1")
    # It is the same Python, but the library appears when it is called.
    other = tmp_path / f"python3.{sys.version_info[1] + 1}"
    other.write_text(f'#!/bin/sh\n/bin/cp "{later}"/* "{tmp_path}"; exec "{sys.executable}" "$@"')
    other.chmod(0o755)
    done = play(unpack(tmp_path / "pond"), wheels=tmp_path, pip=pip, path=str(tmp_path))
    assert (json.loads(done.stdout)["lily"], done.stderr.count("[2/3]")) == (1, 2)


def in_four_languages(text):
    return all(word in text for word in ("game again", "yeniden başlat", "من جديد", "दोबारा"))


def test_a_launcher_taken_alone_out_of_a_zip_file_says_to_unpack_the_rest(tmp_path):
    shutil.copy(ROOT / "play.py", tmp_path)
    done = play(tmp_path)
    assert done.returncode == 1 and "zip" in done.stderr and in_four_languages(done.stderr)


@pytest.fixture
def mac(tmp_path):
    """A folder that stands in for /usr/bin on a Mac without Apple's tools."""
    folder = tmp_path / "usr bin"
    folder.mkdir()
    scripts = {"uname": "echo Darwin", "xcode-select": "exit 2", "python3": "echo >offered; exit 1"}
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}")
        (folder / name).chmod(0o755)
    for name in ("sh", "dirname"):
        (folder / name).symlink_to(shutil.which(name))
    return folder


@posix_only
def test_a_new_mac_is_told_where_to_get_python_and_not_offered_apple_s(tmp_path, mac, monkeypatch):
    monkeypatch.setenv("OKEY_IN_TERMINAL", "1")
    script = unpack(tmp_path / "pond") / "play.sh"
    # This computer may have a Python where a Mac's installers put theirs.
    script.write_bytes(re.sub(rb":/(Library|opt|usr/local)", b":/nowhere", script.read_bytes()))
    done = finish(start([script.with_suffix(".command")], path=str(mac), cwd=tmp_path))
    assert done.returncode == 1 and in_four_languages(done.stderr)
    assert done.stderr.endswith("https://www.python.org/downloads/macos/\n")
    assert not (tmp_path / "offered").exists()


@posix_only
def test_a_python_of_any_later_number_is_found_behind_one_that_will_not_do(moved, mac, tmp_path):
    (tmp_path / "python3.27").symlink_to(os.path.realpath(sys.executable))
    done = finish(start([moved / "play.command", "play"], path=f"{mac}:{tmp_path}", cwd=tmp_path))
    assert json.loads(done.stdout)["lily"] == 1


def test_an_environment_whose_python_has_gone_is_set_up_again(copy):
    for python in copy.glob(".venv-pond/play/*/python*"):
        if not python.is_dir():
            python.unlink()
    # Taking ensurepip away stops the set-up as soon as it has begun.
    assert "python3-venv" in play_after("sys.modules['ensurepip'] = None", copy).stderr


def test_the_tests_get_their_own_set_up_and_run_in_the_games_folder(tmp_path, wheels, pip):
    folder = unpack(tmp_path / "pond")
    done = play(folder, "--test", "-k", "a b", wheels=wheels, pip=pip, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, f"{folder} ['-k', 'a b']\n")


def test_an_older_set_up_gets_a_new_test_library_and_the_tests_use_every_core(
    tmp_path, wheels, pip, monkeypatch
):
    monkeypatch.setenv("PYTEST_ADDOPTS", "-x")
    folder = unpack(tmp_path)
    play(folder, "--test", wheels=wheels, pip=pip)
    assert not any(folder.glob(".venv-pond/test/**/xdist.py"))
    later = PROJECT.format(version=1).replace('"pytest"', '"pytest", "xdist"')
    (folder / "pyproject.toml").write_text(later)
    options = play(folder, "--test", wheels=wheels, pip=pip).stderr.splitlines()[-1]
    assert any(folder.glob(".venv-pond/test/**/xdist.py"))
    assert options.startswith("--numprocesses auto ") and options.endswith(" -x")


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
    assert in_four_languages(done.stderr)


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (unpack(tmp_path) / ".venv-pond").write_text("in the way")
    done = play(tmp_path)
    assert done.returncode == 1
    assert "copy the game to a folder of your own" in done.stderr
