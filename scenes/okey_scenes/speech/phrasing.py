"""Written text made fit for the ear: joined, and cut into breaths."""

import unicodedata

from okey import i18n
from okey.reading import sentences

_STOPS = ".!?…؟।:"
_BREATH = 160


def joined(*parts: str) -> str:
    """Headings, labels and sentences as one text, with a stop after each."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    stop = "।" if i18n.language() == "hi" else "."
    return " ".join(line if line[-1] in _STOPS else line + stop for line in lines if line)


def listed(*parts: str) -> str:
    """Each part is formatted, so that a name among them keeps to itself."""
    return ("، " if i18n.language() == "ar" else ", ").join(format(part) for part in parts if part)


def plain(text: str) -> str:
    """Without the marks that only steer the eye, or that a speech engine would take for markup."""
    text = joined(text) if "\n" in text else text
    text = text.replace("−", "-").replace(" · ", ", ").replace("<", " ").replace(">", " ")
    kept = (letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def breaths(text: str) -> list[str]:
    """Whole sentences, a few at a time: an engine goes on with what it has after the game quits."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and len(found[-1]) + len(sentence) < _BREATH:
            found[-1] += " " + sentence
        else:
            found.append(sentence)
    return found
