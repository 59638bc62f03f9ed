"""What a picker needs to know about each language that the game speaks."""

import gettext
import re
from collections.abc import Iterable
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
