"""Written text made fit for the ear: joined, cut into breaths, and timed."""

import re
import unicodedata

from okey import i18n

_STOPS = ".!?…؟।:"
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…؟।])\s+")
_BREATH = 160
_LETTERS_A_SECOND = {"en": 17.0, "tr": 14.0, "ar": 10.0, "hi": 13.0}
"""Fitted to eSpeak NG at Speech Dispatcher's usual rate, and if anything a little slow."""
_LETTERS_IN_A_DIGIT = 5
_PAUSE_SECONDS = 0.25


def joined(*parts: str) -> str:
    """Headings, labels and sentences as one text, with a stop after each."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    stop = "।" if i18n.language() == "hi" else "."
    return " ".join(line if line[-1] in _STOPS else line + stop for line in lines if line)


def listed(*parts: str) -> str:
    """Each part is formatted, so that a name among them keeps to itself."""
    return ("، " if i18n.language() == "ar" else ", ").join(format(part) for part in parts if part)


def sentences(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text) if text else []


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


def seconds_for(text: str) -> float:
    """About how long it takes to say, for engines that cannot tell when they have finished."""
    letters = len(text) + (_LETTERS_IN_A_DIGIT - 1) * sum(map(str.isdigit, text))
    pauses = len(sentences(text)) + (text.count(",") + text.count("،") + text.count(":")) / 2
    return letters / _LETTERS_A_SECOND.get(i18n.language(), 12.0) + pauses * _PAUSE_SECONDS
