"""The Turkish keeps to the glossary in docs/languages.md, and reads well whatever fills it in."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from okey import i18n
from okey.i18n import _

GUIDE = Path(__file__).parents[1] / "docs" / "languages.md"

_TILE = r"\{(tile|thrown|kept|awaited)\}"
FAULTS = {
    "a suffix on a placeholder": r"\}['’]?[^\W\d]",
    "a particle after a placeholder": r"\} (d[ae]|m[ıiuü](s[ıiuü]n|yd[ıiuü])?)\b",
    "a tile called a tile": _TILE + r" taş[ıi]",
    "a sentence begun in lower case": rf"(^|[.!?] ){_TILE}.*[.!?]",
}


@cache
def texts():
    with (i18n.LOCALES / "tr" / "LC_MESSAGES" / "okey.po").open("rb") as file:
        strings = [message.string for message in read_po(file) if message.id]
    return [form for each in strings for form in ([each] if isinstance(each, str) else each)]


def banned():
    section = GUIDE.read_text(encoding="utf-8").split("\n## Turkish\n")[1].split("\n## ")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("|")][2:]
    return [word.strip() for row in rows for word in row[3].split(",") if word.strip()]


def uses(word, text):
    """With any suffix, and with Turkish capitals."""
    plain = re.sub(r"\{\w+\}", "", text).replace("İ", "i").replace("I", "ı").lower()
    return bool(re.search(rf"\b{word}", plain))


def test_no_text_has_a_word_that_the_glossary_bans():
    words = banned()
    assert "perle aç" in words and uses("iyi saydın", "İyi saydın!")
    assert [(word, text) for text in texts() for word in words if uses(word, text)] == []


@pytest.mark.parametrize(
    ("fault", "example"),
    [
        ("a suffix on a placeholder", "{name}'in sırası"),
        ("a particle after a placeholder", "Evet, {tile} de işler!"),
        ("a tile called a tile", "Bence {tile} taşını at."),
        ("a sentence begun in lower case", "Güzel attın! {kept} sende kaldı."),
    ],
)
def test_any_name_or_tile_can_fill_a_placeholder(fault, example):
    assert re.search(FAULTS[fault], example)
    assert [text for text in texts() if re.search(FAULTS[fault], text)] == []


def test_what_tiles_add_up_to_is_not_called_a_score():
    with i18n.speaking("tr"):
        assert i18n.ngettext("{worth} point", "{worth} points", 21) == "{worth} sayı"


def test_give_back_shares_no_word_with_the_buttons_beside_it():
    with i18n.speaking("tr"):
        beside = f"{_('Undo')} {_('Take back')}".lower().split()
        assert set(_("Give back").lower().split()).isdisjoint(beside)
