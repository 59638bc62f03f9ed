"""The translation catalogue, which every text that a player sees goes through."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import okey_assets

DOMAIN = "okey"
LOCALES = okey_assets.ROOT / "locales"

_Voice = tuple[str, gettext.NullTranslations]
_usual: _Voice = "en", gettext.NullTranslations()
_borrowed: ContextVar[_Voice | None] = ContextVar("language", default=None)


def languages() -> list[str]:
    """The codes of the languages that the game can speak, English first."""
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return ["en", *sorted(path.parents[1].name for path in compiled)]


def language() -> str:
    return _voice()[0]


def set_language(code: str) -> None:
    """Speak this language from now on. Text with no translation stays English."""
    global _usual
    _usual = code, _catalogue(LOCALES, code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak one of `languages()` inside this block, in this thread or task alone."""
    token = _borrowed.set((code, _catalogue(LOCALES, code)))
    try:
        yield
    finally:
        _borrowed.reset(token)


def _(message: str) -> str:
    return _voice()[1].gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _voice()[1].ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a text for the catalogue, to be translated with `_` when it is shown."""
    return message


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Mark a text and its plural for the catalogue, to be translated with `counted`."""
    return singular, plural


def counted(forms: tuple[str, str], count: int) -> str:
    return _voice()[1].ngettext(*forms, count)


def _voice() -> _Voice:
    return _borrowed.get() or _usual


@cache
def _catalogue(locales: Path, code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, locales, [code], fallback=True)
