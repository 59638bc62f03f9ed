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
import re
import subprocess
import sys
import time

OLDEST_PYTHON = (3, 11)
ROOT = os.path.dirname(os.path.realpath(__file__))
PRIVATE = os.path.join(ROOT, ".venv-pond")
WINDOWS = os.name == "nt"
INTERRUPTED = 130
RECEIPT = "pond-okey.json"
DOWNLOADS = "https://www.python.org/downloads/" + ("macos/" if sys.platform == "darwin" else "")

# The paths are passed in, since Python skips a .pth file that macOS has flagged as hidden.
WITH_SOURCES = "import json, sys; sys.path[:0] = json.loads(sys.argv.pop(1))\n"
START_GAME = "from okey_scenes.main import main; sys.exit(main())"
START_TESTS = "import runpy; runpy.run_module('pytest', run_name='__main__')"
# A file's tests stay in one process, so that its browser or its launcher is set up once.
ON_EVERY_CORE = "--numprocesses auto --maxprocesses 8 --dist loadfile"
LIST_CONTENTS = """
import re
from importlib.metadata import distributions, packages_distributions
plain = lambda name: re.match("[a-z0-9-]+", name.lower().replace("_", "-"))[0]
wanted = {plain(library) for library in sys.argv[1:]}
owners = packages_distributions().items()
modules = [module for module, names in owners if wanted & set(map(plain, names))]
files = [str(file) for each in distributions() if each.name != "pip" for file in each.files]
code = [file for file in files if re.search("[.](py|pyd|so|dll|dylib)([.][0-9]+)*$", file)]
print(json.dumps({"modules": [m for m in modules if m.isidentifier()], "files": code}))
"""
TRY_CONTENTS = """
import os, sysconfig
contents, packages = json.load(sys.stdin), sysconfig.get_path("purelib")
for file in contents["files"]:
    os.stat(os.path.join(packages, file))
for module in contents["modules"]:
    __import__(module)
"""


def N_(text):
    return text


NO_PYTHON = N_(
    "Pond Okey needs Python 3.11 or newer. Install it from this page, then start the game again:"
)
TOO_OLD = N_(
    "Pond Okey needs Python {needed} or newer, and this is Python {found}. "
    "Install a newer one from this page, then start the game again:"
)
INCOMPLETE = N_(
    "Part of Pond Okey is missing. If it came as a zip file, unpack all of it first. "
    "Then start the game again."
)
PRESS_ENTER = N_("Press Enter to close.")
NO_VENV = N_(
    "This Python cannot make a private environment: its venv or ensurepip part is missing.\n"
    "On Debian, Ubuntu or Mint, run: sudo apt install python3-venv\n"
    "Elsewhere, install Python from {url}\n"
    "Then start the game again."
)
NO_ROOM = N_(
    "Pond Okey could not make its private environment in {folder}\n{cause}\n"
    "Check that the disk has 200 MB free, or copy the game to a folder of your own "
    'with no ":" in its name. Then start the game again.'
)
NO_NETWORK = N_(
    "Pond Okey could not fetch its libraries.\n"
    "Setting up needs the internet. Check the connection, then start the game again."
)
NO_LIBRARIES = N_(
    "Pond Okey could not install its libraries. The lines above say why.\n"
    "Check that the disk has 200 MB free. If it has, they are not made for this Python ({found}): "
    "it must be 64-bit, and a brand-new one may have to wait. Install another from {url}"
)
NOT_WORKING = N_("Pond Okey's libraries are installed, but this computer cannot load them: {cause}")

# Told when the catalogue is out of reach, and so in every language at once.
# tools/catalogue.py writes from here
TRANSLATIONS = {
    TOO_OLD: [
        "\u062a\u062d\u062a\u0627\u062c Pond Okey \u0625\u0644\u0649 Python {needed} \u0623\u0648 \u0623\u062d\u062f\u062b\u060c \u0648\u0647\u0630\u0627 Python {found}. \u062b\u0628\u0651\u062a \u0625\u0635\u062f\u0627\u0631\u064b\u0627 \u0623\u062d\u062f\u062b \u0645\u0646 \u0647\u0630\u0647 \u0627\u0644\u0635\u0641\u062d\u0629 \u062b\u0645 \u0634\u063a\u0651\u0644 \u0627\u0644\u0644\u0639\u0628\u0629 \u0645\u0646 \u062c\u062f\u064a\u062f:",
        "Pond Okey \u0915\u094b Python {needed} \u092f\u093e \u0909\u0938\u0938\u0947 \u0928\u092f\u093e \u091a\u093e\u0939\u093f\u090f, \u0914\u0930 \u092f\u0939 Python {found} \u0939\u0948\u0964 \u0907\u0938 \u092a\u0947\u091c \u0938\u0947 \u0928\u092f\u093e \u0907\u0902\u0938\u094d\u091f\u0949\u0932 \u0915\u0930\u0947\u0902, \u092b\u093f\u0930 \u0916\u0947\u0932 \u0926\u094b\u092c\u093e\u0930\u093e \u091a\u0932\u093e\u090f\u0901:",
        "Pond Okey i\u00e7in Python {needed} ya da daha yenisi gerekir; bu ise Python {found}. \u015eu sayfadan yenisini kur, sonra oyunu yeniden ba\u015flat:",
    ],
    INCOMPLETE: [
        "\u062c\u0632\u0621 \u0645\u0646 Pond Okey \u0645\u0641\u0642\u0648\u062f. \u0625\u0646 \u062c\u0627\u0621\u062a \u0641\u064a \u0645\u0644\u0641 zip \u0641\u0641\u0643 \u0636\u063a\u0637\u0647 \u0643\u0644\u0647 \u0623\u0648\u0644\u064b\u0627\u060c \u062b\u0645 \u0634\u063a\u0651\u0644 \u0627\u0644\u0644\u0639\u0628\u0629 \u0645\u0646 \u062c\u062f\u064a\u062f.",
        "Pond Okey \u0915\u093e \u0915\u0941\u091b \u0939\u093f\u0938\u094d\u0938\u093e \u0917\u093e\u092f\u092c \u0939\u0948\u0964 \u0905\u0917\u0930 \u092f\u0939 zip \u092b\u093c\u093e\u0907\u0932 \u092e\u0947\u0902 \u0906\u092f\u093e \u0925\u093e, \u0924\u094b \u092a\u0939\u0932\u0947 \u0909\u0938\u0947 \u092a\u0942\u0930\u093e \u0916\u094b\u0932\u0947\u0902\u0964 \u092b\u093f\u0930 \u0916\u0947\u0932 \u0926\u094b\u092c\u093e\u0930\u093e \u091a\u0932\u093e\u090f\u0901\u0964",
        "Pond Okey'in bir k\u0131sm\u0131 eksik. Zip dosyas\u0131 olarak geldiyse \u00f6nce tamam\u0131n\u0131 \u00e7\u0131kar. Sonra oyunu yeniden ba\u015flat.",
    ],
    PRESS_ENTER: [
        "\u0627\u0636\u063a\u0637 Enter \u0644\u0644\u0625\u063a\u0644\u0627\u0642.",
        "\u092c\u0902\u0926 \u0915\u0930\u0928\u0947 \u0915\u0947 \u0932\u093f\u090f Enter \u0926\u092c\u093e\u090f\u0901\u0964",
        "Kapatmak i\u00e7in Enter'a bas.",
    ],
}
# to here.


class SetUpFailed(Exception):
    """Its message says what went wrong and what to do."""


def main(arguments):
    testing = arguments[:1] == ["--test"]
    last_words = in_every_language(PRESS_ENTER)
    try:
        check_python()
        needs = read_needs("test" if testing else "play")
        speak_to_the_user(needs, arguments)
        last_words = _(PRESS_ENTER)
        python = ready_python(needs)
    except SetUpFailed as failure:
        say("\n" + str(failure))
        wait_to_be_read(last_words)
        return 1
    except KeyboardInterrupt:
        say("\n" + _("Set-up was stopped. It will begin again at the next start."))
        return INTERRUPTED
    if testing:
        os.chdir(ROOT)
        # For the programs that the tests start.
        os.environ["PYTHONPATH"] = os.pathsep.join(sources(needs))
        os.environ["PYTEST_ADDOPTS"] = ON_EVERY_CORE + " " + os.environ.get("PYTEST_ADDOPTS", "")
        return hand_over(script(python, needs, START_TESTS) + arguments[1:])
    status = hand_over(script(python, needs, START_GAME) + arguments)
    if status not in (0, INTERRUPTED) and not arguments:
        wait_to_be_read(last_words)
    return status


def check_python():
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, sys.version_info))
        message = in_every_language(TOO_OLD).format(needed=needed, found=found)
        raise SetUpFailed(message + "\n" + DOWNLOADS)


def read_needs(purpose):
    import tomllib

    try:
        with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8-sig") as file:
            settings = tomllib.loads(file.read())
        project = settings["project"]
        extra = project["optional-dependencies"]["test"] if purpose == "test" else []
        speech = project["optional-dependencies"].get("speech", [])
        packages = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
        for package in packages:
            os.stat(os.path.join(ROOT, package))
    except (OSError, ValueError, KeyError) as error:
        raise SetUpFailed("{}\n{}".format(error, in_every_language(INCOMPLETE)))
    needed = [each for each in project["dependencies"] if each.split(";")[0] not in speech]
    return {
        "purpose": purpose,
        "optional": speech,
        "libraries": sorted(needed + extra),
        "sources": [os.path.dirname(package) for package in packages],
    }


def sources(needs):
    return [os.path.join(ROOT, source) for source in needs["sources"]]


def script(python, needs, code):
    return [python, "-I", "-c", WITH_SOURCES + code, json.dumps(sources(needs))]


def ready_python(needs):
    """The Python of an environment that holds all that playing, or testing, needs."""
    folder = os.path.join(PRIVATE, needs["purpose"])
    python = os.path.join(folder, *(["Scripts", "python.exe"] if WINDOWS else ["bin", "python"]))
    if not is_ready(folder, python, needs):
        try:
            with only_one_set_up():
                # Another copy may have done the work while this one waited.
                if not is_ready(folder, python, needs):
                    set_up(folder, python, needs)
        except OSError as error:
            raise SetUpFailed(_(NO_ROOM).format(folder=PRIVATE, cause=error))
    return python


def is_ready(folder, python, needs):
    try:
        with open(os.path.join(folder, RECEIPT), encoding="utf-8") as file:
            receipt = json.load(file)
        asked = receipt["libraries"] == needs["libraries"] + needs["optional"]
        return asked and not fault_in(receipt, python, needs)
    except (OSError, ValueError, LookupError, TypeError):
        return False


def fault_in(contents, python, needs):
    """Why what was installed no longer loads, or None if it does."""
    trying = script(python, needs, TRY_CONTENTS)
    tried = subprocess.run(trying, input=json.dumps(contents).encode(), capture_output=True)
    if tried.returncode == 0:
        return None
    return tried.stderr.decode(errors="replace").strip().split("\n")[-1] or str(tried.returncode)


def set_up(folder, python, needs):
    """Start from nothing, so that no earlier failure is left, and write the receipt last."""
    from importlib.util import find_spec

    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetUpFailed(_(NO_VENV).format(url=DOWNLOADS))
    if os.path.exists(os.path.join(folder, RECEIPT)):
        say(_("Pond Okey's set-up is out of date or damaged. Renewing it needs the internet."))
    else:
        say(_("Setting up Pond Okey. This is done once, and needs the internet."))
    make(folder, [sys.executable])
    if not fetch(python, needs["libraries"]):
        for other in other_pythons():
            make(folder, other)
            if fetch(python, needs["libraries"]):
                break
        else:
            raise SetUpFailed(_(NO_LIBRARIES).format(found=sys.version.split()[0], url=DOWNLOADS))
    if needs["optional"]:
        # Where there is none for this system the game does without, and its settings say so.
        succeeds(installer(python) + needs["optional"])
    say("[3/3] " + _("Trying them out..."))
    listing = script(python, needs, LIST_CONTENTS) + needs["libraries"]
    contents = json.loads(subprocess.check_output(listing, stdin=subprocess.DEVNULL))
    fault = fault_in(contents, python, needs)
    if fault:
        raise SetUpFailed(_(NOT_WORKING).format(cause=fault))
    # Or each scene would be compiled as it is first needed, in the middle of a frame.
    succeeds([python, "-I", "-m", "compileall", "-q"] + sources(needs))
    with open(os.path.join(folder, RECEIPT), "w", encoding="utf-8") as file:
        json.dump(dict(contents, libraries=needs["libraries"] + needs["optional"]), file)


def make(folder, base):
    say("[1/3] " + _("Making a private environment..."))
    made = subprocess.run(base + ["-m", "venv", "--clear", folder], capture_output=True)
    if made.returncode != 0:
        cause = (made.stdout + made.stderr).decode(errors="replace").strip()
        raise SetUpFailed(_(NO_ROOM).format(folder=PRIVATE, cause=cause))


def installer(python):
    """Ready-made libraries only: pip takes an older one sooner than call for a compiler."""
    pip = [python, "-I", "-m", "pip", "--disable-pip-version-check", "--retries", "2", "install"]
    return pip + ["--no-user", "--only-binary", ":all:"]


def fetch(python, libraries):
    say("[2/3] " + _("Fetching the libraries..."))
    pip = installer(python)
    # Progress goes to standard error, as a program may be reading the game's standard output.
    if subprocess.call(pip + libraries, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0:
        return True
    # pip fails alike with no network and with no library for this Python. pip itself suits any.
    if not succeeds(pip + ["--dry-run", "--ignore-installed", "pip"]):
        raise SetUpFailed(_(NO_NETWORK))
    return False


def other_pythons():
    """Newest first. A double-click always takes the same Python, even one with no libraries."""
    own = sys.version_info[1]
    for minor in range(own + 3, OLDEST_PYTHON[1] - 1, -1):
        other = ["py", "-3.{}-64".format(minor)] if WINDOWS else ["python3.{}".format(minor)]
        if (WINDOWS or minor != own) and succeeds(other + ["-c", "import ensurepip"]):
            yield other


def succeeds(command):
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return done.returncode == 0


@contextlib.contextmanager
def only_one_set_up():
    """Hold a lock that the system lets go of however this process ends."""
    os.makedirs(PRIVATE, exist_ok=True)
    with open(os.path.join(PRIVATE, "lock"), "a") as file:
        if not try_lock(file):
            say(_("Another copy of Pond Okey is setting up. Waiting for it..."))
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


def speak_to_the_user(needs, arguments):
    """In the language of --lang, or the system's. These modules of the game need no library."""
    sys.path[:0] = sources(needs)
    asked = re.findall(r"--lang[ =](\S+)", " ".join(arguments))
    # If they are missing or broken, the game itself will say so.
    with contextlib.suppress(ImportError):
        from okey.i18n import set_language
        from okey.languages import first_spoken, system_wishes

        set_language(first_spoken(asked) or first_spoken(system_wishes()) or "en")


def _(text):
    i18n = sys.modules.get("okey.i18n")
    return i18n._(text) if i18n else text


def in_every_language(text):
    return "\n".join([text] + TRANSLATIONS[text])


def say(text):
    if sys.stderr:
        sys.stderr.write(text + "\n")
        sys.stderr.flush()


def wait_to_be_read(prompt):
    """A window opened by a double-click closes with the program, and takes the message along."""
    if sys.stdin and sys.stdin.isatty():
        say(prompt)
        try:
            sys.stdin.readline()
        except KeyboardInterrupt:
            say("")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
