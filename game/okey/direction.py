"""Keeps a name, or a line that someone typed, from turning the sentence around it."""

import re
import unicodedata
from collections.abc import Iterable

from okey import i18n
from okey.languages import is_right_to_left

# Unicode's isolates: left to right, right to left, as its first letter runs, and their end.
LRI, RLI, FSI, PDI = "\u2066", "\u2067", "\u2068", "\u2069"


class Name(str):
    """Plain text by itself, which isolates itself when it is formatted into a sentence."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return isolated(super().__format__(spec))


def ways_of(text: str) -> list[bool]:
    """For each letter that has a direction of its own, whether that is right to left."""
    kinds = map(unicodedata.bidirectional, text)
    return [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]


def isolated(text: str) -> str:
    """Where the text and the language both run from left to right, there is nothing to mark."""
    mixes = is_right_to_left(i18n.language()) or any(ways_of(text))
    return f"{FSI}{text}{PDI}" if text and mixes else text


def with_names_isolated(sentence: str, names: Iterable[str]) -> str:
    """For a sentence that was put together elsewhere."""
    longest_first = sorted(filter(None, map(str, names)), key=len, reverse=True)
    if not longest_first:
        return sentence
    whole = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(whole, lambda name: isolated(name[0]), sentence)
