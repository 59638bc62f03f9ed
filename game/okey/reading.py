"""A text's sentences, and how long they take to read out."""

import re

from okey import i18n

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…؟।])\s+")
_LETTERS_A_SECOND = {"en": 17.0, "tr": 14.0, "ar": 10.0, "hi": 13.0}
"""Fitted to eSpeak NG at Speech Dispatcher's usual rate, and if anything a little slow."""
_LETTERS_IN_A_DIGIT = 5
_PAUSE_SECONDS = 0.25


def sentences(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text) if text else []


def pace() -> dict[str, float]:
    """In the present language. The browser client times its speech by the same figures."""
    return {
        "letters_a_second": _LETTERS_A_SECOND.get(i18n.language(), 12.0),
        "letters_in_a_digit": _LETTERS_IN_A_DIGIT,
        "pause_seconds": _PAUSE_SECONDS,
    }


def seconds_for(text: str) -> float:
    """About how long it takes to say, for engines that cannot tell when they have finished."""
    letters = len(text) + (_LETTERS_IN_A_DIGIT - 1) * sum(map(str.isdigit, text))
    pauses = len(sentences(text)) + (text.count(",") + text.count("،") + text.count(":")) / 2
    return letters / pace()["letters_a_second"] + pauses * _PAUSE_SECONDS
