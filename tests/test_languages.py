"""Every translation is whole, fits its placeholders, and can be drawn."""

import ctypes
import re
import subprocess
import unicodedata
from functools import cache
from types import SimpleNamespace

import pygame
import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

import okey_assets
from okey import i18n, languages
from okey.i18n import _, ngettext
from okey_scenes.ui import fonts, lettering
from tools.catalogue import SOURCES, extract

TRANSLATED = ["ar", "hi", "tr"]


@cache
def texts():
    return [message.id for message in extract(SOURCES) if message.id]


@cache
def catalogue(code):
    with (i18n.LOCALES / code / "LC_MESSAGES" / "okey.po").open("rb") as file:
        return read_po(file, locale=code)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def translations(code):
    """Each English text's forms, with those of its translation."""
    for text in texts():
        message = catalogue(code).get(forms(text)[0])
        yield forms(text), forms(message.string) if message and not message.fuzzy else [""]


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


@cache
def glyphs(script):
    family = "BalooBhaijaan2" if script == fonts.ARABIC else "Baloo2"
    faces = list((okey_assets.ROOT / "fonts").glob(f"{family}-*.ttf"))
    return set.intersection(*({*map(chr, TTFont(face).getBestCmap())} for face in faces))


def test_the_game_speaks_four_languages():
    assert i18n.languages() == ["en", *TRANSLATED]


@pytest.mark.parametrize("code", TRANSLATED)
def test_nothing_is_left_untranslated_or_uncompiled(code):
    assert [english[0] for english, own in translations(code) if not all(own)] == []
    with i18n.speaking(code):
        for english, own in translations(code):
            if len(english) == 1:
                assert _(english[0]) == own[0]
            else:
                assert {ngettext(*english, count) for count in range(200)} == set(own)


@pytest.mark.parametrize("code", TRANSLATED)
def test_placeholders_match(code):
    for english, own in translations(code):
        wanted = set().union(*map(placeholders, english))
        # A form for exactly one or two may spell its number out.
        assert all(placeholders(form) <= wanted for form in own), english[0]
        assert placeholders(own[-1]) == wanted, english[0]
        assert all(len(wanted - placeholders(form)) <= 1 for form in own), english[0]


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_the_fonts_have_every_letter(code):
    pairs = translations(TRANSLATED[0] if code == "en" else code)
    missing = {
        (letter, unicodedata.name(letter))
        for english, own in pairs
        for line in (english if code == "en" else own)
        for run in lettering.runs(line, code == "ar")
        for letter in set(run.text) - glyphs(run.script) - set(lettering.JOINERS)
    }
    assert missing == set()


def test_numbers_and_latin_names_keep_their_order_in_arabic():
    seen = [run.text.strip() for run in lettering.runs("دور Deniz الآن 101", right_to_left=True)]
    assert seen == ["101", "الآن", "Deniz", "دور"]


@pytest.mark.parametrize("whole", ["−101", "+35", "/home/salma/okey", "--game", "12-13-1"])
def test_signs_and_paths_stay_whole_in_arabic(whole):
    seen = [run.text for run in lettering.runs(f"هنا {whole} فقط", right_to_left=True)]
    assert "".join(seen[1:-1]).strip() == whole


@pytest.mark.parametrize(("joined", "apart"), [("سلم", "س ل م"), ("क्ष", "क् ष")])
def test_letters_are_shaped_together(joined, apart):
    separately = sum(lettering.width(letter, 100, False) for letter in apart.split())
    assert lettering.width(joined, 100, False) < 0.9 * separately


def test_the_picker_switches_at_once_and_mirrors_the_menus_but_not_the_table(games):
    game = games.open()
    assert game.where("settings").x < 640
    for spot in ("language", "ar"):
        game.click(spot)
    game = games.open(language=None)
    assert i18n.language() == "ar" and game.where("settings").x > 640
    game.click("play")
    assert game.table.layout.pile(0).x > 640 > game.table.layout.pile(3).x


@pytest.mark.parametrize(("system", "spoken"), [(["de", "tr"], "tr"), (["de"], "en")])
def test_the_first_start_follows_the_system(games, monkeypatch, system, spoken):
    monkeypatch.setattr(
        pygame.system, "get_pref_locales", lambda: [{"language": c} for c in system]
    )
    games.open(language=None)
    assert i18n.language() == spoken


@pytest.mark.parametrize(("system", "spoken"), [("win32", "tr"), ("darwin", "hi"), ("linux", None)])
def test_with_no_window_the_system_is_asked_in_its_own_way(monkeypatch, system, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x041F))
    mac = SimpleNamespace(stdout='(\n    "de-DE",\n    "hi-IN",\n    en\n)\n')
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(subprocess, "run", lambda *command, **options: mac)
    monkeypatch.setattr(languages, "sys", SimpleNamespace(platform=system))
    assert languages.first_spoken(languages.system_wishes()) == spoken
