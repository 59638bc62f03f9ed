"""Finds the link or the code in what someone pasted. The page's links.js reads it the same way."""

import re
import unicodedata
from urllib.parse import unquote

from okey.rooms.codes import CODE_LENGTH, read_code
from okey.rooms.talk import one_line

_CODE = rf"(\d(?:[ -]?\d){{{CODE_LENGTH - 1}}})(?!\d)"
_HOST = r"(?:\[[0-9a-f:.]+\]|[\w-]+(?:\.[\w-]+)*\.?)(?::\d+)?"
_WITH_CODE = [
    re.compile(rf"({start}{_HOST})/+t/+{_CODE}", re.I)
    for start in ("https?://", r"(?<![\w.-])(?:[a-z]+://)?")
]
_WITH_SCHEME = re.compile(rf"https?://{_HOST}(?![\w:@-]*[\w@])", re.I)
_ROUND_IT = "\"'()<>{}«»“”‘’.,;!?،؛؟।*"


def link_in(pasted: str) -> tuple[str, str | None]:
    """What stands for the site, which may be no address at all, and the code that follows it."""
    text = _plain(pasted)
    for pattern in _WITH_CODE:
        if found := pattern.search(text):
            return found[1], read_code(found[2])
    found = _WITH_SCHEME.search(text)
    return (found[0] if found else text).strip(_ROUND_IT), None


def code_in(pasted: str) -> str | None:
    """The code in a link, by itself, or in a sentence that has no other."""
    text = _plain(pasted)
    if code := link_in(pasted)[1] or read_code(text):
        return code
    codes = {read_code(found) for found in re.findall(rf"(?<!\d)(?<!\d[.:]){_CODE}", text)}
    return codes.pop() if len(codes) == 1 else None


def _plain(pasted: str) -> str:
    text = one_line(unicodedata.normalize("NFKC", unquote(pasted[:2000])))
    return "".join(map(_plain_letter, text))


def _plain_letter(letter: str) -> str:
    if letter.isdecimal():
        return str(int(letter))
    return {"Pd": "-", "Cf": ""}.get(unicodedata.category(letter), letter)
