"""The translation catalogue, which every text that a player sees goes through."""

import gettext

import okey_assets

DOMAIN = "okey"
LOCALES = okey_assets.ROOT / "locales"

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"


def languages() -> list[str]:
    """The codes of the languages that the game can speak, English first."""
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return ["en", *sorted(path.parents[1].name for path in compiled)]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """Speak this language from now on. Text with no translation stays English."""
    global _catalogue, _language
    _language = code
    _catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a text for the catalogue, to be translated with `_` when it is shown."""
    return message
