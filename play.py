#!/usr/bin/env python3
"""Start Pond Okey with nothing but Python installed.

    python3 play.py [game flags]
    python3 play.py --test [pytest arguments]

The first run fetches the game's libraries into a private environment beside this file.
This file keeps to old syntax, so that an old Python gets as far as saying that it is too old.
"""

import contextlib
import errno
import json
import os
import subprocess
import sys
import time

OLDEST_PYTHON = (3, 11)
ROOT = os.path.dirname(os.path.realpath(__file__))
PRIVATE = os.path.join(ROOT, ".venv-pond")
WINDOWS = os.name == "nt"
INTERRUPTED = 130

START_GAME = "import sys; from okey_scenes.main import main; sys.exit(main())"
FIND_PACKAGES = "import json, sysconfig; print(json.dumps(sysconfig.get_path('purelib')))"

TOO_OLD = """Pond Okey needs Python {needed} or newer, and this is Python {found}.
Install a newer one from https://www.python.org/downloads/ and start the game with that."""
INCOMPLETE = """Pond Okey cannot read pyproject.toml, which belongs beside play.py ({cause}).
If the game came as a zip file, unpack all of it first. Then start the game again."""
NO_VENV = """This Python cannot make a private environment: its venv or ensurepip part is missing.
On Debian, Ubuntu or Mint, run: sudo apt install python3-venv
Elsewhere, install Python from https://www.python.org/downloads/
Then start the game again."""
NO_ROOM = """Pond Okey could not make its private environment in {folder}
{cause}
Check that the disk has 200 MB free, or copy the game to a folder of your own with no ":" in
its name. Then start the game again."""
NO_LIBRARIES = """Pond Okey could not install its libraries. The lines above say why.
The first start needs the internet and 200 MB of disk. Check both, then start the game again."""


class SetUpFailed(Exception):
    """Its message says what went wrong and what to do."""


def main(arguments):
    testing = arguments[:1] == ["--test"]
    try:
        python = ready_python("test" if testing else "play")
    except SetUpFailed as failure:
        say("\n" + str(failure))
        wait_to_be_read()
        return 1
    except KeyboardInterrupt:
        say("\nSet-up was stopped. It will begin again at the next start.")
        return INTERRUPTED
    if testing:
        os.chdir(ROOT)
        return hand_over([python, "-I", "-m", "pytest"] + arguments[1:])
    status = hand_over([python, "-I", "-c", START_GAME] + arguments)
    if status not in (0, INTERRUPTED) and not arguments:
        wait_to_be_read()
    return status


def ready_python(purpose):
    """The Python of an environment that holds all that playing, or testing, needs."""
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, sys.version_info))
        raise SetUpFailed(TOO_OLD.format(needed=needed, found=found))
    needs = read_needs(purpose)
    folder = os.path.join(PRIVATE, purpose)
    python = os.path.join(folder, *(["Scripts", "python.exe"] if WINDOWS else ["bin", "python"]))
    if installed(python) != needs:
        try:
            with only_one_set_up():
                # Another copy may have done the work while this one waited.
                if installed(python) != needs:
                    set_up(folder, python, needs)
        except OSError as error:
            raise SetUpFailed(NO_ROOM.format(folder=PRIVATE, cause=error))
    return python


def read_needs(purpose):
    import tomllib

    try:
        with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8-sig") as file:
            settings = tomllib.loads(file.read())
        project = settings["project"]
        extra = project["optional-dependencies"]["test"] if purpose == "test" else []
        packages = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
        return {
            "libraries": sorted(project["dependencies"] + extra),
            "sources": [os.path.dirname(package) for package in packages],
        }
    except (OSError, ValueError, KeyError) as error:
        raise SetUpFailed(INCOMPLETE.format(cause=error))


def installed(python):
    """What the last whole set-up installed, or None. A Python that no longer runs has nothing."""
    try:
        with open(receipt(python), encoding="utf-8") as file:
            return json.load(file)
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None


def receipt(python):
    """It lies among the packages, so it goes out of sight with them if Python is upgraded."""
    answer = subprocess.check_output(
        [python, "-I", "-c", FIND_PACKAGES], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    return os.path.join(json.loads(answer), "pond-okey.json")


def set_up(folder, python, needs):
    """Start from nothing, so that no earlier failure is left, and write the receipt last."""
    from importlib.util import find_spec

    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetUpFailed(NO_VENV)
    say("Setting up Pond Okey. This is done once, and needs the internet.")
    say("[1/3] Making a private environment...")
    making = [sys.executable, "-m", "venv", "--clear", folder]
    made = subprocess.run(making, capture_output=True)
    if made.returncode != 0:
        cause = (made.stdout + made.stderr).decode(errors="replace").strip()
        raise SetUpFailed(NO_ROOM.format(folder=PRIVATE, cause=cause))
    say("[2/3] Fetching the libraries...")
    pip = [python, "-I", "-m", "pip", "--disable-pip-version-check", "--retries", "2"]
    fetching = pip + ["install", "--no-user", "--prefer-binary"] + needs["libraries"]
    # Progress goes to standard error, as a program may be reading the game's standard output.
    if subprocess.call(fetching, stdin=subprocess.DEVNULL, stdout=sys.stderr) != 0:
        raise SetUpFailed(NO_LIBRARIES)
    say("[3/3] Adding the game...")
    done = receipt(python)
    packages = os.path.dirname(done)
    # Relative paths keep working when the folder moves, and hold none of its name's letters,
    # which Python would read back in the wrong encoding on some systems.
    with open(os.path.join(packages, "pond-okey.pth"), "w", encoding="ascii") as file:
        for source in needs["sources"]:
            file.write(os.path.relpath(os.path.join(ROOT, source), packages) + "\n")
    with open(done, "w", encoding="utf-8") as file:
        json.dump(needs, file)


@contextlib.contextmanager
def only_one_set_up():
    """Hold a lock that the system lets go of however this process ends."""
    os.makedirs(PRIVATE, exist_ok=True)
    with open(os.path.join(PRIVATE, "lock"), "a") as file:
        if not try_lock(file):
            say("Another copy of Pond Okey is setting up. Waiting for it...")
            while not try_lock(file):
                time.sleep(0.2)
        yield


def try_lock(file):
    try:
        if WINDOWS:
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is a disk with no locks, where it is better to go on than to wait.
        return error.errno not in (errno.EACCES, errno.EAGAIN)
    return True


def hand_over(command):
    """Become the command, so that signals reach it. Windows can only run it and wait."""
    if not WINDOWS:
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return INTERRUPTED


def say(text):
    if sys.stderr:
        sys.stderr.write(text + "\n")
        sys.stderr.flush()


def wait_to_be_read():
    """A window opened by a double-click closes with the program, and takes the message along."""
    if sys.stdin and sys.stdin.isatty():
        say("Press Enter to close.")
        try:
            sys.stdin.readline()
        except KeyboardInterrupt:
            say("")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
