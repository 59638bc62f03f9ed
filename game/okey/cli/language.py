"""The language of a command's text."""

import argparse
from collections.abc import Sequence

from okey.languages import first_spoken, system_wishes


def wished_language(argv: Sequence[str]) -> str:
    """That of --lang, or else the one chosen in the game, or else the system's."""
    from okey.storage.settings_file import stored_language
    from okey.storage.store import home_folder

    flags = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    flags.add_argument("--lang", nargs="?")
    own = flags.parse_known_args(argv)[0].lang or "", stored_language(home_folder())
    return first_spoken(own) or first_spoken(system_wishes()) or "en"
