"""The languages that the game speaks, and which of them a user wants."""

import gettext
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from okey import i18n
from okey.i18n import N_

_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")
# Translators: write your own language's name here, in its own script.
_OWN_NAME = N_("English")


@cache
def own_name(code: str) -> str:
    return gettext.translation(i18n.DOMAIN, i18n.LOCALES, [code], fallback=True).gettext(_OWN_NAME)


def is_right_to_left(code: str) -> bool:
    return code in _RIGHT_TO_LEFT


def first_spoken(wishes: Iterable[str]) -> str | None:
    """The first of these locales, such as tr_TR.UTF-8 or ar-EG, that the game can speak."""
    spoken = i18n.languages()
    codes = (re.split("[-_.@]", wish.strip().lower())[0] for wish in wishes)
    return next((code for code in codes if code in spoken), None)


def system_wishes() -> list[str]:
    """The user's locales, best first, found without pygame."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    system = sys.platform
    if system == "win32":
        import ctypes
        import locale

        kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 (mypy knows it only on Windows)
        return [locale.windows_locale.get(kernel.GetUserDefaultUILanguage(), "")]
    if system == "darwin":
        import subprocess

        with suppress(OSError):
            asking = ["defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(asking, capture_output=True, text=True, check=False).stdout
            return re.findall(r"[\w-]+", listed)
    return []
