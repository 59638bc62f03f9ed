"""A table's code, and its link."""

import secrets
import unicodedata

from okey.rooms.talk import one_line

CODE_LENGTH = 6


def fresh_code() -> str:
    """Digits, since they read aloud in any language and every phone has a pad for them."""
    lowest: int = 10 ** (CODE_LENGTH - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def read_code(typed: str) -> str | None:
    letters = [c for c in one_line(typed) if c != " " and unicodedata.category(c) != "Pd"]
    if len(letters) != CODE_LENGTH or not all(map(str.isdecimal, letters)):
        return None
    return "".join(str(int(digit)) for digit in letters)


def link_to(site: str, code: str) -> str:
    return f"{site}/t/{code}"
